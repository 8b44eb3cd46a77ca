// Positions in a text, and changes to it.

/** @typedef {{ from: number, to: number, text: string }} Splice */

/** @type {(text: string, index: number) => number} */
export const lineAt = (text, index) => text.slice(0, index).split("\n").length;

/**
 * Spaces in place of a text, so that all else keeps its position and its line.
 * @param {string} text
 */
export const blank = (text) => text.replace(/[^\n]/g, " ");

/**
 * @param {string} source
 * @param {Splice[]} splices In the order of the source.
 */
export function applied(source, splices) {
  let [result, copied] = ["", 0];
  for (const { from, to, text } of splices) {
    result += source.slice(copied, from) + text;
    copied = Math.max(copied, to);
  }
  return result + source.slice(copied);
}
