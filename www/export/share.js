// The Share dialog: a link to this step, and the tags that put the replay in another page.

import { byId } from "../dom.js";
import { exportWords, words } from "../words/index.js";
import { holdStill } from "./page.js";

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

byId("share-link-copy").onclick = () => copy("link");
byId("share-snippet-copy").onclick = () => copy("snippet");

byId("share").onclick = () => {
  const { link } = holdStill();
  byId("share-status").textContent = "";
  byId("share-link", HTMLTextAreaElement).value = new URL(link, location.href).href;
  byId("share-link-note").textContent = isLocal ? exportWords().localLinkNote : exportWords().linkNote;
  byId("share-snippet", HTMLTextAreaElement).value = snippetFor(link);
  byId("share-dialog", HTMLDialogElement).showModal();
  copy("link");
};
