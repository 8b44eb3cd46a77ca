// A line on a board, as frames that can be drawn, captioned and read aloud.

/** @import { Board, Move, PuzzleReplay, Replay, Solver } from "./types.js" */
import { tilesReplay } from "./game2048/frames.js";
import { seaReplay } from "./shark/frames.js";

/** @type {Record<Board["puzzle"], PuzzleReplay>} */
export const PUZZLES = { 2048: tilesReplay, shark: seaReplay };

/**
 * Throws an InputError for an illegal board or line.
 * @param {Solver} solver Either of the package's entries, so that a bundle holds only one.
 * @param {Board} board
 * @param {readonly Move[]} line
 * @returns {Replay}
 */
export function createReplay(solver, board, line) {
  const puzzle = PUZZLES[board.puzzle];
  const frames = puzzle.frames(solver, board, line);
  /** @type {Replay["stops"]} */
  const stops = (stepBy) => frames.flatMap(({ minor }, step) => (minor && stepBy === "bite" ? [] : step));
  return { ...puzzle, board, line, size: puzzle.size(board), frames, stops };
}
