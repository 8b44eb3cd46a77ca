// A finding for the terminal: the source line, what was seen there, and the boards side by side.

import { findingText } from "../report/finding.js";
import { ARROWS } from "../steps-text.js";
import { sideBySide } from "./columns.js";
import { language } from "./words.js";

/** @import { Finding } from "../check/types.js" */
/** @import { Labelled } from "../report/finding.js" */

/** @param {number} direction 0 where there is none. */
const arrow = (direction) => ARROWS[direction - 1] ?? " ";

/** @param {Labelled["position"]} position */
function cellTexts(position) {
  if (!("cells" in position)) return Array.from(position, (tile) => String(tile || "."));
  const { cells, shark } = position;
  return Array.from({ length: 16 }, (_, cell) => {
    if (cell === shark?.cell) return `S${arrow(shark.direction)}`;
    return `${cells[2 * cell] || "."}${arrow(cells[2 * cell + 1])}`;
  });
}

/**
 * The label over the rows, with a star after each cell that differs.
 * @param {Labelled} labelled
 */
function grid({ label, position, differing }) {
  const texts = cellTexts(position);
  const n = Math.sqrt(texts.length);
  const widest = Math.max(...texts.map((text) => text.length));
  const cells = texts.map((text, cell) => text.padStart(widest) + (differing.includes(cell) ? "*" : " "));
  return [label, ...Array.from({ length: n }, (_, row) => cells.slice(row * n, (row + 1) * n).join(" "))];
}

/**
 * @param {Finding} finding
 * @param {(line: number) => string} sourceLine
 */
export function findingParagraphs(finding, sourceLine) {
  const { title, sentences, positions } = findingText(finding, language);
  const lines = [...new Set([finding.line, finding.writeLine ?? finding.line])].sort((a, b) => a - b);
  const grids = positions.map(grid);
  const rows = (grids[0] ?? []).map((_, row) => grids.map((one) => one[row]));
  return [[title, ...lines.map(sourceLine), ...sentences], sideBySide(rows, 4).map((row) => `  ${row}`)];
}

/**
 * JSON has no typed arrays.
 * @param {Finding | null} finding
 */
export function findingJson(finding) {
  /** @param {Finding["yours"]} position */
  const plain = (position) =>
    position && ("cells" in position ? { ...position, cells: [...position.cells] } : [...position]);
  if (!finding) return null;
  return {
    ...finding,
    before: plain(finding.before),
    yours: plain(finding.yours),
    right: plain(finding.right),
  };
}
