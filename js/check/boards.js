// The boards that a program is given, in the order most likely to end a check early.

import { random } from "../random.js";

/** @import { Puzzle } from "./types.js" */

/**
 * The boards that expose the known mistakes, smallest first.
 * @param {Puzzle} puzzle
 */
export const traps = (puzzle) =>
  puzzle.mistakes.flatMap((mistake) => mistake.traps).sort((a, b) => puzzle.size(a) - puzzle.size(b));

/**
 * `count` different boards: the given ones, then drawn ones.
 * @param {number} count
 * @param {string[]} given
 * @param {() => string} draw
 */
export function* distinct(count, given, draw) {
  const seen = new Set();
  for (let i = 0; seen.size < count; i++) {
    const board = given[i] ?? draw();
    if (seen.has(board)) continue;
    seen.add(board);
    yield board;
  }
}

/**
 * Samples, traps, rare events, edge cases, then random boards.
 * @param {Puzzle} puzzle
 * @param {number} count
 * @param {number} seed
 * @param {string[]} first
 */
export function boardsToTry(puzzle, count, seed, first = []) {
  const below = random(seed);
  const given = [...first, ...puzzle.samples, ...traps(puzzle), ...puzzle.rare, ...puzzle.edges(below)];
  return distinct(count, given, () => puzzle.random(below, false));
}
