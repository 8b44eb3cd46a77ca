// What was seen going wrong in the program's own variables: before, yours and right.

/** @import { Finding } from "../../../js/check/types.js" */
/** @import { Board } from "../../types.js" */
import { findingText } from "../../../js/report/finding.js";
import { h } from "../../dom.js";
import { placePictures } from "../../views/panels.js";
import { checker } from "../checker.js";
import { drawComparison } from "./comparison.js";

/**
 * @param {Finding} finding
 * @param {Board} board The one that the program was watched on.
 * @param {"en" | "ko"} language
 */
export function drawFinding(finding, board, language) {
  const { sentences, positions } = findingText(finding, language);
  const [before, yours, right] = [finding.before, finding.yours, finding.right].map((position) =>
    positions.find((each) => each.position === position),
  );
  // A position that is shown alone is where it happened, and is not wrong in itself.
  const [first, wrong] = positions.length === 1 && yours ? [yours, undefined] : [before, yours];
  /** @param {typeof before} labelled */
  const side = (labelled) => labelled && { frame: checker().frameOf(labelled.position, finding) };
  const comparison = {
    before: side(first),
    wrong: side(wrong),
    right: side(right),
    differing: wrong?.differing ?? [],
    replay: checker().replayOf(finding, board),
  };
  const titles = [right, wrong, first].map((labelled) => labelled?.label ?? "");
  const [boards, differences, actions] = drawComparison(comparison, titles, board);
  return h(
    "div",
    { id: "finding", "data-kind": finding.kind },
    positions.length > 0 && placePictures([boards, comparison.differing.length > 0 && differences, actions]),
    sentences.map((sentence) => h("p", {}, sentence)),
  );
}
