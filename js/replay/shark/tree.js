// Lays out the tree of all hunts. Bites run left to right, and each way of going home has a row of its own.

/** @import { Hunt } from "tileshark" */

export const COLUMN = 36;
export const ROW = 32;
const SUM_WIDTH = 48;

/** @typedef {{ hunt: Hunt, path: number[], x: number, y: number, parent?: Bite }} Bite */

/** @param {Hunt} root */
export function layOutHunts(root) {
  /** @type {Bite[]} */
  const bites = [];
  let rows = 0;
  /**
   * @param {Hunt} hunt
   * @param {Bite} [parent]
   */
  function place(hunt, parent) {
    const path = [...(parent?.path ?? []), hunt.fish];
    const bite = { hunt, path, parent, x: (path.length - 0.5) * COLUMN, y: (rows + 0.5) * ROW };
    bites.push(bite);
    for (const next of hunt.next) place(next, bite);
    if (!hunt.next.length) rows++;
  }
  place(root);
  return { bites, width: Math.max(...bites.map(({ x }) => x)) + COLUMN / 2 + SUM_WIDTH, height: rows * ROW };
}

/**
 * The branch that leads to each bite, as path data.
 * @param {Bite[]} bites
 */
export const branchesTo = (bites) =>
  bites
    .map(({ x, y, parent }) => {
      if (!parent) return "";
      return y === parent.y ? `M${parent.x} ${y}H${x}` : `M${parent.x} ${parent.y}V${y - 10}q0 10 10 10H${x}`;
    })
    .join("");
