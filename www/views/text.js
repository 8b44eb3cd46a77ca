// The board as text, and boards pasted anywhere on the page.

/** @import { InputError } from "tileshark" */
/** @import { Board, Draft, PuzzleState } from "../types.js" */
import { byId, memo, patch, scrollToOffset } from "../dom.js";
import { asInputError, edit, editText, redo, showPuzzle, state, states, undo } from "../store.js";
import { words } from "../words/index.js";
import { placeOf } from "./error-place.js";
import { takesText } from "./keys.js";
import { copy } from "./notice.js";
import { isCoding, openPanel } from "./panels.js";

/** A whole address, or its fragment. */
const LINK = /^\s*\S*(#v=\d+&\S*)\s*$/;

const box = byId("board-text", HTMLTextAreaElement);
const otherState = () => (state === states.shark ? states[2048] : states.shark);
const printed = memo((/** @type {Board} */ board) => state.puzzle.print(board).trimEnd());

/** @type {(text: string, of: PuzzleState) => boolean} */
function fits(text, { puzzle, board }) {
  try {
    return Boolean(puzzle.parse(text, board));
  } catch (error) {
    return !asInputError(error);
  }
}

const isBoard = (/** @type {string} */ text) => fits(text, state) || fits(text, otherState());
const fitsOther = memo(fits);

byId("copy-board").onclick = () => copy(`${box.value.trimEnd()}\n`);

/** Typing is undone a run at a time, and leaving the box ends a run. A paste stands alone. */
let run = Symbol();
box.onblur = () => {
  run = Symbol();
};
box.addEventListener("input", (event) => {
  const { inputType = "", data } = /** @type {InputEvent} */ (event);
  const typed = /^(insert(Text|LineBreak|Comp)|delete)/.test(inputType) && (data?.length ?? 0) < 2;
  editText(box.value, typed ? run : undefined);
});

/**
 * Whether text put into the box is meant to replace all of it, and not to go in at the caret.
 * @param {string} text
 */
function isNewBoard(text) {
  const { value, selectionStart: start, selectionEnd: end } = box;
  if (!/\d\D+\d/.test(text) || isBoard(value.slice(0, start) + text + value.slice(end))) return false;
  const hasRows = text.trim().includes("\n");
  if (isBoard(text)) return hasRows || (!state.draft?.error && start === end);
  // A damaged board is not added to one that has no room for its rows.
  const rows = `${value}\n${text}`.match(/^.*\d/gm)?.length ?? 0;
  const room = state.puzzle.id === "shark" ? 4 : 1 + Number(value.match(/^\s*(\d+) *$/m)?.[1] ?? 0);
  return hasRows && start === end && (!state.draft?.error || rows > room);
}

const errorPlace = (/** @type {Draft} */ { text, error }) =>
  error && placeOf(text, error, state.puzzle.id === "shark" ? 2 : 1);

function revealError() {
  const place = state.draft && errorPlace(state.draft);
  if (place) {
    box.setSelectionRange(place.start, place.end);
    scrollToOffset(box, box.value, place.start);
  }
  byId("input-error").scrollIntoView({ block: "nearest" });
}

/** @param {string} text A link, or a whole board, good or bad. */
function takePasted(text) {
  const [, fragment] = text.match(LINK) ?? [];
  if (fragment) return location.assign(fragment);
  editText(text);
  if (!state.draft?.error) return;
  if (byId("panel-input").hidden) openPanel("input");
  // The store's redraw was queued first.
  queueMicrotask(revealError);
}

box.addEventListener("beforeinput", (event) => {
  const { inputType, data } = event;
  // The browser's own undo knows nothing of painting, and would splice an old board into the text.
  if (inputType.startsWith("history")) {
    event.preventDefault();
    // Its one stack for all fields also brings it here from another field, which is no wish to edit.
    if (document.activeElement === box) (inputType === "historyUndo" ? undo : redo)();
  }
  // A phone's keyboard pastes by typing.
  if (inputType === "insertText" && data && (LINK.test(data) || isNewBoard(data))) {
    event.preventDefault();
    takePasted(data);
  }
});

addEventListener("paste", (event) => {
  const { target, clipboardData, defaultPrevented } = event;
  const text = clipboardData?.getData("text").replaceAll("\r\n", "\n");
  // What is pasted beside Check mine is far more often code than a board.
  const isForBoard =
    target === box ? text && (LINK.test(text) || isNewBoard(text)) : !takesText(target) && !isCoding();
  if (!text || !isForBoard || defaultPrevented) return;
  event.preventDefault();
  takePasted(text);
});

byId("open-other").onclick = () => {
  const text = box.value;
  edit(state.board);
  showPuzzle(otherState().puzzle.id);
  editText(text);
  box.focus();
};

/** @type {(draft: Draft, error: InputError) => string} */
function errorText(draft, error) {
  const column = errorPlace(draft)?.column;
  const message = error.message.replace(/^line \d+/, `$&, column ${column}`);
  return words().error(column ? { ...error, column, message } : error);
}

export function renderText() {
  const { board, draft } = state;
  const text = draft?.text ?? printed(board);
  if (box.value !== text) box.value = text;
  box.setAttribute("aria-invalid", `${Boolean(draft?.error)}`);
  patch(byId("input-error"), [draft?.error && errorText(draft, draft.error)]);
  byId("open-other").hidden = !(draft?.error && fitsOther(text, otherState()));
  patch(byId("open-other"), [words().openAs[otherState().puzzle.id]]);
}
