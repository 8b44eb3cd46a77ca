// What the solver can tell about a wrong 2048 program, as boards to compare.

/** @import { Position2048 } from "tileshark" */
/** @import { Finding2048 } from "tileshark/watch" */
/** @import { Board2048 } from "../../js/link.js" */
/** @import { Checker } from "../check/types.js" */
/** @import { Frame2048 } from "../../js/replay/types.js" */
import { replay2048, trace2048 } from "../../dist/tileshark.js";
import { range } from "../../js/lists.js";
import { stillTiles } from "../../js/report/positions.js";
import { EngineWorker } from "../check/background.js";
import { checkWords } from "../words/index.js";
import { LONGEST_SEARCH_MS } from "./search.js";

/** @type {Checker<Board2048>} */
export const checker2048 = {
  replayOf(finding, { flat, n, maxMoves }) {
    const { path, step, right } = /** @type {Finding2048} */ (finding);
    // The move comes next, unless the program held its board turned, and so means another by it.
    const onward = step && path.length < maxMoves ? [...path, step] : path;
    const leadsToRight = `${replay2048(flat, n, onward).at(-1)?.flat}` === `${right}`;
    return { line: leadsToRight ? onward : path, isAt: ({ played }) => played === path.length };
  },

  async suspects({ flat, n, maxMoves }, answer) {
    // Trying every mistake can take a second, so a worker of its own does it.
    const worker = new EngineWorker();
    const { found } = await worker
      .call("suspects2048", flat, n, answer, { maxMoves, timeLimitMs: LONGEST_SEARCH_MS })
      .finally(() => worker.close());
    /** @param {Position2048} position */
    const side = ({ flat, moves }) => ({
      frame: stillTiles(flat),
      note: () => checkWords().afterMoves(moves),
    });
    return found.map(({ id, right, mistaken }) => ({
      id,
      comparison: {
        right: side(right),
        wrong: side(mistaken),
        differing: range(n * n).filter((cell) => right.flat[cell] !== mistaken.flat[cell]),
        replay: { line: right.moves, isAt: ({ played }) => played === right.moves.length },
      },
    }));
  },

  trace({ flat, n, maxMoves }, text) {
    const { stray, missing, ...counts } = trace2048(flat, n, text, { maxMoves });
    if (!stray) return { ...counts, missing: missing ? checkWords().missingTile : undefined };
    const { kind, line, printed, nearest, differing } = stray;
    const wrong = { frame: stillTiles(printed), note: () => checkWords().printedAt(line) };
    // Beside a move of a board that the program never showed, the differences would mean nothing.
    const isShown = nearest.from !== null || `${nearest.before}` === `${flat}`;
    if (kind !== "wrong-step" || !isShown)
      return { ...counts, stray: { line, comparison: { wrong, differing: [] } } };
    const { fromLine, move, moves } = nearest;
    const right = { frame: stillTiles(nearest.flat), note: () => checkWords().moved(fromLine, move) };
    const isAt = (/** @type {Frame2048} */ { played }) => played === moves?.length;
    const comparison = { right, wrong, differing, replay: moves ? { line: moves, isAt } : undefined };
    return { ...counts, stray: { line, comparison } };
  },
};
