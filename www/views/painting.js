// The pointer and the keys on the main board. What they do to a board is up to each puzzle's tools.
// Edits are always made to the starting board, so making one rewinds the replay.

/** @import { Board, Tools } from "../types.js" */
/** @import { FrameShark } from "../../js/replay/types.js" */
import { byId } from "../dom.js";
import { asInputError, desk, edit, frame, goTo, play, select } from "../store.js";
import { tools } from "./input.js";
import { tryEdit } from "./notice.js";

const grid = byId("grid");
const size = () => desk.puzzle.size(desk.board);

/** The board as the last key or stroke left it. */
let left = desk.board;

/** A link or a second finger can change the board under a drag or a half-typed number. Those then end. */
export function dropStaleGestures() {
  if (desk.board === left) return;
  drag = undefined;
  dropTyping();
}

/** @param {number} cell */
function focusCell(cell) {
  select(cell);
  /** @type {HTMLElement | null} */ (grid.querySelector(`[data-cell="${cell}"]`))?.focus({
    preventScroll: true,
  });
}

// ---- Pointer ----

/** @type {ReturnType<Tools["press"]> & { id: number, x: number, y: number, cell: number, box: DOMRect } | undefined} */
let drag;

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
  const selected = desk.step === 0 && cell === desk.cursor;
  goTo(0);
  const stroke = tools().press(desk.board, cell, { secondary, selected });
  focusCell(cell);
  return stroke;
}

/** The fish on a cell, if the shark is looking at it. */
const preyAt = (/** @type {number} */ cell) =>
  /** @type {FrameShark} */ (frame()).prey?.find((hunt) => hunt.cell === cell)?.fish;

/** Whether the click to come belongs to a press that was already acted on. */
let pressed = false;

grid.onpointerdown = (event) => {
  const { clientX: x, clientY: y, pointerId: id, button } = event;
  const box = grid.getBoundingClientRect();
  const cell = cellAt(x, y, box);
  // During a replay a finger on the board may mean to scroll, so only a tap counts.
  const waits = cell === undefined || preyAt(cell) || (desk.step > 0 && event.pointerType === "touch");
  if (!event.isPrimary || button === 1) return;
  pressed = !waits;
  if (waits) return;
  grid.setPointerCapture(id);
  drag = { ...press(cell, button === 2), id, x, y, cell, box };
  left = desk.board;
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
  Object.assign(drag, { x: clientX, y: clientY });
  left = desk.board;
};

grid.onpointerup = grid.onpointercancel = ({ type, pointerId }) => {
  if (pointerId !== drag?.id) return;
  if (type === "pointerup") drag.release();
  focusCell(drag.cell);
  drag = undefined;
};

// Screen readers click with no press before it.
grid.onclick = ({ target }) => {
  const cell = Number(/** @type {HTMLElement} */ (target).dataset.cell);
  if (!pressed && cell >= 0) {
    if (preyAt(cell)) play(preyAt(cell));
    else press(cell, false).release();
  }
  pressed = false;
};

grid.oncontextmenu = (event) => event.preventDefault();

/** Whether a drag is under way, during which keys and the address wait. */
export const isDragging = () => drag !== undefined;

// ---- Keys ----

/**
 * A number being typed, as in a spreadsheet. It takes effect as soon as it is legal, and is refused only
 * when the user has finished: 12 may be on its way to 128.
 * @type {{ digits: string, board: Board, cell: number, element: HTMLElement } | undefined}
 */
let typing;

/** @param {string} digits */
function type(digits) {
  if (!typing) return;
  const { board, cell, element } = typing;
  typing.digits = element.dataset.typed = digits;
  try {
    edit(digits ? tools().put(board, cell, Number(digits)) : board, { gesture: typing });
  } catch (error) {
    asInputError(error);
    edit(board, { gesture: typing });
  }
}

function dropTyping() {
  delete typing?.element.dataset.typed;
  typing = undefined;
}

function endTyping() {
  if (typing?.digits) tryEdit(tools().put(typing.board, typing.cell, Number(typing.digits)), typing);
  dropTyping();
}

/**
 * @param {string} code
 * @returns {number | undefined}
 */
function cellAfter(code) {
  const [cell, n] = [desk.cursor, size()];
  const column = cell % n;
  return {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < n - 1 ? cell + 1 : cell,
    ArrowUp: cell >= n ? cell - n : cell,
    ArrowDown: cell < n * (n - 1) ? cell + n : cell,
    Home: cell - column,
    End: cell - column + n - 1,
    PageUp: column,
    PageDown: n * (n - 1) + column,
  }[code];
}

/**
 * Returns whether the key was for the board.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const { code } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    endTyping();
    return false;
  }
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit) {
    goTo(0);
    typing ??= {
      digits: "",
      board: desk.board,
      cell: desk.cursor,
      element: /** @type {HTMLElement} */ (event.target),
    };
    type((typing.digits + digit).slice(0, 11));
    return true;
  }
  if (typing && code === "Backspace") {
    type(typing.digits.slice(0, -1));
    return true;
  }
  if (code === "Escape") type("");
  const confirms = typing && code.endsWith("Enter");
  endTyping();

  const cell = cellAfter(code);
  const board = confirms ? undefined : tools().key(desk.board, desk.cursor, event);
  if (cell !== undefined) focusCell(cell);
  if (board) {
    goTo(0);
    tryEdit(board);
  }
  return confirms || board || cell !== undefined;
}

grid.onkeydown = (event) => {
  if (onKey(event)) event.preventDefault();
  left = desk.board;
};
grid.addEventListener("focusout", endTyping);
grid.addEventListener("focusin", ({ target }) =>
  select(Number(/** @type {HTMLElement} */ (target).dataset.cell)),
);
