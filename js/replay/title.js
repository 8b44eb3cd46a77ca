// What to write above a replay that is shown away from the page.

/** @import { Words } from "./words.js" */
/** @import { Board, Replay } from "./types.js" */

/**
 * An answer of 2048 holds only for its move limit, so the name gives it.
 * @param {Board} board
 * @param {Words} words
 */
export const nameOf = (board, words) =>
  board.puzzle === "2048" ? `2048 · ${words.moveLimit} ${board.maxMoves}` : words.sharkTab;

/** The largest tile, or the sum, at the end of the line. */
export const reachOf = (/** @type {Replay} */ { frames }) => frames[frames.length - 1].value;

/**
 * Only a line that reaches the answer is titled with it, and never one that the user chose.
 * @param {{ replay: Replay, words: Words, answer?: number, isOwnLine: boolean }} shown
 */
export function titleOf({ replay, words, answer, isOwnLine }) {
  const parts = [nameOf(replay.board, words)];
  const reach = reachOf(replay);
  if (isOwnLine || (answer !== undefined && reach < answer)) {
    parts.push(words.lineReaches(isOwnLine, reach, answer));
  } else parts.push(answer === undefined ? words.unproven : `${words.answer} ${answer}`);
  return parts.join(" · ");
}
