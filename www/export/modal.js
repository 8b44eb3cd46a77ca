// The frame that the Export and Share dialogs have in common.

/** @import { Child } from "../dom.js" */
import { byId, h, patch } from "../dom.js";
import { words } from "../words/index.js";

/** @param {string} name */
export function createModal(name) {
  const dialog = Object.assign(document.createElement("dialog"), { id: `${name}-dialog` });
  dialog.setAttribute("aria-labelledby", `${name}-title`);
  byId("app").append(dialog);
  return {
    dialog,
    /** @type {(title: string, content: Child[]) => void} */
    draw(title, content) {
      const close = h("button", { type: "submit", class: "quiet", "aria-label": words().close }, "✕");
      const heading = h("div", { class: "heading" }, h("h2", { id: `${name}-title` }, title), close);
      patch(dialog, [h("form", { method: "dialog" }, heading, content)]);
    },
  };
}

/** @type {(id: string, text: string, onclick: (event: MouseEvent) => unknown) => Child} */
export const button = (id, text, onclick) => h("button", { type: "button", id, onclick }, text);
