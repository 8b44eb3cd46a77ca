// The problem's statement. The solver plays its examples, so a picture cannot disagree with the rules.

/** @import { Palette } from "../../js/replay/figure.js" */
/** @import { FrameShark } from "../../js/replay/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Frame, Move, Puzzle } from "../types.js" */
import * as solver from "../../dist/tileshark.js";
import { range } from "../../js/lists.js";
import { arrowIcon, figure } from "../../js/replay/figure.js";
import { degrees } from "../../js/replay/shark/compass.js";
import { SAMPLES_SHARK } from "../../js/samples.js";
import { byId, h, memo, patch } from "../dom.js";
import { state } from "../store.js";
import { inLanguage, words } from "../words/index.js";
import { PROBLEM_WORDS } from "../words/problem.js";
import { screenPalette } from "./board.js";
import { answerOn } from "./examples.js";
import { copy } from "./notice.js";
import { showBoard } from "./panels.js";

/**
 * One step of a line, drawn after the frame before it.
 * @typedef {{ board: string, line: Move[], isAt?(frame: FrameShark): unknown, isAlone?: boolean }} Example
 */

const HUNT = { board: SAMPLES_SHARK[0], line: [7, 15, 11] };

/** @type {Record<string, Example | undefined>} By rule. Without `isAt`, the step is the first. */
const EXAMPLES = {
  slide: { board: "3\n0 2 0\n4 0 8\n0 0 2", line: ["left"] },
  merge: { board: "3\n2 0 2\n4 4 2\n2 4 2", line: ["left"] },
  once: { board: "3\n2 2 4\n0 0 0\n8 4 4", line: ["left"] },
  nearest: { board: "3\n2 0 4\n2 0 4\n2 0 4", line: ["down"] },
  enter: HUNT,
  swap: { ...HUNT, isAt: ({ step }) => step?.kind === "swim" },
  turn: { ...HUNT, isAt: ({ step }) => step?.kind === "swim" && step.blocked.length },
  look: { ...HUNT, isAt: ({ step }) => step?.kind === "eat" && step.from !== null },
  empty: { ...HUNT, isAt: ({ step }) => step?.kind === "swim" && !step.swappedWith },
  home: { ...HUNT, isAt: ({ prey }) => prey?.length === 0, isAlone: true },
};

/** @type {(example: Example, puzzle: Puzzle, palette: Palette) => Child} */
function drawExample({ board, line, isAt, isAlone }, puzzle, palette) {
  const frames = puzzle.frames(solver, puzzle.parse(board), line);
  const step = isAt ? /** @type {FrameShark[]} */ (frames).findIndex(isAt) : 1;
  const caption =
    puzzle.id === "2048"
      ? inLanguage(PROBLEM_WORDS).moved(puzzle.moveName(line[0]))
      : puzzle.caption(frames[step], words());
  /** @param {Frame} frame */
  const picture = (frame) =>
    figure(puzzle.draw(frame, { palette, pixels: 200 }), { role: "img", "aria-label": puzzle.text(frame) });
  return h(
    "figure",
    { "data-shown": puzzle.id },
    h("div", {}, !isAlone && [picture(frames[step - 1]), arrowIcon(0)], picture(frames[step])),
    h("figcaption", { class: "note" }, caption),
  );
}

const compass = () =>
  h(
    "p",
    { id: "compass" },
    range(8).map((i) =>
      h(
        "span",
        { role: "img", "aria-label": `${i + 1}: ${words().directions[i]}` },
        i + 1,
        arrowIcon(degrees(i + 1)),
      ),
    ),
  );

/** @type {(text: string, index: number, puzzle: Puzzle) => Child} */
function drawSample(text, index, puzzle) {
  const say = inLanguage(PROBLEM_WORDS);
  const board = puzzle.parse(text);
  const replay = () => showBoard(board);
  return h(
    "div",
    { class: "sample" },
    h(
      "div",
      { class: "heading" },
      h("h4", {}, words().sample(puzzle.samples.length > 1 ? index + 1 : undefined)),
      h("button", { class: "quiet", onclick: () => copy(text) }, words().copy),
      h("button", { class: "quiet", onclick: replay }, say.replay),
    ),
    h("div", {}, h("small", {}, say.input), h("pre", {}, text.trimEnd())),
    h("div", {}, h("small", {}, say.output), h("pre", {}, answerOn(board))),
  );
}

/** @type {(puzzle: Puzzle, say: typeof PROBLEM_WORDS.en, palette: Palette) => void} */
const render = memo((puzzle, say, palette) => {
  const { task, rules, input, output } = say[puzzle.id];
  const drawnRules = Object.entries(rules).map(([name, rule]) =>
    h("li", {}, rule, EXAMPLES[name] && drawExample(EXAMPLES[name], puzzle, palette)),
  );
  patch(byId("panel-problem"), [
    h("h2", {}, words().help[puzzle.id].title),
    h("p", {}, task),
    h("h3", {}, say.rules),
    h("ol", {}, drawnRules),
    h("h3", {}, say.input),
    h(
      "ul",
      {},
      input.map((text) => h("li", {}, text)),
    ),
    puzzle.id === "shark" && compass(),
    h("h3", {}, say.output),
    h("p", {}, output),
    h("h3", {}, say.examples),
    ...puzzle.samples.map((text, i) => drawSample(text, i, puzzle)),
  ]);
});

export function renderProblem() {
  if (!byId("panel-problem").hidden) render(state.puzzle, inLanguage(PROBLEM_WORDS), screenPalette());
}
