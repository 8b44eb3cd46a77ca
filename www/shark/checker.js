// What the solver can tell about a wrong shark program, as boards to compare.

/** @import { PositionShark } from "tileshark" */
/** @import { FindingShark } from "tileshark/watch" */
/** @import { BoardShark } from "../../js/link.js" */
/** @import { Checker, Comparison } from "../check/types.js" */
/** @import { FrameShark } from "../../js/replay/types.js" */
import { suspectsShark, traceShark } from "../../dist/tileshark.js";
import { range } from "../../js/lists.js";
import { stillSea } from "../../js/report/positions.js";
import { checkWords, words } from "../words/index.js";
import { shark } from "./puzzle.js";

/** @param {PositionShark} position */
const side = (position) => ({
  frame: stillSea(position, position.score),
  note: () => checkWords().afterBites(position.eaten, position.swimmer),
});

/** @type {(position: Pick<PositionShark, "eaten" | "swimmer">) => Comparison["replay"]} */
const replayTo = ({ eaten, swimmer }) => ({
  line: eaten,
  isAt: (/** @type {FrameShark} */ { played, step }) =>
    played === eaten.length && (swimmer === null || (step?.kind === "swim" && step.fish === swimmer)),
});

/** @type {Checker<BoardShark>} */
export const checkerShark = {
  replayOf(finding) {
    const { kind, path, step, stage } = /** @type {FindingShark} */ (finding);
    if (kind === "wrong-score" || kind === "crash" || stage) {
      return replayTo({ eaten: path, swimmer: stage === "swim" || stage === "turn" ? step : null });
    }
    // The rest go wrong once all have swum, when the shark looks ahead.
    return {
      line: kind === "missed-step" && step ? [...path, step] : path,
      isAt: (/** @type {FrameShark} */ { played, prey }) => played === path.length && prey !== undefined,
    };
  },

  async suspects({ cells }, answer) {
    return suspectsShark(cells, answer).found.map(({ id, ...positions }) => {
      const [right, wrong] = [side(positions.right), side(positions.mistaken)];
      const differing = range(16).filter(
        (cell) => shark.describe(right.frame, cell, words()) !== shark.describe(wrong.frame, cell, words()),
      );
      return { id, comparison: { right, wrong, differing, replay: replayTo(positions.right) } };
    });
  },

  trace({ cells }, text) {
    const { stray, missing, ...counts } = traceShark(cells, text);
    if (!stray) return { ...counts, missing: missing ? checkWords().missingBite(missing.eaten) : undefined };
    const { line, printed, nearest, differing } = stray;
    const frame = stillSea({ cells: printed, shark: null }, 0);
    const wrong = { frame, note: () => checkWords().printedAt(line) };
    const comparison = { right: side(nearest), wrong, differing, replay: replayTo(nearest) };
    return { ...counts, stray: { line, comparison } };
  },
};
