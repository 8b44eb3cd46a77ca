// The Share dialog: a link to this step, and the tags that put the replay in another page.

import { byId, h } from "../dom.js";
import { words } from "../words/index.js";
import { button, createModal } from "./modal.js";
import { holdStill } from "./page.js";
import { exportWords } from "./words.js";

const { dialog, draw } = createModal("share");

const isLocal =
  !location.protocol.startsWith("http") ||
  /^((.+\.)?localhost|127(\.\d+){3}|\[::1])$/.test(location.hostname);

/** @param {string} link */
function snippetFor(link) {
  // The build puts element.js beside the page.
  const script = isLocal ? "element.js" : new URL("element.js", location.href).href;
  return `<script src="${script}" defer></script>\n<tileshark-replay link="${link}"></tileshark-replay>`;
}

/**
 * Where the clipboard is closed, the text is selected instead.
 * @param {"link" | "snippet"} name
 */
async function copy(name) {
  const box = byId(`share-${name}`, HTMLTextAreaElement);
  const status = byId("share-status");
  try {
    await navigator.clipboard.writeText(box.value);
    status.textContent = exportWords().copied[name];
  } catch {
    box.select();
    status.textContent = words().copyByHand;
  }
}

/** @type {(name: "link" | "snippet", text: string, rows: number, note: string) => ReturnType<typeof h>} */
function field(name, text, rows, note) {
  const id = `share-${name}`;
  const label = h("label", { for: id }, exportWords()[name]);
  return h(
    "div",
    {},
    h(
      "div",
      { class: "heading" },
      label,
      button(`${id}-copy`, words().copy, () => copy(name)),
    ),
    h("textarea", { id, rows, readonly: "", "aria-describedby": `${id}-note` }, text),
    h("p", { id: `${id}-note`, class: "note" }, note),
  );
}

byId("share").onclick = () => {
  const { link } = holdStill();
  const { linkNote, localLinkNote, snippetNote } = exportWords();
  draw(words().share, [
    h("p", { id: "share-status", role: "status" }),
    field("link", new URL(link, location.href).href, 3, isLocal ? localLinkNote : linkNote),
    field("snippet", snippetFor(link), 5, snippetNote),
  ]);
  dialog.showModal();
  copy("link");
};
