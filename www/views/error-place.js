// Where in the board's text an error lies. The reader names only the line of a blank or a word.

/** @import { InputError } from "tileshark" */

/** The cells of a row: between separators if it has any, or else between spaces. */
const cellsOf = (/** @type {string} */ line) => [
  ...line.matchAll(/[,;|\t]/.test(line) ? /(?<=^|[,;|\t])[^,;|\t]*/g : /\S+/g),
];

/**
 * @param {string} text
 * @param {InputError} error
 * @param {number} perCell The numbers that make one cell of the board.
 * @returns {{ start: number, end: number, column?: number } | undefined}
 */
export function placeOf(text, { code, line = 0, found }, perCell) {
  const lines = text.split("\n");
  const row = lines[line - 1];
  if (row === undefined) return undefined;
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const cells = cellsOf(row);
  const index = cells.findIndex(([cell]) =>
    code === "blank-cell" ? !/\d/.test(cell) : code === "not-a-number" && `"${cell.trim()}"` === found,
  );
  // Only a line that is one row of numbers has columns: not a label, a border, or a whole board.
  const isRow = lines.some((other) => {
    const others = cellsOf(other);
    return others.length === cells.length && others.every(([cell]) => /^[\s[\]]*\d+[\s[\]]*$/.test(cell));
  });
  if (index < 0 || !isRow) return { start, end: start + row.length };
  const from = start + cells[index].index;
  return { start: from, end: from + cells[index][0].length, column: Math.floor(index / perCell) + 1 };
}
