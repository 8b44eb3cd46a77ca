// What each of the four moves can still reach: four more searches, made one at a time once the board's
// own search is over.

/** @import { Move } from "tileshark" */
/** @import { Board2048 } from "../../js/link.js" */
/** @import { Choice, Result } from "../types.js" */
/** @import { Frame2048 } from "../../js/replay/types.js" */
import { replay2048 } from "../../dist/tileshark.js";
import { startsWith } from "../../js/lists.js";
import { memo } from "../dom.js";
import { words } from "../words/index.js";
import { search } from "./search.js";

/** @type {Move[]} */
const MOVES = ["up", "left", "right", "down"];

/** Where the board itself was too hard to prove, the moves from it get only a glance. */
const GLANCE_MS = 500;

/** By the moves that lead there. Forgotten with the board, or when a longer search proves it. */
const outlooksOn = memo(
  (/** @type {Board2048} */ _board, /** @type {boolean} */ _proven) =>
    /** @type {Map<string, Result>} */ (new Map()),
);

const stepsFrom = memo((/** @type {Frame2048} */ { flat, n }) =>
  MOVES.map((move) => replay2048(flat, n, [move])[0]),
);

/**
 * @param {Board2048} board
 * @param {Frame2048} frame
 * @param {Result} result
 * @param {() => void} changed
 * @returns {Choice[]}
 */
export function choices(board, frame, result, changed) {
  const maxMoves = board.maxMoves - frame.played - 1;
  if (maxMoves < 0) return [];
  const proven = result.status === "proven";
  const outlooks = outlooksOn(board, proven);
  let busy = result.status === "searching" || result.status === "failed";

  return stepsFrom(frame).map(({ move, flat, slides }) => {
    const path = [...frame.path, move];
    const key = `${path}`;
    if (proven && startsWith(result.line, path)) {
      outlooks.set(key, { ...result, line: result.line.slice(path.length) });
    }
    if (!busy && !outlooks.has(key)) {
      /** @param {Result} outlook */
      const report = (outlook) => {
        if (outlook.status === "stopped") outlooks.delete(key);
        else outlooks.set(key, outlook);
        if (outlook.status !== "searching") changed();
      };
      search({ ...board, flat, maxMoves }, report, proven ? undefined : GLANCE_MS);
    }
    const outlook = outlooks.get(key);
    busy ||= outlook?.status === "searching";
    const idle = slides.every(({ from, to }) => from === to);
    return { move, outlook, note: idle ? words().noChange : undefined };
  });
}
