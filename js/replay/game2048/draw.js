// Draws a 2048 board, for the screen and for files alike.

/** @import { Move } from "tileshark" */
/** @import { Child } from "../shapes.js" */
/** @import { Frame2048, Look } from "../types.js" */
import { range } from "../../lists.js";
import {
  backdrop,
  centre,
  EXTENT,
  GOLD,
  gap,
  label,
  round,
  SIDE,
  square,
  squares,
  stroke,
} from "../figure.js";
import { appearing, moving } from "../motion.js";
import { h } from "../shapes.js";

/** @type {Record<Move, number>} */
export const DEGREES = { right: 0, down: 90, left: 180, up: 270 };

/** From sand through coral to deep water, by exponent. The first six are pale. */
const FILLS =
  "#f1efe9 #fdf6e3 #fbe7b2 #fbcf7c #faae62 #f78e6b #cf4444 #b83471 #8d3ba0 #5f4bbd #2f62c0 #0c7490 #14785a #55701a #8a5a14".split(
    " ",
  );
const DARK_INK = "#2b2118";
const SMALLEST_FONT_PX = 9;
/** Above this size a single tile is easy to overlook. */
const CROWDED = 8;
/** The part of a step spent sliding; merged tiles pop in the rest. */
const SLIDING = 0.55;
const SWELL = 0.14;

/** @param {number} value */
export function tileColours(value) {
  // A board that a program printed may hold any number.
  const exponent = Math.floor(Math.log2(value));
  const fill = FILLS[exponent < 6 ? exponent : 6 + ((exponent - 6) % (FILLS.length - 6))];
  return { fill, ink: exponent < 6 ? DARK_INK : "#ffffff" };
}

/**
 * The number on a tile, as large as fits. Where that is too small to read, 2048 becomes 2K.
 * @param {number} value
 * @param {number} n
 * @param {number} pixels
 */
function lettering(value, n, pixels) {
  const side = SIDE / n - gap(n);
  /** @param {string} text */
  const fit = (text) => ({
    text,
    size: side * Math.min(0.36 + n / 70, 0.66, (1.25 + Math.min(n, 20) / 64) / text.length),
  });
  const full = fit(`${value}`);
  const unit = Math.floor(Math.log2(value) / 10);
  if (!unit || value % 1024 ** unit || (full.size * pixels) / EXTENT >= SMALLEST_FONT_PX) return full;
  return fit(value / 1024 ** unit + "KMG"[unit - 1]);
}

/** @type {(tiles: { cell: number }[]) => number[]} */
const cellsOf = (tiles) => tiles.map(({ cell }) => cell);

/**
 * Tiles of one value share one path, which keeps a large board quick to paint.
 * @param {{ cell: number, value: number }[]} tiles
 * @param {number} n
 * @param {number} pixels
 */
function tileLayer(tiles, n, pixels) {
  return [...groupBy(tiles, ({ value }) => value)]
    .sort(([a], [b]) => a - b)
    .map(([value, alike]) => {
      const { fill, ink } = tileColours(value);
      const { text, size } = lettering(value, n, pixels);
      const shapes = h("path", { d: squares(cellsOf(alike), n), fill });
      return h("g", {}, shapes, ...alike.map(({ cell }) => label(text, centre(cell, n), size, ink)));
    });
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} keyOf
 */
