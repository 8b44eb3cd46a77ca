// Recognises a solution of the other puzzle, which was checked as this one's by a slip.

/** @import { Limits, Program, Puzzle } from "./types.js" */
import { puzzleFor } from "./puzzles.js";

/** Any solution answers a sample sooner than this. */
const SECONDS = 2;

/**
 * Whether a program gets a sample of the other puzzle right, and not the first of this one.
 * @param {Puzzle} puzzle
 * @param {Program} program
 * @param {Limits["signal"]} signal
 */
export async function solvesOtherPuzzle(puzzle, program, signal) {
  /** @type {(of: Puzzle, samples: string[]) => Promise<boolean>} */
  async function answersAny(of, samples) {
    for (const board of samples) {
      const { stdout, stopped } = await program.run(board, { seconds: SECONDS, signal });
      if (stopped) return false;
      if (stdout.trim() === `${of.solve(board).answer}`) return true;
    }
    return false;
  }
  const other = puzzleFor(puzzle.name === "shark" ? "2048" : "shark");
  return (await answersAny(other, other.samples)) && !(await answersAny(puzzle, puzzle.samples.slice(0, 1)));
}
