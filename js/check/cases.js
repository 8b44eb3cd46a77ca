// A test set, in the files that grading servers expect.

import { boardsToTry } from "./boards.js";

export const DEFAULT_SET_SIZE = 60;

/**
 * The first boards of a check with their answers: `01.in`, `01.out`, `02.in` and so on.
 * @param {import("./types.js").Puzzle} puzzle
 * @param {{ cases?: number, seed?: number }} options
 */
export function testSet(puzzle, { cases = DEFAULT_SET_SIZE, seed = 1 } = {}) {
  const digits = Math.max(2, String(cases).length);
  return [...boardsToTry(puzzle, cases, seed)].flatMap((board, index) => {
    const number = String(index + 1).padStart(digits, "0");
    return [
      { name: `${number}.in`, text: board },
      { name: `${number}.out`, text: `${puzzle.solve(board).answer}\n` },
    ];
  });
}
