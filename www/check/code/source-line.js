// A line of a source that was run, as a button that goes to it in the editor.

import { h } from "../../dom.js";
import { goToLine } from "./view.js";

/** @type {(source: string, line: number, label: string) => ReturnType<typeof h>} */
export const sourceLine = (source, line, label) =>
  h(
    "button",
    { class: "source-line", onclick: () => goToLine(source, line) },
    h("b", {}, label),
    h("code", {}, source.split("\n")[line - 1]?.trim()),
  );
