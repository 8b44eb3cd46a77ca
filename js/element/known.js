// One 2048 search, for the page's thread and the worker alike.

/** @import { Options2048, Progress2048, solve2048, TimeLimitError } from "tileshark" */
/** @import { Board2048 } from "../link.js" */
/** @import { Move } from "../replay/types.js" */

/**
 * Until it is proven, `answer` and `line` are only the best so far.
 * @typedef {object} Known
 * @property {"searching" | "proven" | "unproven"} status
 * @property {number} answer
 * @property {readonly Move[]} line
 * @property {number} [upperBound]
 */

/** @type {(status: Known["status"], progress: Pick<Progress2048, "best"> & { upperBound?: number }) => Known} */
export const knownAs = (status, { best, upperBound }) => ({
  status,
  answer: best.answer,
  line: best.moves,
  upperBound,
});

/**
 * @param {typeof solve2048} solve
 * @param {Board2048} board
 * @param {Options2048} options
 */
export function knownOf(solve, { flat, n, maxMoves }, options) {
  try {
    return knownAs("proven", { best: solve(flat, n, { maxMoves, ...options }) });
  } catch (error) {
    if (!(error instanceof Error && error.name === "TimeLimitError")) throw error;
    return knownAs("unproven", /** @type {TimeLimitError} */ (error));
  }
}
