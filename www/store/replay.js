// The line of play on show, and the step that the replay has reached in it.

/** @import { Board, Frame, Line, Move } from "../types.js" */
import * as solver from "../../dist/tileshark.js";
import { startsWith } from "../../js/lists.js";
import { createReplay } from "../../js/replay/replay.js";
import { memo } from "../dom.js";
import { settings } from "../settings.js";
import { edit, editText, learn } from "./board.js";
import { playing, setEditing, setPlaying, showPuzzle, state, update } from "./state.js";

export const lineOf = () => state.line ?? state.result.line;
export const provenAnswer = () => (state.result.status === "proven" ? state.result.answer : undefined);
const isOnBestLine = () => `${lineOf()}` === `${state.result.line}`;
export const isReplaying = () => playing || state.step > 0;

/** What to call the line on show. "other" is one that the user did not play: a link's, or an earlier best. */
export function lineKind() {
  if (isOnBestLine()) return state.result.upperBound === undefined ? "best" : "best-so-far";
  if (startsWith(state.result.line, lineOf())) return "start-of-best";
  return state.isOwnLine ? "own" : "other";
}

// Keyed on the line's text, since each report of progress brings the same line in a new array.
const replayOf = memo((/** @type {Board} */ board, /** @type {string} */ _line) =>
  createReplay(solver, board, lineOf()),
);
export const replay = () => replayOf(state.board, `${lineOf()}`);
export const frames = () => replay().frames;
export const frame = () => frames()[state.step];

/** The steps that the controls stop at. */
export const stops = () => replay().stops(settings.stepBy);

/** @param {number | undefined} step */
export function goTo(step, keepPlaying = false) {
  if (step === undefined) return;
  // A running search may find a better line; the one being viewed must not change underfoot.
  if (step > 0 && !state.line) update({ line: lineOf(), isOwnLine: false });
  // Whoever steps is viewing, so the keys go back to the replay and the next edit is a new one.
  update({ step, gesture: undefined });
  setEditing(false);
  setPlaying(keepPlaying && step < frames().length - 1);
}

/**
 * Shows another line, at the first frame that passes a test. A start of the best line is shown whole.
 * @param {readonly Move[]} line
 * @param {(frame: Frame) => boolean} isAt
 */
export function showLine(line, isAt) {
  const best = state.result.line;
  update({ line: startsWith(best, line) ? best : line, isOwnLine: false });
  goTo(Math.max(0, frames().findIndex(isAt)));
}

/**
 * Shows a board of either puzzle, as one step of undo. With no line, or an empty one, it is the best line.
 * @param {Board} board
 * @param {object} [at]
 * @param {readonly Move[]} [at.line]
 * @param {boolean} [at.isOwnLine]
 * @param {number} [at.step]
 * @param {(frame: Frame) => boolean} [at.isAt] Picks the step by its frame instead.
 * @param {string} [at.text] What the text box held, good or bad.
 */
export function openBoard(board, { line, isOwnLine = false, step = 0, isAt, text } = {}) {
  showPuzzle(board.puzzle);
  const gesture = Symbol();
  edit(board, { gesture });
  if (text !== undefined) editText(text, gesture);
  update({ line: line?.length ? line : undefined, isOwnLine });
  goTo(isAt ? Math.max(0, frames().findIndex(isAt)) : Math.min(step, frames().length - 1));
}

/** @param {number} played How many moves of the line on show lie behind. */
export const goToMove = (played) => goTo(frames().findIndex((frame) => frame.played === played));

const movesPlayed = () => lineOf().slice(0, frame().played);

/** The moves that could follow others; by default, those played so far. */
export function choices(played = movesPlayed()) {
  const { puzzle, board, result } = state;
  return puzzle.choices(board, played, result, (found) => {
    for (const line of found) learn(board, line);
    if (state.board === board) extendOwnLine(found);
  });
}

/**
 * A move that was played before its value was known is followed by the best once that is found.
 * @param {Line[]} found
 */
function extendOwnLine(found) {
  if (!state.isOwnLine) return;
  const [best] = found.filter(({ line }) => startsWith(line, lineOf())).sort((a, b) => b.answer - a.answer);
  if (best?.answer > frames()[frames().length - 1].value) update({ line: best.line });
}

/**
 * Plays a move of the user's own, and goes on with the best that is known to follow it.
 * @param {Move | undefined} move
 */
export function play(move, played = movesPlayed()) {
  const choice = choices(played).find((each) => each.move === move);
  if (!choice) return;
  const moves = [...played, choice.move];
  const isBest = startsWith(state.result.line, moves);
  // Playing along one's own line keeps the rest of it.
  if (isBest || !startsWith(lineOf(), moves))
    update({ line: choice.best?.line ?? moves, isOwnLine: !isBest });
  goToMove(moves.length);
}

/** Goes back to where the line on show left the best one. */
export function returnToBestLine() {
  if (isOnBestLine()) return;
  const [line, best] = [lineOf(), state.result.line];
  let shared = 0;
  while (shared < frame().played && line[shared] === best[shared]) shared++;
  update({ line: undefined, isOwnLine: false });
  const fork = frames().findLastIndex(({ played }) => played === shared);
  goTo(Math.min(state.step, fork));
}
