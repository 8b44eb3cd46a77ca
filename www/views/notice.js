// The store's message: at the foot of the screen, or under the board when it is the offer to edit.

import { byId, patch } from "../dom.js";
import { dismiss, notice, notify } from "../store.js";
import { words } from "../words/index.js";

/**
 * Where the clipboard is closed, the text is shown instead, selected.
 * @param {string} text
 */
export async function copy(text, say = () => words().copiedText) {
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
  const shown = notice();
  const [offer, message] = shown?.kind === "offer" ? [shown] : [undefined, shown];
  byId("offer").hidden = !offer;
  patch(byId("offer"), [offer?.say()]);
  byId("notice").className = message?.kind ?? "";
  byId("dismiss").hidden = !message;
  patch(byId("notice-text"), [message?.say()]);
}
