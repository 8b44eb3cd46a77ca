// Boards for the terminal, side by side.

/** @import { Picture } from "../report/types.js" */
import { ARROWS } from "../steps-text.js";
import { sideBySide } from "./columns.js";

/** @param {number} direction 0 where there is none. */
const arrow = (direction) => ARROWS[direction - 1] ?? " ";

/** @param {Picture["position"]} position */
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
 * @param {Picture} picture
 */
function grid({ label, position, differing }) {
  const texts = cellTexts(position);
  const n = Math.sqrt(texts.length);
  const widest = Math.max(...texts.map((text) => text.length));
  const cells = texts.map((text, cell) => text.padStart(widest) + (differing.includes(cell) ? "*" : " "));
  return [label, ...Array.from({ length: n }, (_, row) => cells.slice(row * n, (row + 1) * n).join(" "))];
}

/** @param {Picture[]} pictures */
export function picturesText(pictures) {
  const grids = pictures.map(grid);
  const rows = grids[0].map((_, row) => grids.map((one) => one[row]));
  return sideBySide(rows, 4).map((row) => `  ${row}`);
}
