// The fish and the shark, each drawn around the origin, facing right, to fit a cell 250 wide.

import { stroke } from "../figure.js";
import { h } from "../shapes.js";

export const FISH_INK = "#1c2b33";

/** Neighbouring numbers differ in hue, so that the eye can follow a fish across the board. */
const COLOURS = [
  ["#ffd166", "#e0a12a"],
  ["#8fdcc2", "#3fae8c"],
  ["#ffab91", "#e8765a"],
  ["#a9cdfb", "#6a9be0"],
  ["#f7b3d2", "#dc78a6"],
  ["#c8e285", "#8db23e"],
  ["#cdbcf7", "#9a82dc"],
];

/** @param {number} fish */
export const fishColours = (fish) => COLOURS[(fish - 1) % COLOURS.length];

/**
 * @param {number} fish
 * @param {boolean} flipped Keeps the back uppermost on a fish that faces left.
 */
export function fishArt(fish, flipped) {
  const [body, fin] = fishColours(fish);
  return h(
    "g",
    { transform: flipped ? "scale(1 -1)" : undefined },
    h("path", {
      d: "M-48 0-94-38Q-78 0-94 38ZM22-42Q-4-72-38-60L-26-30ZM8 42Q-8 62-28 56L-22 32Z",
      fill: fin,
    }),
    h("path", { d: "M76 0C52-56-30-66-64 0C-30 66 52 56 76 0Z", fill: body, stroke: fin, "stroke-width": 4 }),
    h("circle", { cx: 48, cy: -10, r: 9, fill: "#ffffff" }),
    h("circle", { cx: 50, cy: -10, r: 5, fill: FISH_INK }),
  );
}

/** The arrowhead in front of a nose, which settles any doubt about the direction. */
export const pointer = (/** @type {string} */ colour) =>
  h("path", { d: "M108 0 84-18 90 0 84 18Z", fill: colour });

/**
 * @param {string} skin
 * @param {string} belly
 * @param {boolean} flipped
 */
export const sharkArt = (skin, belly, flipped) =>
  h(
    "g",
    { transform: flipped ? "scale(1 -1)" : undefined },
    h("path", {
      d: "M108-4C84-34 48-42 22-42Q6-74-26-84Q-16-58-26-36Q-52-26-68-12Q-84-44-110-54Q-98-24-92 0Q-96 20-104 38Q-80 30-68 12Q-44 30-14 38Q-20 56-34 70Q4 64 22 42C56 40 88 26 108-4Z",
      fill: skin,
    }),
    h("path", { d: "M94 8 84 20 79 11 71 25 65 13 57 27 52 14 44 12Q72 14 94 8Z", fill: belly }),
    h("circle", { cx: 66, cy: -12, r: 7, fill: belly }),
    stroke("M26-14q-7 14 0 28M12-14q-7 14 0 28M-2-12q-6 12 0 24", belly, 3.5, { opacity: 0.6 }),
  );
