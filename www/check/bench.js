// The state of "Check mine": one bench for each puzzle, which lasts until the page is closed. What outlives
// that is elsewhere: the code in code/code.js, and what goes into the browser's history in the store.

/** @import { Bench } from "./types.js" */
import { changed, state } from "../store.js";

/** @type {() => Bench} */
const fresh = () => ({ tab: "output", on: "samples", own: "", shown: 0 });

export const benches = { 2048: fresh(), shark: fresh() };

/** The bench of the puzzle on show. */
export const bench = () => benches[state.puzzle.id];

/** @param {Partial<Bench>} change */
export function setBench(change) {
  Object.assign(bench(), change);
  changed();
}
