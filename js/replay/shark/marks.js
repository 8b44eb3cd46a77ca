// What explains a step in the sea: signs, trails, rings and the sum.

/** @import { SwimStep } from "tileshark" */
/** @import { Palette } from "../figure.js" */
/** @import { Child } from "../shapes.js" */
/** @import { FrameShark } from "../types.js" */
import { centre, label, SIDE, square, stroke } from "../figure.js";
import { h } from "../shapes.js";
import { degrees, heading } from "./compass.js";

const HALF_CELL = SIDE / 8;

/**
 * A round sign about the origin.
 * @param {string} symbol Path data.
 * @param {string} fill
 * @param {Palette} palette
 */
const sign = (symbol, fill, { paper }, radius = 21) =>
  h("g", {}, h("circle", { r: radius, fill, stroke: paper, "stroke-width": 4 }), stroke(symbol, paper, 5));

/** The sign for a way that is blocked. */
export const noEntry = (/** @type {Palette} */ palette) => sign("M-11 0H11", palette.alarm, palette);

/**
 * Moves a shape from a point along a direction.
 * @param {Child} shape
 * @param {{ x: number, y: number }} point
 * @param {number} direction
 */
function beside(shape, { x, y }, direction, distance = HALF_CELL) {
  const { dx, dy } = heading(direction);
  return h("g", { transform: `translate(${x + dx * distance} ${y + dy * distance})` }, shape);
}

/**
 * The ways that a fish tried in vain, about the origin. They go along with the fish, and lie inside its
 * cell: left behind, or on an edge, they would seem to belong to another fish.
 * @param {SwimStep} step
 * @param {Palette} palette
 */
export const blockedMarks = ({ blocked }, palette) =>
  h(
    "g",
    { class: "blocked" },
    blocked.map(({ direction }) => beside(noEntry(palette), { x: 0, y: 0 }, direction, 82)),
  );

/**
 * @param {SwimStep} step
 * @param {Palette} palette
 */
function swimMarks({ from, to, cells, swappedWith }, palette) {
  const direction = cells[2 * to + 1];
  const symbol = swappedWith ? "M-13-8H13l-7-7M13 8H-13l7 7" : "M-14 0H14M4-10 14 0 4 10";
  const arrow = h(
    "g",
    { transform: `rotate(${degrees(direction)})` },
    sign(symbol, palette.accent, palette, 28),
  );
  return {
    lit: [from, to],
    under: [stroke(square(to, 4), palette.accent, 8)],
    over: [beside(arrow, centre(from, 4), direction)],
  };
}

/**
 * The cells to light, and what to draw under the fish and over them.
 * @param {FrameShark} frame
 * @param {Palette} palette
 * @returns {{ lit: number[], under: Child[], over: Child[] }}
 */
export function marksOn({ step, shark, prey, sight = [] }, palette) {
  if (step?.kind === "swim") return swimMarks(step, palette);
  if (!shark) return { lit: [], under: [], over: [] };
  /** @param {number[]} cells */
  const trail = (...cells) => {
    const points = cells.map((cell) => Object.values(centre(cell, 4)));
    return stroke(`M${points.join("L")}`, palette.accent, 9, { "stroke-dasharray": "1 20" });
  };
  if (step) return { lit: [step.to], under: [step.from !== null && trail(step.from, step.to)], over: [] };
  if (!prey) return { lit: [], under: [], over: [] };

  const lit = [shark.cell, ...sight];
  const rings = prey.map(({ cell }) => stroke(square(cell, 4), palette.accent, 8));
  const wall = !prey.length && beside(noEntry(palette), centre(lit[lit.length - 1], 4), shark.direction);
  return { lit, under: [trail(...lit), ...rings], over: [wall] };
}

/**
 * The sum eaten, in a corner of the shark's cell that the shark leaves free.
 * @param {FrameShark} frame
 * @param {Palette} palette
 */
export function tally({ shark, value }, palette) {
  if (!shark) return undefined;
  const { x, y } = centre(shark.cell, 4);
  const { dx, dy } = heading(shark.direction);
  const at = { x: x + (dx * dy > 0 ? -70 : 70), y: y + 94 };
  const pill = h("rect", { x: at.x - 44, y: at.y - 19, width: 88, height: 38, rx: 19, fill: palette.ink });
  return h("g", {}, pill, label(`Σ ${value}`, at, 28, palette.paper));
}
