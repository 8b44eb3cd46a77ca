// What the solver can tell about a wrong shark program, as boards to compare.

/** @import { PositionShark } from "tileshark" */
/** @import { FindingShark, PictureShark } from "tileshark/watch" */
/** @import { BoardShark } from "../../js/link.js" */
/** @import { Checker, Comparison } from "../check/types.js" */
/** @import { FrameShark } from "../../js/replay/types.js" */
import { suspectsShark, traceShark } from "../../dist/tileshark.js";
import { range } from "../../js/lists.js";
import { checkWords } from "../words/index.js";
import { shark } from "./puzzle.js";

/** @type {(position: Pick<PositionShark, "cells" | "shark" | "score">) => FrameShark} */
const still = ({ cells, shark, score }) => ({
  cells,
  shark: shark ?? undefined,
  value: score,
  played: 0,
  index: 0,
  next: [],
});

/** @param {PositionShark} position */
const side = (position) => ({
  frame: still(position),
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
  frameOf(/** @type {PictureShark} */ picture, finding) {
    const { kind, path, step, before } = /** @type {FindingShark} */ (finding);
    const hasBitten = (kind === "missed-step" || kind === "extra-step") && picture !== before;
    const score = path.reduce((sum, fish) => sum + fish, hasBitten ? (step ?? 0) : 0);
    return still({ ...picture, score });
  },

  stillOf: (/** @type {PictureShark} */ picture, /** @type {readonly number[]} */ path) =>
    still({ ...picture, score: path.reduce((sum, fish) => sum + fish, 0) }),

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
        (cell) => shark.describe(right.frame, cell) !== shark.describe(wrong.frame, cell),
      );
      return { id, comparison: { right, wrong, differing, replay: replayTo(positions.right) } };
    });
  },

  trace({ cells }, text) {
    const { stray, missing, ...counts } = traceShark(cells, text);
    if (!stray) return { ...counts, missing: missing ? checkWords().missingBite(missing.eaten) : undefined };
    const { line, printed, nearest, differing } = stray;
    const frame = still({ cells: printed, shark: null, score: 0 });
    const wrong = { frame, note: () => checkWords().printedAt(line) };
    const comparison = { right: side(nearest), wrong, differing, replay: replayTo(nearest) };
    return { ...counts, stray: { line, comparison } };
  },
};
