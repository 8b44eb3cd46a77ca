// One message at a time, at the foot of the screen. An error stays until it is dismissed or put right.

/** @import { Board } from "../types.js" */
import { byId, patch } from "../dom.js";
import { asInputError, changed, desk, edit } from "../store.js";
import { words } from "../words/index.js";

const SHOWN_MS = 4000;

/** @type {{ say: () => string, kind: string, board: Board } | undefined} */
let notice;
let timer = 0;

export function dismiss() {
  notice = undefined;
  changed();
}

/**
 * @param {() => string} say A function, so that the message follows a change of language.
 * @param {"done" | "error"} kind
 */
export function notify(say, kind = "done") {
  notice = { say, kind, board: desk.board };
  clearTimeout(timer);
  if (kind === "done") timer = window.setTimeout(dismiss, SHOWN_MS);
  changed();
}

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

/**
 * Where the clipboard is closed, the text is shown instead, selected.
 * @param {string} text
 * @param {() => string} say
 */
export async function copy(text, say) {
  try {
    await navigator.clipboard.writeText(text);
    notify(say);
  } catch {
    const box = byId("copy-text", HTMLTextAreaElement);
    box.value = text;
    byId("copy-dialog", HTMLDialogElement).showModal();
    box.select();
  }
}

byId("dismiss").onclick = dismiss;

export function renderNotice() {
  if (notice?.board !== desk.board) notice = undefined;
  byId("notice").className = notice?.kind ?? "";
  byId("dismiss").hidden = !notice;
  patch(byId("notice-text"), [notice?.say()]);
}
