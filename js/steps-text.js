// Boards as plain text, to set beside one's own debug prints. The page and the command line share it.

/** @import { Numbers, SharkState } from "tileshark" */

/** The arrow of direction `d` is `ARROWS[d - 1]`. */
export const ARROWS = "↑↖←↙↓↘→↗";

/**
 * Lays labels out in `n` aligned columns.
 * @param {string[]} labels
 * @param {number} n
 */
function grid(labels, n) {
  const width = Math.max(...labels.map((label) => label.length));
  return labels.map((label, cell) => label.padStart(width) + ((cell + 1) % n ? " " : "\n")).join("");
}

/**
 * @param {Numbers} flat
 * @param {number} n
 */
export const tilesText = (flat, n) => grid(Array.from(flat, String), n);

/**
 * Each cell is a fish and its arrow; `S` is the shark and `.` an empty cell.
 * @param {{ cells: Numbers, shark?: SharkState["shark"] }} state
 */
export function seaText({ cells, shark }) {
  const labels = Array.from({ length: 16 }, (_, cell) => {
    if (cell === shark?.cell) return `S${ARROWS[shark.direction - 1]}`;
    return cells[2 * cell] ? `${cells[2 * cell]}${ARROWS[cells[2 * cell + 1] - 1]}` : ". ";
  });
  return grid(labels, 4);
}
