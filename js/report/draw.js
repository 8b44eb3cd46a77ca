// The parts of a report as HTML, as a saved file has them. The page adds its buttons to some.

/** @import { Shape } from "../replay/shapes.js" */
/** @import { Part } from "./types.js" */
import { h } from "../replay/shapes.js";
import { drawPicture } from "./positions.js";

/** @type {(part: Part & { kind: "board" }, actions?: Shape) => Shape} */
export function drawBoard({ title, input, answers }, actions) {
  const lines = answers.map(([label, value]) => h("p", {}, `${label}: `, h("b", {}, value)));
  return h(
    "div",
    { class: "failing" },
    h("div", {}, h("h3", {}, title), h("pre", { id: "failing-board", tabindex: 0 }, input.trimEnd())),
    h("div", {}, lines, actions),
  );
}

/** @type {(title: string, lines: string[]) => Shape} */
const quoted = (title, lines) =>
  h("div", {}, h("h3", {}, title), h("pre", { tabindex: 0 }, lines.join("\n")));

/** @type {(text: string) => string} A row of tiles in a sentence, such as 2 2 4, stays on one line. */
export const withWholeRows = (text) => text.replace(/(?<=\d) (?=\d)/g, "\u00a0");

/** @type {(part: Part) => Shape} */
export function drawPart(part) {
  switch (part.kind) {
    case "heading":
      return h("h3", {}, part.text);
    case "quote":
      return quoted(part.title, part.lines);
    case "source":
      return quoted(part.label, part.lines);
    case "diff": {
      const rows = part.rows.map(({ sign, line, text }) =>
        h({ "-": "del", "+": "ins" }[sign] ?? "span", {}, `${sign} ${`${line ?? ""}`.padStart(3)}  ${text}`),
      );
      return h("pre", { id: "fix-diff", tabindex: 0 }, rows);
    }
    case "board":
      return drawBoard(part);
    case "pictures": {
      const figures = part.pictures.map((picture) =>
        h("figure", {}, drawPicture(picture, part.finding), h("figcaption", {}, picture.label)),
      );
      return h("div", { class: "compared" }, figures);
    }
    case "mistake":
      return h(
        "div",
        { class: "card", "data-mistake": part.id },
        h("h3", {}, part.title),
        h("p", {}, withWholeRows(part.text)),
      );
    default:
      return h("p", { class: { text: undefined, aside: "note", message: "error" }[part.kind] }, part.text);
  }
}
