// What the drawings of both puzzles share. Colours are attributes, not CSS, so that a figure saved to a
// file looks the same in any program.

/** @import { Child, Props } from "./shapes.js" */
import { range } from "../lists.js";
import { h } from "./shapes.js";

/** The cells fill 0 to SIDE; the coordinates lie in the margin before 0. */
export const SIDE = 1000;
export const MARGIN = 56;
export const EXTENT = MARGIN + SIDE + 24;
export const FONT =
  'BlinkMacSystemFont, "Segoe UI", Roboto, "Helvetica Neue", "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans KR", NanumBarunGothic, Arial, sans-serif';

/** Marks the answer, on any palette. */
export const GOLD = "#ffc933";

/** @typedef {typeof LIGHT} Palette */
export const LIGHT = {
  paper: "#ffffff",
  ink: "#14303b",
  faint: "#526b75",
  frame: "#c9dde2",
  well: "#e4f0f3",
  lit: "#fff3c9",
  accent: "#0a6c80",
  alarm: "#c22f3d",
  shark: "#33506a",
};

/** @type {Palette} */
export const DARK = {
  paper: "#0e1b22",
  ink: "#e6f1f4",
  faint: "#96adb6",
  frame: "#142a34",
  well: "#1f3c49",
  lit: "#3d6470",
  accent: "#62d0e0",
  alarm: "#ff8791",
  shark: "#a9c3d9",
};

/** Two decimals keep saved files small. */
export const round = (/** @type {number} */ value) => Math.round(value * 100) / 100;

/**
 * @param {number} cell
 * @param {number} n
 */
export const centre = (cell, n) => ({
  x: round((((cell % n) + 0.5) * SIDE) / n),
  y: round(((Math.floor(cell / n) + 0.5) * SIDE) / n),
});

/** The space between cells. */
export const gap = (/** @type {number} */ n) => Math.min(16, 70 / n);

/**
 * The outline of a cell, as path data.
 * @param {number} cell
 * @param {number} n
 */
export function square(cell, n, grown = 0) {
  const { x, y } = centre(cell, n);
  const side = SIDE / n - gap(n) + grown;
  const r = round(Math.min(22, side * 0.12));
  const edge = round(side - 2 * r);
  const start = `M${round(x - edge / 2)} ${round(y - side / 2)}`;
  return `${start}h${edge}q${r} 0 ${r} ${r}v${edge}q0 ${r} -${r} ${r}h-${edge}q-${r} 0 -${r} -${r}v-${edge}q0 -${r} ${r} -${r}z`;
}

/** @type {(cells: number[], n: number) => string} */
export const squares = (cells, n) => cells.map((cell) => square(cell, n)).join("");

/**
 * Text centred on a point. Not every program knows `dominant-baseline`.
 * @param {string | number} text
 * @param {{ x: number, y: number }} point
 * @param {number} size
 * @param {string} fill
 */
export const label = (text, { x, y }, size, fill) =>
  h("text", { x, y: round(y + size * 0.36), "font-size": round(size), fill }, text);

/**
 * @param {string} d
 * @param {string} colour
 * @param {number} width
 * @param {Props} [more]
 */
export const stroke = (d, colour, width, more) =>
  h("path", { d, fill: "none", stroke: colour, "stroke-width": round(width), ...more });

/**
 * The empty board, with coordinates counted from 1 as in the error messages.
 * @param {number} n
 * @param {Palette} palette
 */
export function backdrop(n, palette) {
  const rim = gap(n) / 2 + 2;
  const size = Math.min(30, 720 / n);
  const side = round(SIDE + 2 * rim);
  const coordinates = range(n).flatMap((i) => [
    label(i + 1, { x: centre(i, n).x, y: -40 }, size, palette.faint),
    label(i + 1, { x: -40, y: centre(i, n).x }, size, palette.faint),
  ]);
  return h(
    "g",
    { "font-weight": 400 },
    h("rect", { x: -rim, y: -rim, width: side, height: side, rx: rim * 3, fill: palette.frame }),
    h("path", { d: squares(range(n * n), n), fill: palette.well }),
    coordinates,
  );
}

/**
 * @param {Child[]} drawing
 * @param {Props} [props]
 */
export const figure = (drawing, props) =>
  h(
    "svg",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${EXTENT} ${EXTENT}`,
      "font-family": FONT,
      "font-weight": 700,
      "text-anchor": "middle",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      ...props,
    },
    drawing,
  );

/**
 * An arrow for buttons: the arrow characters differ from font to font, and some turn into emoji.
 * @param {number} degrees Clockwise from pointing right.
 */
export const arrowIcon = (degrees) =>
  h(
    "svg",
    { class: "icon", viewBox: "-12 -12 24 24", "aria-hidden": true },
    h("path", { d: "M-7 0H7M1-6 7 0 1 6", transform: `rotate(${degrees})` }),
  );
