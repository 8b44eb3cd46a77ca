// What the element's attributes ask it to show.

/** @import { Position } from "../link.js" */
import { PROBLEMS } from "../check/problems.js";
import { parse2048, parseShark } from "../entries/solve.js";
import { LinkError, readLink } from "../link.js";

/**
 * No board of 2048 has 32 numbers, and in judge format none begins with a row of eight.
 * @param {string} input
 */
function puzzleOf(input) {
  const [all, firstRow] = [input, input.trim().split("\n")[0]].map((text) => text.match(/\d+/g)?.length);
  return all === 32 || firstRow === 8 ? "shark" : "2048";
}

/**
 * A link comes before an input. Throws a LinkError or an InputError.
 * @param {Element} element
 * @returns {Position}
 */
export function positionOf(element) {
  const [link, input, puzzle] = ["link", "input", "puzzle"].map((name) => element.getAttribute(name));
  if (link?.trim()) return readLink(`#${link.slice(link.indexOf("#") + 1).trim()}`);
  if (input === null) throw new LinkError("missing", "link");
  const problem = PROBLEMS.get(puzzle || puzzleOf(input));
  if (!problem) throw new LinkError("unreadable", "puzzle");
  return problem.puzzle === "shark"
    ? { puzzle: "shark", cells: parseShark(input) }
    : { puzzle: "2048", ...parse2048(input), maxMoves: problem.maxMoves };
}
