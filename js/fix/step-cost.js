// How much an edit that does not mend the program is worth building on.

import { missesOf } from "./rig.js";

/** @import { Edit, Trial } from "./types.js" */

/** @param {Trial[]} trials A wrong answer is nearer to right than a crash. */
const badness = (trials) =>
  trials.reduce((sum, { outcome }) => sum + { right: 0, wrong: 1, crashed: 1.2 }[outcome], 0);

/**
 * What a step adds to the cost of all that builds on it. One that cures most boards comes before other edits.
 * @param {Edit} edit
 * @param {Trial[]} before
 * @param {Trial[]} after
 */
export function costOfStep(edit, before, after) {
  if (after.length < before.length || missesOf(after) === 0) return Infinity;
  // To cure one board of two is little evidence.
  const left = (badness(after) + 3) / (badness(before) + 3);
  const passed = after.filter((_, i) => before[i].outcome === "right");
  const cost = left < 1 ? 3.8 * left ** 2 - 1.5 + (4 * missesOf(passed)) / (passed.length + 4) : Infinity;
  // One bug may hide another, so mending it can make matters look worse.
  const matters = after.some(
    ({ outcome, steps }, i) => outcome !== before[i].outcome || steps !== before[i].steps,
  );
  const isHarmless = after.every(
    ({ outcome }, i) => outcome !== "crashed" || before[i].outcome === "crashed",
  );
  return 0.15 * Math.max(0, edit.cost) + (edit.isSure && matters && isHarmless ? Math.min(cost, 0.8) : cost);
}
