// The mouse and the finger on the main board. They paint only while editing is on. At any other time a
// swipe scrolls, and a click pauses, plays a ringed bite, or offers to edit.

/** @import { Board, Stroke } from "../types.js" */
/** @import { FrameShark } from "../../js/replay/types.js" */
import { byId } from "../dom.js";
import {
  cancel,
  changed,
  dismiss,
  editing,
  frame,
  notice,
  offerToEdit,
  play,
  playing,
  select,
  setPlaying,
  state,
} from "../store.js";
import { tools } from "./editor.js";
import { endTyping, focusCell } from "./typing.js";

const grid = byId("grid");
const size = () => state.puzzle.size(state.board);

/**
 * The drag under way. `board` is the board as the drag last left it.
 * @type {Stroke & { gesture: symbol, board: Board, id: number, x: number, y: number, cell: number, box: DOMRect } | undefined}
 */
let drag;
/** What the last press on the page was: an edit, or the start of a click or a swipe. */
let pressEdited = false;
let pressBeforeEdited = false;

/** Keys and the address wait while a drag is under way. */
export const isDragging = () => drag !== undefined;

/** A link or Back can change the board under a drag, which then ends. */
export function dropStaleDrag() {
  if (drag?.board !== state.board || !editing) drag = undefined;
}

export function cancelDrag() {
  if (!drag) return;
  cancel(drag.gesture);
  drag = undefined;
  select(undefined);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {DOMRect} box
 */
function cellAt(x, y, { left, top, width }) {
  const n = size();
  const [row, column] = [y - top, x - left].map((offset) => Math.floor((offset / width) * n));
  return Math.min(row, column) >= 0 && Math.max(row, column) < n ? row * n + column : undefined;
}

/**
 * @param {number} cell
 * @param {boolean} secondary
 */
function press(cell, secondary) {
  endTyping();
  const gesture = Symbol();
  const selected = state.selected && cell === state.cursor;
  const stroke = tools().press(state.board, cell, { gesture, secondary, selected });
  focusCell(cell);
  return { ...stroke, gesture };
}

addEventListener(
  "pointerdown",
  ({ isPrimary }) => {
    // A second finger, wherever it lands, means a pinch.
    if (!isPrimary) return cancelDrag();
    pressBeforeEdited = pressEdited;
    pressEdited = false;
  },
  { capture: true },
);

grid.onpointerdown = ({ clientX: x, clientY: y, pointerId: id, isPrimary, button }) => {
  const box = grid.getBoundingClientRect();
  const cell = cellAt(x, y, box);
  if (!isPrimary || (button !== 0 && button !== 2) || cell === undefined || !editing) return;
  pressEdited = true;
  grid.setPointerCapture(id);
  drag = { ...press(cell, button === 2), board: state.board, id, x, y, cell, box };
};

grid.onmousedown = (event) => {
  // The first half of this double click closed a dialog or paused the replay; the second is no edit.
  if (event.detail > 1 && !pressBeforeEdited) cancelDrag();
  // Left to the browser, the focus would select a cell, and the next digit would be typed into it.
  event.preventDefault();
  if (!pressEdited) byId("board").focus({ preventScroll: true });
};

grid.onpointermove = ({ clientX, clientY, pointerId }) => {
  if (pointerId !== drag?.id) return;
  const [dx, dy] = [clientX - drag.x, clientY - drag.y];
  // A quick hand skips cells between two events; walk the way that it went.
  const strides = Math.ceil((Math.hypot(dx, dy) * size() * 2) / drag.box.width);
  for (let i = 1; i <= strides; i++) {
    const cell = cellAt(drag.x + (dx * i) / strides, drag.y + (dy * i) / strides, drag.box);
    if (cell === undefined || cell === drag.cell) continue;
    drag.cell = cell;
    drag.enter(cell);
    select(cell);
  }
  Object.assign(drag, { x: clientX, y: clientY, board: state.board });
};

grid.onpointerup = ({ pointerId }) => {
  if (pointerId !== drag?.id) return;
  drag.release();
  focusCell(drag.cell);
  drag = undefined;
  changed();
};

grid.onpointercancel = cancelDrag;

grid.onclick = ({ target, detail }) => {
  const cell = Number(/** @type {HTMLElement} */ (target).dataset.cell);
  // A screen reader clicks with no press before it.
  const isPressed = detail > 0;
  if (Number.isNaN(cell) || (isPressed && pressEdited)) return;
  if (!isPressed && editing) press(cell, false).release();
  else clickWhileViewing(cell);
};

grid.oncontextmenu = (event) => {
  if (pressEdited) event.preventDefault();
};

/** @param {number} cell */
function clickWhileViewing(cell) {
  const prey = /** @type {FrameShark} */ (frame()).prey?.find((hunt) => hunt.cell === cell);
  if (prey) play(prey.fish);
  else if (playing) setPlaying(false);
  else if (notice()?.kind === "offer") dismiss();
  else offerToEdit();
}
