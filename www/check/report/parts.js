// Draws a report's parts, with buttons where they lead to the board or the editor.

/** @import { Part, Picture } from "../../../js/report/types.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Check } from "../types.js" */
import { drawBoard, drawPart as drawPlainly } from "../../../js/report/draw.js";
import { frameOf } from "../../../js/report/positions.js";
import { h } from "../../dom.js";
import { copy } from "../../views/notice.js";
import { placePictures, showBoard } from "../../views/panels.js";
import { words, workspaceWords } from "../../words/index.js";
import { checker } from "../checker.js";
import { sourceLine } from "../code/source-line.js";
import { boardOf } from "../run.js";
import { drawComparison } from "./comparison.js";

/** @type {(part: Part & { kind: "board" }, check: Check) => Child} */
function failingBoard(part, check) {
  const show = () => showBoard(boardOf(check, part.board));
  const actions = [
    h("button", { onclick: show }, workspaceWords().showBoard),
    h("button", { onclick: () => copy(part.input) }, words().copy),
  ];
  return drawBoard(part, h("div", { class: "row" }, actions));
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
  const side = (picture) => picture && { frame: frameOf(picture, finding) };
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
  if (part.kind === "source") return sourceLine(check.code.source, part.from, part.label);
  if (part.kind === "board") return failingBoard(part, check);
  return part.kind === "pictures" ? findingPictures(part, check) : drawPlainly(part);
}
