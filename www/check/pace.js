// The time of a pass, beside that of a plain right solution.

/** @import { Timing } from "../../js/check/types.js" */
/** @import { Check } from "./types.js" */
import { LANGUAGES } from "../../js/languages/languages.js";
import { byId, h, patch } from "../dom.js";
import { showBoard } from "../views/panels.js";
import { codeWords, workspaceWords } from "../words/index.js";
import { boardOf } from "./run.js";

/** @type {(check: Check, timing: Timing, title: string) => ReturnType<typeof h>} */
function drawTiming(check, { board: text, milliseconds, plain }, title) {
  const say = codeWords();
  const board = boardOf(check, text);
  const show = () => showBoard(board);
  /** @type {(name: string, time: number) => ReturnType<typeof h>[]} */
  const bar = (name, time) => [
    h("span", {}, name),
    h("i", { style: `width:${(100 * time) / Math.max(milliseconds, plain, 1)}%` }),
    h("b", {}, `${Math.max(1, Math.round(time))} ms`),
  ];
  const size = board.puzzle === "2048" ? ` (${board.n}×${board.n})` : "";
  return h(
    "div",
    { class: "timing" },
    h(
      "div",
      { class: "heading" },
      h("h3", {}, title + size),
      h("button", { class: "quiet", onclick: show }, workspaceWords().showBoard),
    ),
    bar(say.yours, milliseconds),
    bar(say.plain(LANGUAGES[check.code.language].name), plain),
  );
}

/** @param {Check | undefined} check */
export function renderPace(check) {
  const pace = check?.report?.pace;
  if (!pace) return patch(byId("check-pace"), []);
  const [say, { slowest, lagging }] = [codeWords(), pace];
  const times = lagging && Math.round(lagging.milliseconds / Math.max(1, lagging.plain));
  patch(byId("check-pace"), [
    times !== null && h("p", { id: "check-slow" }, say.manyTimesSlower(times)),
    drawTiming(check, slowest, say.slowestBoard),
    lagging !== null && lagging.board !== slowest.board && drawTiming(check, lagging, say.laggingBoard),
    h("p", { class: "note" }, say.aboutTimes),
  ]);
}
