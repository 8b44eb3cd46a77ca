// What the page holds, and the redraw that follows every change to it.

/** @import { Board, Mine, Panel, Puzzle, PuzzleState, View } from "../types.js" */
import { SAMPLES_SHARK } from "../../js/samples.js";
import { game2048 } from "../game2048/puzzle.js";
import { saveSettings } from "../settings.js";
import { shark } from "../shark/puzzle.js";

/** The official sample is over in one move. This board needs all five, and only one first move will do. */
const OPENING_2048 = "4\n8 32 0 16\n4 4 4 4\n16 4 4 16\n2 0 0 16";

/** @type {PuzzleState["result"]} */
export const UNSOLVED = { status: "searching", answer: 0, line: [] };

/** @type {(puzzle: Puzzle, text: string) => PuzzleState} */
const opening = (puzzle, text) => ({
  puzzle,
  board: puzzle.parse(text),
  past: [],
  future: [],
  result: UNSOLVED,
  step: 0,
  cursor: 0,
  selected: false,
  mine: { byHand: {}, prints: "", printsFor: "" },
});

export const states = { 2048: opening(game2048, OPENING_2048), shark: opening(shark, SAMPLES_SHARK[0]) };
/** The state of the puzzle on show. */
export let state = states[2048];
/** @type {Panel} */
export let panel = "input";
/** @type {View} What a wide screen shows beside the code. */
export let view = "replay";
export let playing = false;
/** The board is painted only while this is on, and the page shows it. */
export let editing = false;
/** The 2048 tile to paint with; 0 erases. */
export let brush = 2;

/** @type {(() => void)[]} */
const views = [];
let dirty = false;

/** @param {(() => void)[]} renders */
export const subscribe = (...renders) => views.push(...renders);

/** Redraws once, however many changes one event makes. */
export function changed() {
  if (dirty) return;
  dirty = true;
  queueMicrotask(() => {
    dirty = false;
    for (const render of views) render();
  });
}

/** @param {Partial<PuzzleState>} change */
export function update(change, target = state) {
  Object.assign(target, change);
  if (state.step > 0) editing = false;
  changed();
}

/** @param {Parameters<typeof saveSettings>[0]} change */
export function choose(change) {
  saveSettings(change);
  changed();
}

/** @param {Board["puzzle"]} id */
export function showPuzzle(id) {
  state = states[id];
  playing = false;
  editing &&= state.step === 0;
  changed();
}

/** @param {Panel} name */
export function showPanel(name) {
  panel = name;
  setEditing(false);
}

/** @param {View} name */
export function showView(name) {
  view = name;
  if (name !== "replay" && name !== "tree") playing = editing = false;
  changed();
}

/** @param {boolean} value */
export function setPlaying(value) {
  playing = value;
  if (playing) editing = false;
  changed();
}

/**
 * Only the starting board is edited, so choosing to edit goes back to it.
 * @param {boolean} value
 */
export function setEditing(value) {
  editing = value;
  if (!editing) return update({ selected: false });
  playing = false;
  update({ step: 0 });
}

/** @param {number} tile */
export function setBrush(tile) {
  brush = tile;
  setEditing(true);
}

/** @param {Partial<Mine>} change */
export const setMine = (change) => update({ mine: { ...state.mine, ...change } });
