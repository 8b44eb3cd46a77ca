// One message at a time. An error stays until it is dismissed or the board changes; the rest soon go.

/** @import { Board } from "../types.js" */
import { words } from "../words/index.js";
import { asInputError, edit } from "./board.js";
import { changed, editing, state } from "./state.js";

const SHOWN_MS = 5000;

/** @type {{ say: () => string, kind: "done" | "error" | "offer", board: Board, step: number } | undefined} */
let last;
let timer = 0;

/** The message on show. One that has been overtaken stays gone. */
export function notice() {
  const isDeclined = last?.kind === "offer" && (editing || last.step !== state.step);
  if (isDeclined || last?.board !== state.board) last = undefined;
  return last;
}

export function dismiss() {
  last = undefined;
  changed();
}

/**
 * @param {() => string} say A function, so that the message follows a change of language.
 * @param {"done" | "error" | "offer"} kind
 */
export function notify(say, kind = "done") {
  last = { say, kind, board: state.board, step: state.step };
  clearTimeout(timer);
  if (kind !== "error") timer = window.setTimeout(dismiss, SHOWN_MS);
  changed();
}

/** The reply to what looks like an edit, where the board is only being viewed. */
export const offerToEdit = () => notify(() => (state.step ? words().editStart : words().editBoard), "offer");

/**
 * Makes an edit, or says why it cannot be made.
 * @param {Board} board
 * @param {unknown} [gesture]
 */
export function tryEdit(board, gesture) {
  try {
    edit(board, { gesture });
  } catch (thrown) {
    const error = asInputError(thrown);
    notify(() => words().refused(words().error(error)), "error");
  }
}
