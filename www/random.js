// Random boards that are worth replaying.

import { bestOf } from "../js/random.js";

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
export const liveliest = (deal, score, enough) => bestOf(TRIES, deal, score, enough);
