// What each of the four moves can still reach. The worker is asked once the board's own search is over.

/** @import { Move } from "tileshark" */
/** @import { Board2048 } from "../../js/link.js" */
/** @import { Choice, Line, Result } from "../types.js" */
/** @import { Reply } from "./search.js" */
import { replay2048 } from "../../dist/tileshark.js";
import { startsWith } from "../../js/lists.js";
import { memo } from "../dom.js";
import { words } from "../words/index.js";
import { searchChoices } from "./search.js";

/** @type {Move[]} */
const MOVES = ["up", "left", "right", "down"];

/** Where the board itself was too hard to prove, the moves from it get only a glance. */
const GLANCE_MS = 500;

/** By the moves that lead there. Forgotten with the board, or when a longer search proves it. */
const repliesOn = memo(
  (/** @type {Board2048} */ _board, /** @type {boolean} */ _proven) =>
    /** @type {Map<string, Reply>} */ (new Map()),
);

/**
 * @param {Board2048} board
 * @param {readonly Move[]} played
 * @param {Result} result
 * @param {(found: Line[]) => void} learn
 */
function replyAfter(board, played, result, learn) {
  const proven = result.status === "proven";
  const replies = repliesOn(board, proven);
  const key = `${played}`;
  if (!replies.has(key) && result.status !== "searching" && result.status !== "failed") {
    const flat = replay2048(board.flat, board.n, played).at(-1)?.flat ?? board.flat;
    /** @param {Reply} reply */
    const report = (reply) => {
      if (reply.status === "stopped") replies.delete(key);
      else replies.set(key, reply);
      if (reply.choices)
        learn(reply.choices.map(({ answer, moves }) => ({ answer, line: [...played, ...moves] })));
    };
    const rest = { ...board, flat, maxMoves: board.maxMoves - played.length };
    searchChoices(rest, report, proven ? undefined : GLANCE_MS);
  }
  return replies.get(key);
}

/** @type {(...args: Parameters<typeof replyAfter>) => Choice[]} */
export function choices(board, played, result, learn) {
  if (played.length >= board.maxMoves) return [];
  const reply = replyAfter(board, played, result, learn);
  const proven = result.status === "proven";

  return MOVES.map((move) => {
    const found = reply?.choices?.find((choice) => choice.move === move);
    const note = found?.changes === false ? words().noChange : undefined;
    // The board's own search has had longer, and knows at least as much of the best line.
    if (startsWith(result.line, [...played, move])) {
      const isBounded = found?.upperBound === result.answer;
      return { move, note, best: { answer: result.answer, line: result.line, proven: proven || isBounded } };
    }
    if (!found) return { move };
    const { answer, moves, upperBound } = found;
    const isProven = answer === upperBound || (proven && answer === result.answer);
    return { move, note, best: { answer, line: [...played, ...moves], proven: isProven } };
  });
}
