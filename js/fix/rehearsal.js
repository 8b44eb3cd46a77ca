// In Python a trial of 2048 takes as long as a hundred of the shark. Most bugs show in three moves as well
// as in five, at a sixteenth of the cost, so the search is first rehearsed with 3 for each 5 in the source.
// That may misread the program, which costs only time: the proof, and the search after it, use all the moves.

/** @import { Board, Parsed, Request } from "./types.js" */

/**
 * What a search runs its trials on.
 * @typedef {object} Stage
 * @property {Parsed} program
 * @property {(board: Board) => Board} board
 * @property {number} moves
 * @property {boolean} isRehearsal
 */

const MOVES = 3;

/**
 * @param {Request} request
 * @param {Parsed} program
 * @returns {Stage[]} In the order in which to search them.
 */
export function stagesOf({ clues: { puzzle, maxMoves = 0 }, boards }, program) {
  const { syntax, code } = program;
  const { counted } = syntax;
  /** @type {Stage} */
  const real = { program, board: (board) => board, moves: maxMoves, isRehearsal: false };
  // Many count their moves from one, and so stop at six.
  const limits = new RegExp(`\\b(${maxMoves}|${maxMoves + 1})\\b`, "g");
  if (puzzle !== "2048" || maxMoves <= MOVES || !counted || code.search(limits) < 0) return [real];
  /** @param {string} source */
  const shortened = (source) =>
    counted(source.replace(limits, (limit) => `${Number(limit) - maxMoves + MOVES}`));
  return [
    {
      program: { ...program, syntax: { ...syntax, counted: shortened } },
      board: (board) => boards.withMoves(board, MOVES),
      moves: MOVES,
      isRehearsal: true,
    },
    real,
  ];
}