function groupBy(items, keyOf) {
  /** @type {Map<number, T[]>} */
  const groups = new Map(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return groups;
}

/**
 * The wall that the tiles slid towards, with an arrowhead pointing at it.
 * @param {Move} move
 * @param {string} colour
 */
const wall = (move, colour) =>
  h(
    "g",
    { transform: `rotate(${DEGREES[move]} ${SIDE / 2} ${SIDE / 2})` },
    stroke(`M${SIDE + 8} 30V${SIDE - 30}`, colour, 8),
    h("path", { d: `M${SIDE + 8} ${SIDE / 2 - 26}l16 26l-16 26z`, fill: colour }),
  );

/**
 * A ring and a star, so that the answer stands out by more than colour.
 * @param {number} cell
 * @param {number} n
 * @param {string} ink
 */
function crown(cell, n, ink) {
  const { x, y } = centre(cell, n);
  const corner = (SIDE / n) * (n > CROWDED ? 0.6 : 0.3);
  const width = Math.min(12, 4 + 30 / n);
  const star = h("path", {
    d: "M0-10 2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4Z",
    transform: `translate(${round(x + corner)} ${round(y - corner)}) scale(${round(0.9 + 7 / n)})`,
    fill: GOLD,
    stroke: DARK_INK,
    "stroke-width": 1.2,
  });
  const ring = square(cell, n, n > CROWDED ? width : 0);
  return [stroke(ring, ink, width * 1.6), stroke(ring, GOLD, width), star];
}

/**
 * Rings tiles that will end up in the answer.
 * @param {number[]} cells
 * @param {number} n
 * @returns {Child[]}
 */
function rings(cells, n) {
  const [outlines, width] = [squares(cells, n), 2 + 40 / n];
  if (!outlines) return [];
  return [stroke(outlines, DARK_INK, width * 2), stroke(outlines, GOLD, width, { class: "in-answer" })];
}

/**
 * What stands out once the tiles are at rest: the new ones, and the answer.
 * @param {Frame2048} frame
 * @param {number[]} merged
 * @param {Look<Frame2048>} look
 * @returns {Child[]}
 */
function marksOn({ flat, n, step }, merged, { palette, answer }) {
  const winners = range(n * n).filter((cell) => flat[cell] && flat[cell] === answer);
  const veil = `M0 0H${SIDE}V${SIDE}H0z${squares(winners, n)}`;
  return [
    merged.length > 0 && stroke(squares(merged, n), palette.ink, Math.min(4, 1.5 + 14 / n), { opacity: 0.6 }),
    n > CROWDED &&
      step &&
      winners.length > 0 &&
      h("path", { d: veil, fill: palette.frame, "fill-rule": "evenodd", opacity: 0.35 }),
    ...winners.flatMap((cell) => crown(cell, n, palette.ink)),
  ];
}

/** @typedef {{ cell: number, value: number, origin: number }} Slide */

/**
 * Tiles that travel equally far move as one group: at most `n` animations, however many tiles.
 * @param {Slide[]} slides
 * @param {number} n
 * @param {(group: Slide[]) => Child[]} draw
 */
const sliding = (slides, n, draw) =>
  [...groupBy(slides, ({ cell, origin }) => origin - cell).values()].map((group) => {
    const [from, to] = [centre(group[0].origin, n), centre(group[0].cell, n)];
    const start = { at: 0, x: from.x - to.x, y: from.y - to.y, eased: true };
    return moving([start, { at: SLIDING }], draw(group));
  });

/**
 * A new tile swells about its centre for a moment.
 * @param {{ cell: number, value: number }} tile
 * @param {number} n
 * @param {number} pixels
 */
function popping(tile, n, pixels) {
  const { x, y } = centre(tile.cell, n);
  const swollen = { at: (1 + SLIDING) / 2, x: -SWELL * x, y: -SWELL * y, scale: 1 + SWELL };
  return moving([{ at: 0 }, { at: SLIDING }, swollen], tileLayer([tile], n, pixels));
}

/**
 * @param {Frame2048} frame
 * @param {Look<Frame2048>} look
 * @returns {Child[]}
 */
export function drawTiles(frame, look) {
  const { flat, n, step, played, path, goal } = frame;
  const { palette, pixels, answer, from } = look;
  const tiles = range(n * n).flatMap((cell) => (flat[cell] ? { cell, value: flat[cell] } : []));
  const merged = new Set(step?.slides.flatMap(({ to, merged }) => (merged ? to : [])));
  const made = tiles.filter(({ cell }) => merged.has(cell));
  const marks = marksOn(frame, cellsOf(made), look);
  const inAnswer = new Set(n > CROWDED && goal?.value === answer ? goal?.cells : []);
  /** @param {Slide[]} slides */
  const slidingTiles = (slides) => sliding(slides, n, (group) => tileLayer(group, n, pixels));
  /** @param {Slide[]} slides */
  const slidingRings = (slides) =>
    sliding(
      slides.filter(({ cell }) => inAnswer.has(cell)),
      n,
      (group) => rings(cellsOf(group), n),
    );
  /** @param {Child[]} layers */
  const scene = (...layers) => [
    backdrop(n, palette),
    h("g", {}, layers),
    step && wall(step.move, palette.accent),
  ];

  if (from?.step && `${from.path.slice(0, -1)}` === `${path}`) {
    const back = from.step.slides.map(({ from, to }) => ({ cell: from, value: flat[from], origin: to }));
    return scene(...slidingTiles(back), ...slidingRings(back), moving(appearing(SLIDING), marks));
  }
  if (!step || from?.played !== played - 1) {
    return scene(...tileLayer(tiles, n, pixels), ...rings([...inAnswer], n), ...marks);
  }

  // Both halves of a pair slide in with their old value, and the new tile then covers them.
  const halves = step.slides.map(({ from, to, merged }) => ({
    cell: to,
    value: flat[to] / (merged ? 2 : 1),
    origin: from,
  }));
  // On a large board a swelling tile is too small to see, and hundreds of them would cost frames.
  const covers = n > CROWDED ? tileLayer(made, n, pixels) : made.map((tile) => popping(tile, n, pixels));
  const late = appearing(SLIDING, SLIDING + 0.1);
  return scene(...slidingTiles(halves), moving(late, covers), ...slidingRings(halves), moving(late, marks));
}
