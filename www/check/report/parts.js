// Draws each kind of part that a report has. Text of the program's is never read as markup.

/** @import { Part, Picture } from "../../../js/report/types.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Check } from "../types.js" */
import { h } from "../../dom.js";
import { openBoard } from "../../store.js";
import { copy } from "../../views/notice.js";
import { placePictures, revealBoard } from "../../views/panels.js";
import { words, workspaceWords } from "../../words/index.js";
import { checker } from "../checker.js";
import { sourceLine } from "../code/source-line.js";
import { boardOf } from "../run.js";
import { drawComparison } from "./comparison.js";

/** @type {(part: Part & { kind: "board" }, check: Check) => Child} */
function failingBoard({ title, run: { board }, answers }, check) {
  const show = () => {
    openBoard(boardOf(check, board));
    revealBoard();
  };
  const actions = [
    h("button", { onclick: show }, workspaceWords().showBoard),
    h("button", { onclick: () => copy(board, () => words().copiedText) }, words().copy),
  ];
  const lines = answers.map(([label, value]) => h("p", {}, `${label}: `, h("b", {}, value)));
  return h(
    "div",
    { class: "failing" },
    h("div", {}, h("h3", {}, title), h("pre", { id: "failing-board", tabindex: 0 }, board.trimEnd())),
    h("div", {}, lines, h("div", { class: "row" }, actions)),
  );
}

/** @type {(part: Part & { kind: "pictures" }, check: Check) => Child} */
function findingPictures({ finding, board: text, pictures }, check) {
  const board = boardOf(check, text);
  const [before, yours, right] = ["before", "yours", "right"].map((name) =>
    pictures.find(({ role }) => role === name),
  );
  // A position that is shown alone is where it happened, and is not wrong in itself.
  const [first, wrong] = pictures.length === 1 && yours ? [yours, undefined] : [before, yours];
  /** @param {Picture | undefined} picture */
  const side = (picture) => picture && { frame: checker().frameOf(picture.position, finding) };
  const differing = wrong?.differing ?? [];
  const replay = checker().replayOf(finding, board);
  const comparison = { before: side(first), wrong: side(wrong), right: side(right), differing, replay };
  const titles = [right, wrong, first].map((picture) => picture?.label ?? "");
  const [boards, differences, actions] = drawComparison(comparison, titles, board);
  const inPlace = placePictures([boards, differing.length > 0 && differences, actions]);
  return h("div", { id: "finding", "data-kind": finding.kind }, inPlace);
}

/** @type {(part: Part, check: Check) => Child} */
export function drawPart(part, check) {
  switch (part.kind) {
    case "heading":
      return h("h3", {}, part.text);
    case "quote":
      return h("div", {}, h("h3", {}, part.title), h("pre", { tabindex: 0 }, part.lines.join("\n")));
    case "source":
      return sourceLine(check.code.source, part.from, part.label);
    case "diff": {
      const rows = part.rows.map(({ sign, line, text }) =>
        h({ "-": "del", "+": "ins" }[sign] ?? "span", {}, `${sign} ${`${line ?? ""}`.padStart(3)}  ${text}`),
      );
      return h("pre", { id: "fix-diff", tabindex: 0 }, rows);
    }
    case "board":
      return failingBoard(part, check);
    case "pictures":
      return findingPictures(part, check);
    case "mistake":
      return h(
        "div",
        { class: "card", "data-mistake": part.id },
        h("h3", {}, part.title),
        h("p", {}, part.text),
      );
    default:
      return h("p", { class: { text: undefined, aside: "note", message: "error" }[part.kind] }, part.text);
  }
}
