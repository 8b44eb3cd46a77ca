// The page's state, and every way to change it. Views read it and draw; none keeps a copy.

/** @import { InputError } from "tileshark" */
/** @import { Board, Desk, Draft, Frame, Move, Puzzle, Snapshot } from "./types.js" */
import { writeLink } from "../js/link.js";
import { startsWith } from "../js/lists.js";
import { memo } from "./dom.js";
import { game2048 } from "./game2048/puzzle.js";
import { saveSettings, settings } from "./settings.js";
import { shark } from "./shark/puzzle.js";

const UNDO_DEPTH = 500;

/**
 * @param {Puzzle} puzzle
 * @returns {Desk}
 */
const newDesk = (puzzle) => ({
  puzzle,
  board: puzzle.parse(puzzle.samples[0]),
  past: [],
  future: [],
  result: { status: "searching", answer: 0, line: [] },
  step: 0,
  cursor: 0,
  mine: { answer: "", prints: "" },
});

export const desks = { 2048: newDesk(game2048), shark: newDesk(shark) };
/** The desk on show. */
export let desk = desks[2048];
export let playing = false;
/** @type {"line" | "check"} */
export let panel = "line";

/** @type {(() => void)[]} */
const views = [];
let dirty = false;

/** @param {(() => void)[]} renders */
export const watch = (...renders) => views.push(...renders);

/** Redraws once, however many changes one event makes. */
export function changed() {
  if (dirty) return;
  dirty = true;
  queueMicrotask(() => {
    dirty = false;
    for (const render of views) render();
  });
}

/** @param {Partial<typeof settings>} change */
export function choose(change) {
  saveSettings(change);
  changed();
}

/** @param {Board["puzzle"]} id */
export function showPuzzle(id) {
  desk = desks[id];
  setPlaying(false);
}

/** @param {typeof panel} name */
export function showPanel(name) {
  panel = name;
  changed();
}

/** @param {Partial<Desk["mine"]>} change */
export function setMine(change) {
  Object.assign(desk.mine, change);
  changed();
}

// ---- The board ----

/** @param {number} [timeLimitMs] */
export function solve(timeLimitMs, target = desk) {
  const { board, puzzle } = target;
  puzzle.solve(
    board,
    (result) => {
      if (target.board !== board) return;
      target.result = result;
      changed();
    },
    timeLimitMs,
  );
}

/** @param {Board} board */
const isOnShow = (board) => writeLink(board) === writeLink(desk.board);

/** @param {Snapshot} snapshot */
function restore({ board, draft }) {
  desk.draft = draft;
  if (!isOnShow(board)) {
    const [before, n] = [desk.board, board].map(desk.puzzle.size);
    const [row, column] = [Math.floor(desk.cursor / before), desk.cursor % before];
    const cursor = Math.min(row, n - 1) * n + Math.min(column, n - 1);
    Object.assign(desk, { board, cursor, line: undefined, step: 0 });
    solve();
  }
  setPlaying(false);
}

/**
 * Puts a board on show and solves it. An illegal board throws an InputError and changes nothing.
 * @param {Board} board
 * @param {{ gesture?: unknown, draft?: Draft }} [how]
 */
export function edit(board, { gesture, draft } = {}) {
  desk.puzzle.print(board);
  if (isOnShow(board) && !draft && !desk.draft) return;
  if (gesture === undefined || gesture !== desk.gesture) {
    desk.past = [...desk.past.slice(1 - UNDO_DEPTH), { board: desk.board, draft: desk.draft }];
  }
  Object.assign(desk, { gesture, future: [] });
  restore({ board, draft });
  // A gesture that has come back to where it began leaves nothing to undo.
  const before = desk.past.at(-1);
  if (before && !draft && !before.draft && isOnShow(before.board)) {
    desk.past.pop();
    desk.gesture = undefined;
  }
}

/**
 * Reads the text box. Bad text is kept, with its error, beside the last good board.
 * @param {string} text
 * @param {unknown} [gesture]
 */
export function editText(text, gesture) {
  try {
    edit(desk.puzzle.parse(text, desk.board), { gesture, draft: { text } });
  } catch (error) {
    edit(desk.board, { gesture, draft: { text, error: asInputError(error) } });
  }
}

/**
 * Anything else is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function asInputError(error) {
  if (error instanceof Error && error.name === "InputError") return /** @type {InputError} */ (error);
  throw error;
}

/**
 * @param {Snapshot[]} from
 * @param {Snapshot[]} to
 */
function travel(from, to) {
  const snapshot = from.pop();
  if (!snapshot) return;
  to.push({ board: desk.board, draft: desk.draft });
  desk.gesture = undefined;
  restore(snapshot);
}

export const undo = () => travel(desk.past, desk.future);
export const redo = () => travel(desk.future, desk.past);

/** @param {number} cell */
export function select(cell) {
  desk.cursor = cell;
  changed();
}

// ---- The replay ----

export const lineOf = () => desk.line ?? desk.result.line;
export const provenAnswer = () => (desk.result.status === "proven" ? desk.result.answer : undefined);
export const isOnBestLine = () => `${lineOf()}` === `${desk.result.line}`;

// Keyed on the line's text, since each report of progress brings the same line in a new array.
const replay = memo((/** @type {Board} */ board, /** @type {string} */ _line) =>
  desk.puzzle.frames(board, lineOf()),
);
export const frames = () => replay(desk.board, `${lineOf()}`);
export const frame = () => frames()[desk.step];

/** The steps that the controls stop at. */
export const stops = () =>
  frames().flatMap(({ minor }, step) => (minor && settings.stepBy === "bite" ? [] : step));

/** @param {boolean} value */
export function setPlaying(value) {
  playing = value;
  changed();
}

/** @param {number | undefined} step */
export function goTo(step, keepPlaying = false) {
  if (step === undefined) return;
  // A running search may find a better line; the one being watched must not change underfoot.
  if (step > 0) desk.line = lineOf();
  desk.step = step;
  setPlaying(keepPlaying && step < frames().length - 1);
}

/**
 * Shows another line, at the first frame that passes a test. A start of the best line is shown whole.
 * @param {readonly Move[]} line
 * @param {(frame: Frame) => boolean} isAt
 */
export function showLine(line, isAt) {
  const best = desk.result.line;
  desk.line = startsWith(best, line) ? best : line;
  goTo(Math.max(0, frames().findIndex(isAt)));
}

/** @type {(line: readonly Move[], played: number) => void} */
export const follow = (line, played) => showLine(line, (frame) => frame.played === played);

/** Goes back to where the line on show left the best one. */
export function returnToBestLine() {
  if (isOnBestLine()) return;
  const [line, best] = [lineOf(), desk.result.line];
  let shared = 0;
  while (shared < frame().played && line[shared] === best[shared]) shared++;
  desk.line = undefined;
  const fork = frames().findLastIndex(({ played }) => played === shared);
  goTo(Math.min(desk.step, fork));
}

export const choices = () => desk.puzzle.choices(desk.board, frame(), desk.result, changed);

/** @param {Move | undefined} move */
export function play(move) {
  const choice = choices().find((each) => each.move === move);
  if (!choice) return;
  const { played } = frame();
  const other = [...lineOf().slice(0, played), choice.move, ...(choice.outlook?.line ?? [])];
  follow(lineOf()[played] === move ? lineOf() : other, played + 1);
}
