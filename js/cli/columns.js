// Text for a terminal: safe to print, and lined up in columns.

import { printable } from "../report/parts.js";

/**
 * Whole, since two paths may differ only at their ends. macOS spells a Hangul name in separate letters.
 * @param {string} name
 */
export const shown = (name) => printable(name.normalize(), Infinity);

/**
 * In a terminal, Hangul takes two columns.
 * @param {string} text
 */
const width = (text) => text.length + (text.match(/\p{Script=Hangul}|\p{Script=Han}/gu)?.length ?? 0);

/**
 * @param {string[][]} rows
 * @param {number} gap The spaces between two columns.
 */
export function sideBySide(rows, gap) {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => width(row[column]))));
  return rows.map((row) =>
    row
      .map((cell, column) => cell + " ".repeat(widths[column] - width(cell)))
      .join(" ".repeat(gap))
      .trimEnd(),
  );
}
