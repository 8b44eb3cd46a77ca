// The steps of help, in order.

/** @import { Hint } from "./types.js" */

/** @type {Hint[]} */
export const HINTS = ["verdict", "board", "pictures", "line", "fix"];

/** @type {(hint: Hint, asked: Hint) => boolean} */
export const isWithin = (hint, asked) => HINTS.indexOf(hint) <= HINTS.indexOf(asked);
