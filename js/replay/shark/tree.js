// The tree of all hunts. Bites run left to right, and each way of going home has a row of its own.

/** @import { Hunt } from "tileshark" */
/** @import { Palette } from "../figure.js" */
import { startsWith } from "../../lists.js";
import { GOLD, label, stroke } from "../figure.js";
import { h } from "../shapes.js";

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

/**
 * The tree as a picture: the best line in gold, and the line on show dashed.
 * @param {Hunt} root
 * @param {Record<"best" | "shown", readonly unknown[]>} lines
 * @param {Palette} palette
 */
export function drawHunts(root, { best, shown }, palette) {
  const { bites, width, height } = layOutHunts(root);
  const on = (/** @type {readonly unknown[]} */ line) => bites.filter(({ path }) => startsWith(line, path));
  const dashed = { "stroke-dasharray": "3 2" };

  /** @param {Bite} bite */
  function drawBite({ hunt, path, x, y }) {
    const isBest = startsWith(best, path);
    const own = startsWith(shown, path) && { fill: palette.paper, stroke: palette.accent, ...dashed };
    const look = isBest
      ? { fill: palette.lit, stroke: GOLD }
      : own || { fill: palette.paper, stroke: palette.frame };
    const sum = label(`= ${hunt.score}${isBest ? " ★" : ""}`, { x: x + COLUMN / 2, y }, 13, palette.ink);
    return h(
      "g",
      { "font-weight": isBest ? 700 : 400 },
      h("circle", { cx: x, cy: y, r: 12, "stroke-width": 2, ...look }),
      label(hunt.fish, { x, y }, 13, palette.ink),
      !hunt.next.length && h("g", { "text-anchor": "start" }, sum),
    );
  }

  const drawing = [
    stroke(branchesTo(bites), palette.frame, 2),
    stroke(branchesTo(on(shown)), palette.accent, 2, dashed),
    stroke(branchesTo(on(best)), GOLD, 5),
    ...bites.map(drawBite),
  ];
  return { drawing, width, height };
}
