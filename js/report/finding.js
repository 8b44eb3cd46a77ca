// A finding as a title, sentences and labelled positions, for the page and the command alike.

import { FINDING_WORDS } from "./words/finding.js";

/** @import { Finding } from "../check/types.js" */

/** @typedef {NonNullable<Finding["yours"]>} Position */
/** @typedef {{ label: string, position: Position, differing: number[] }} Labelled */

/**
 * The cells in which a program's position is not the right one. A direction that was not seen is no difference.
 * @param {Position} yours
 * @param {Position} right
 */
function differingCells(yours, right) {
  if (!("cells" in yours) || !("cells" in right)) {
    const tiles = /** @type {Uint32Array} */ (right);
    return [.../** @type {Uint32Array} */ (yours)].flatMap((tile, cell) =>
      tile === tiles[cell] ? [] : [cell],
    );
  }
  return Array.from({ length: 16 }, (_, cell) => cell).filter((cell) => {
    const [fish, direction] = yours.cells.subarray(2 * cell);
    return fish !== right.cells[2 * cell] || (direction !== 0 && direction !== right.cells[2 * cell + 1]);
  });
}

/**
 * @param {Finding} finding
 * @param {"en" | "ko"} language
 * @returns {{ title: string, sentences: string[], positions: Labelled[] }}
 */
export function findingText(finding, language) {
  const words = FINDING_WORDS[language];
  const { kind, yours, right } = finding;
  const differing = yours && right ? differingCells(yours, right) : [];
  const positions = /** @type {const} */ (["before", "yours", "right"]).flatMap((name) => {
    const position = finding[name];
    const label = words.labels[kind][name] ?? "";
    return position ? [{ label, position, differing: name === "before" ? [] : differing }] : [];
  });
  return {
    title: words.title(finding),
    sentences: words.sentences[kind](finding).filter((sentence) => typeof sentence === "string"),
    positions,
  };
}
