// Random boards that are worth watching.

const TRIES = 200;

/** A whole number from 0 to `limit` - 1. */
export const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);

/**
 * Deals until a board scores `enough`. Tiny boards never do, and get the best that was dealt.
 * @template T
 * @param {() => T} deal
 * @param {(board: T) => number} score
 * @param {number} enough
 */
export function liveliest(deal, score, enough) {
  let best = deal();
  let high = score(best);
  for (let tries = 1; tries < TRIES && high < enough; tries++) {
    const board = deal();
    const points = score(board);
    if (points > high) [best, high] = [board, points];
  }
  return best;
}
