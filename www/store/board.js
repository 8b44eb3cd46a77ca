// The starting board: its search, its edits, and undoing them.

/** @import { InputError } from "tileshark" */
/** @import { Board, Draft, PuzzleState, Result, Snapshot, UndoStacks } from "../types.js" */
import { writeLink } from "../../js/link.js";
import { changed, setPlaying, state, states, UNSOLVED, update } from "./state.js";

const UNDO_DEPTH = 500;

/** @type {(a: Board, b: Board) => boolean} */
export const sameBoard = (a, b) => a === b || writeLink(a) === writeLink(b);

/**
 * Anything else is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function asInputError(error) {
  if (error instanceof Error && error.name === "InputError") return /** @type {InputError} */ (error);
  throw error;
}

/**
 * Adds to what is known of a board. A longer search starts again from nothing, and must not take back
 * what a shorter one found.
 * @param {Board} board
 * @param {Partial<Result>} news
 */
export function learn(board, news) {
  const target = states[board.puzzle];
  const known = target.result;
  if (target.board !== board || known.status === "proven") return changed();
  const { status, depth, ...latest } = { ...known, ...news };
  const { answer, line } = status === "proven" || latest.answer > known.answer ? latest : known;
  const bounds = [known, latest].flatMap(({ upperBound }) => upperBound ?? []);
  const upperBound = bounds.length ? Math.min(...bounds) : undefined;
  // A line found among the choices may meet the bound that the board's own search left.
  const isProven = status === "proven" || (status !== "searching" && answer === upperBound);
  update(
    { result: isProven ? { status: "proven", answer, line } : { status, answer, line, upperBound, depth } },
    target,
  );
}

/** @param {number} [timeLimitMs] */
export function solve(timeLimitMs, { board, puzzle } = state) {
  puzzle.solve(board, (news) => learn(board, news), timeLimitMs);
}

/** @returns {Snapshot} */
function snapshot() {
  const { board, draft, line, isOwnLine, step } = state;
  return { board, draft, line, isOwnLine, step };
}

/** @param {Snapshot} snapshot */
function restore({ board, draft, line, isOwnLine, step }) {
  update({ draft, line, isOwnLine, step });
  setPlaying(false);
  if (sameBoard(board, state.board)) return;
  const [before, n] = [state.board, board].map(state.puzzle.size);
  const [row, column] = [Math.floor(state.cursor / before), state.cursor % before];
  update({ board, result: UNSOLVED, cursor: Math.min(row, n - 1) * n + Math.min(column, n - 1) });
  solve();
}

/**
 * Puts a board on show and solves it. An illegal board throws an InputError and changes nothing.
 * Edits in a row that name the same gesture are undone together.
 * @param {Board} board
 * @param {{ gesture?: unknown, draft?: Draft }} [how]
 */
export function edit(board, { gesture = Symbol(), draft } = {}) {
  state.puzzle.print(board);
  const { past, future } = state;
  const begun = state.gesture?.id === gesture ? state.gesture : undefined;
  const origin = begun ?? { id: gesture, before: snapshot(), past, future };
  const { before } = origin;
  const isSame = sameBoard(board, before.board);

  update({ gesture: origin });
  restore(isSame ? { ...before, draft } : { board, draft, step: 0 });
  // A gesture that has come back to where it began leaves nothing to undo.
  if (isSame && draft?.text === before.draft?.text) update({ past: origin.past, future: origin.future });
  else update({ past: [...origin.past.slice(1 - UNDO_DEPTH), before], future: [] });
}

/**
 * Takes back all that an unfinished gesture did, and leaves no trace in Undo or Redo.
 * @param {unknown} gesture
 */
export function cancel(gesture) {
  if (!state.gesture || state.gesture.id !== gesture) return;
  const { board, draft } = state.gesture.before;
  edit(board, { gesture, draft });
}

/**
 * Reads the text box. Bad text is kept, with its error, beside the last good board.
 * @param {string} text
 * @param {unknown} [gesture]
 */
export function editText(text, gesture) {
  try {
    edit(state.puzzle.parse(text, state.board), { gesture, draft: { text } });
  } catch (error) {
    edit(state.board, { gesture, draft: { text, error: asInputError(error) } });
  }
}

/**
 * The text does not hold the move limit, so it stays as it is.
 * @param {number} maxMoves
 */
export function setMoveLimit(maxMoves) {
  const { board, draft } = state;
  if (board.puzzle === "2048") edit({ ...board, maxMoves }, { draft });
}

export function undo() {
  const { past, future } = state;
  if (!past.length) return;
  update({ past: past.slice(0, -1), future: [snapshot(), ...future], gesture: undefined });
  restore(past[past.length - 1]);
}

export function redo() {
  const { past, future } = state;
  if (!future.length) return;
  update({ past: [...past, snapshot()], future: future.slice(1), gesture: undefined });
  restore(future[0]);
}

/** @type {(stacks: UndoStacks | undefined, target: PuzzleState) => void} With none, there is nothing to undo. */
export const setUndo = (stacks, target) =>
  update({ past: [], future: [], ...stacks, gesture: undefined }, target);

/**
 * Picks the cell that the keys and the shark's pads act on, or none.
 * @param {number | undefined} cell
 */
export const select = (cell) => update({ cursor: cell ?? state.cursor, selected: cell !== undefined });
