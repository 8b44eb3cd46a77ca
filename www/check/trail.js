// "My run": the positions that a watched program reached, one at a time, each beside the right one.

/** @import { Trail } from "../../js/check/types.js" */
/** @import { BoardShark } from "../../js/link.js" */
/** @import { Board } from "../types.js" */
/** @import { Check, Walk } from "./types.js" */
import { startsWith } from "../../js/lists.js";
import { differingCells } from "../../js/report/finding.js";
import { stillOf } from "../../js/report/positions.js";
import { byId, enable, h, memo, patch } from "../dom.js";
import { drawTree } from "../shark/tree.js";
import { changed, state } from "../store.js";
import { screenPalette } from "../views/board.js";
import { offerView, wide } from "../views/panels.js";
import { codeWords, reportWords } from "../words/index.js";
import { sourceLine } from "./code/source-line.js";
import { lightLines } from "./code/view.js";
import { differences, drawSide } from "./report/comparison.js";
import { isLineShown, showLineHint } from "./report/hints.js";
import { boardOf, shownCheck } from "./run.js";

/** @typedef {Trail["visits"][number]} Visit */

const scrubber = byId("trail-scrubber", HTMLInputElement);

/** @param {Check | undefined} check */
function walkOf(check) {
  const { trail, failure } = check?.report ?? {};
  if (!check || !failure || !trail?.visits.length) return undefined;
  check.walk ??= { trail, board: boardOf(check, failure.board), at: 0, hasStepped: false };
  return check.walk;
}

/** @param {number} at */
function goTo(at) {
  const walk = shownCheck()?.walk;
  if (walk)
    Object.assign(walk, { at: Math.max(0, Math.min(at, walk.trail.visits.length - 1)), hasStepped: true });
  changed();
}

/** @type {Record<string, number>} */
const STRIDES = { first: -Infinity, back: -1, next: 1, last: Infinity };
/** @type {Record<string, number | undefined>} */
const KEYS = { Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };
const stepBy = (/** @type {number} */ stride) => goTo((shownCheck()?.walk?.at ?? 0) + stride);

for (const [name, stride] of Object.entries(STRIDES)) byId(`trail-${name}`).onclick = () => stepBy(stride);
scrubber.oninput = () => goTo(scrubber.valueAsNumber);
byId("panel-trail").onkeydown = (event) => {
  const stride = KEYS[event.key];
  if (!stride) return;
  event.preventDefault();
  stepBy(stride);
};

/**
 * The place of the fault is a hint, so until the learner asks, its lines stay unlit at every position.
 * @type {(check: Check, trail: Trail, line: number) => boolean}
 */
function givesAway(check, { visits }, line) {
  const finding = check.report?.finding;
  const [from, to] = finding?.region ?? [finding?.line ?? 0, finding?.line ?? 0];
  return !isLineShown(check) && (line === visits.at(-1)?.line || (from <= line && line <= to));
}

/** @type {(visit: Visit, board: Board, ...looks: unknown[]) => void} */
const drawVisit = memo(({ path, yours, right }, board, ..._looks) => {
  const [say, palette, n] = [codeWords(), screenPalette(), state.puzzle.size(board)];
  const differing = differingCells(yours, right);
  const [wrong, proper] = [yours, right].map((position) => ({ frame: stillOf(position, path) }));
  const look = { differing, pixels: 230 };
  const isWrong = differing.length > 0;
  patch(byId("trail-boards"), [
    h(
      "div",
      { class: "compared" },
      drawSide(wrong, `${isWrong ? "✕ " : ""}${say.yours}`, {
        ...look,
        colour: isWrong ? palette.alarm : undefined,
      }),
      drawSide(proper, `✓ ${say.right}`, { ...look, colour: palette.accent }),
    ),
  ]);
  patch(byId("trail-differences"), [isWrong && differences({ wrong, right: proper, differing }, n)]);
});

/** @param {Walk} walk */
function renderHunts({ trail: { visits, isWhole }, board, at }) {
  const say = codeWords();
  const rest = isWhole ? "missed" : "unseen";
  /** @param {readonly unknown[]} path */
  const firstAt = (path) => visits.findIndex((visit) => startsWith(visit.path, path));
  /** @param {readonly unknown[]} path */
  const kindOf = (path) => (firstAt(path) >= 0 ? "made" : rest);
  patch(
    byId("trail-legend"),
    /** @type {const} */ (["made", rest]).map((kind) => h("span", { class: kind }, say.hunts[kind])),
  );
  drawTree(byId("trail-tree"), /** @type {BoardShark} */ (board), {
    kinds: [rest, "made"],
    kindOf: ({ path }) => kindOf(path),
    nameOf: ({ path }) => `${path.join(" → ")}: ${say.hunts[kindOf(path)]}`,
    current: visits[at].path,
    onPick: ({ path }) => firstAt(path) >= 0 && goTo(firstAt(path)),
  });
}

/** @param {Check | undefined} check */
export function renderTrail(check) {
  const walk = walkOf(check);
  offerView("trail", walk !== undefined);
  if (!check || !walk || byId("panel-trail").closest("[hidden]")) return lightLines(undefined, []);
  const [say, { trail, board, at, hasStepped }] = [codeWords(), walk];
  const { length } = trail.visits;
  const visit = trail.visits[at];
  const isKeptBack = givesAway(check, trail, visit.line);

  drawVisit(visit, board, say, screenPalette());
  const way = visit.path.map((step) => (typeof step === "number" ? step : state.puzzle.moveName(step)));
  patch(byId("trail-caption"), [h("b", {}, say.visitOf(at + 1, length)), ` · ${say.way[board.puzzle](way)}`]);
  Object.assign(scrubber, { max: length - 1, value: at, ariaValueText: say.visitOf(at + 1, length) });
  for (const [name, stride] of Object.entries(STRIDES))
    enable(`trail-${name}`, stride < 0 ? at > 0 : at < length - 1);
  patch(byId("trail-line"), [
    isKeptBack
      ? h("button", { onclick: () => showLineHint(check) }, say.showLine)
      : sourceLine(check.code.source, visit.line, reportWords().lines(visit.line)),
  ]);
  if (board.puzzle === "shark") renderHunts(walk);
  lightLines(check.code, isKeptBack || !(wide.matches || hasStepped) ? [] : [visit.line]);
}
