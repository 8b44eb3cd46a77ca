// The keys on the main board. They move the selected cell, and edit it while editing is on. With none
// selected, they are the replay's.

/** @import { Board } from "../types.js" */
import { byId } from "../dom.js";
import { keyName } from "../key-name.js";
import { asInputError, cancel, edit, editing, select, state, tryEdit } from "../store.js";
import { tools } from "./editor.js";

const grid = byId("grid");

/** @param {number} cell */
export function focusCell(cell) {
  select(cell);
  /** @type {HTMLElement | null} */ (grid.querySelector(`[data-cell="${cell}"]`))?.focus({
    preventScroll: true,
  });
}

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
  // Begins the gesture, so that a first digit that is not legal yet is not taken for a stale one.
  if (state.gesture?.id !== typing) edit(board, { gesture: typing });
  try {
    if (digits) return edit(tools().put(board, cell, Number(digits)), { gesture: typing });
  } catch (error) {
    asInputError(error);
  }
  cancel(typing);
}

function dropTyping() {
  delete typing?.element.dataset.typed;
  typing = undefined;
}

/** A link or Back can change the board under a half-typed number, which then ends. */
export function dropStaleTyping() {
  if (state.gesture?.id !== typing) dropTyping();
}

export function endTyping() {
  if (typing?.digits) tryEdit(tools().put(typing.board, typing.cell, Number(typing.digits)), typing);
  dropTyping();
}

/**
 * @param {string} key
 * @returns {number | undefined}
 */
function cellAfter(key) {
  const [cell, n] = [state.cursor, state.puzzle.size(state.board)];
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
  }[key];
}

/**
 * Returns whether the key was part of a number.
 * @param {string} key
 * @param {HTMLElement} element
 */
function typeKey(key, element) {
  const digit = /^Digit(\d)$/.exec(key)?.[1];
  if (digit) typing ??= { digits: "", board: state.board, cell: state.cursor, element };
  if (!typing) return false;
  if (digit || key === "Backspace") {
    type(digit ? (typing.digits + digit).slice(0, 11) : typing.digits.slice(0, -1));
    return true;
  }
  if (key === "Escape") type("");
  endTyping();
  return key === "Enter";
}

/**
 * Returns whether the key was for the board.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const key = keyName(event);
  const element = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) {
    endTyping();
    return false;
  }
  if (key === "Enter" && !editing) {
    element.click();
    return true;
  }
  // The replay has no use for these, so they are the way back into the cells.
  if (!state.selected && /^(ArrowUp|ArrowDown|Enter)$/.test(key)) {
    select(state.cursor);
    return true;
  }
  if (!state.selected) return false;

  if (editing) {
    if (typeKey(key, element)) return true;
    const board = tools().key(state.board, state.cursor, key, event.shiftKey);
    if (board) {
      tryEdit(board);
      return true;
    }
  }
  const cell = cellAfter(key);
  if (cell !== undefined) focusCell(cell);
  return cell !== undefined;
}

grid.onkeydown = (event) => {
  if (onKey(event)) event.preventDefault();
};
grid.addEventListener("focusout", endTyping);

/** The cell that had the focus when the window lost it. Coming back to the window selects nothing. */
let parked = /** @type {Element | null} */ (null);
addEventListener("blur", () => {
  parked = document.activeElement;
});
grid.addEventListener("focusin", ({ target }) => {
  if (target !== parked) select(Number(/** @type {HTMLElement} */ (target).dataset.cell));
  parked = null;
});
