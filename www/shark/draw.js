// Draws the sea, for the screen and for files alike.

/** @import { SwimStep } from "tileshark" */
/** @import { Child, Props } from "../dom.js" */
/** @import { Palette } from "../figure.js" */
/** @import { Look } from "../types.js" */
/** @import { FrameShark, Sea } from "./puzzle.js" */
import { range } from "../../js/lists.js";
import { h } from "../dom.js";
import { animated, backdrop, centre, label, SIDE, square, squares, stroke } from "../figure.js";
import { FISH_INK, fishArt, fishColours, pointer, sharkArt } from "./art.js";
import { cellsAhead, degrees, heading } from "./compass.js";

const HALF_CELL = SIDE / 8;
const SHARK = 0;
/** The part of a step spent turning, when a fish must turn before it swims. */
const TURNING = 0.45;

/** @typedef {{ who: number, cell: number, direction: number }} Creature `who` is a fish, or SHARK. */

/** @type {(sea: Sea) => Creature[]} */
const creaturesOf = ({ cells, shark }) => [
  ...range(16).flatMap((cell) =>
    cells[2 * cell] ? { who: cells[2 * cell], cell, direction: cells[2 * cell + 1] } : [],
  ),
  ...(shark ? [{ who: SHARK, ...shark }] : []),
];

/**
 * @param {Creature} creature
 * @param {Look<FrameShark>} look
 * @param {{ travel?: Props, turn?: Props }} [motions]
 */
function drawCreature({ who, cell, direction }, { palette, pixels }, { travel, turn } = {}) {
  const { x, y } = centre(cell, 4);
  const flipped = heading(direction).dx < 0;
  const art =
    who === SHARK
      ? [sharkArt(palette.shark, palette.paper, flipped)]
      : [fishArt(who, flipped), pointer(palette.ink)];
  // A grid that a program printed may leave the directions out.
  const body = direction
    ? h("g", { transform: `rotate(${degrees(direction)})` }, art)
    : h("circle", { r: 62, fill: fishColours(who)[0] });
  const number = who !== SHARK && label(who, { x: 0, y: 0 }, pixels < 300 ? 72 : 56, FISH_INK);
  return h("g", { transform: `translate(${x} ${y})` }, h("g", travel, h("g", turn, body), number));
}

/**
 * How a creature gets here from where it was in the last frame.
 * @param {Creature} now
 * @param {Creature | undefined} before
 * @param {FrameShark} frame
 * @param {{ from: FrameShark, ms: number }} motion
 */
function motionsOf(now, before, { index, step }, { from, ms }) {
  if (!before) return { travel: animated([{ opacity: 0 }, { opacity: 1 }], ms) };
  const [a, b] = [centre(before.cell, 4), centre(now.cell, 4)];
  const start = { transform: `translate(${a.x - b.x}px, ${a.y - b.y}px)`, easing: "ease-in-out" };
  const waits = index > from.index && step?.kind === "swim" && step.blocked.length > 0;
  const travel = [start, { ...start, offset: waits ? TURNING : 0 }, { transform: "none" }];

  // A fish turns counter-clockwise, even the long way round, and then swims. The shark bites first.
  const eighths = (now.direction - before.direction + 8) % 8;
  const clockwise = now.who === SHARK || index === from.index ? eighths > 4 : index < from.index;
  const turned = { transform: `rotate(${45 * (clockwise ? eighths - 8 : eighths)}deg)` };
  const straight = { transform: "rotate(0deg)" };
  const middle = now.who === SHARK ? { ...turned, offset: 0.7 } : { ...straight, offset: TURNING };
  return {
    travel: before.cell === now.cell ? undefined : animated(travel, ms),
    turn: eighths ? animated([turned, middle, straight], ms) : undefined,
  };
}

/**
 * @param {FrameShark} frame
 * @param {Look<FrameShark>} look
 */
function drawCreatures(frame, look) {
  const { motion } = look;
  const present = creaturesOf(frame);
  if (!motion) return present.map((creature) => drawCreature(creature, look));
  const earlier = creaturesOf(motion.from);
  const gone = earlier.filter(({ who }) => !present.some((creature) => creature.who === who));
  const fading = animated([{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }], motion.ms);
  return [
    h(
      "g",
      { opacity: 0, ...fading },
      gone.map((creature) => drawCreature(creature, look)),
    ),
    ...present.map((now) => {
      const before = earlier.find(({ who }) => who === now.who);
      return drawCreature(now, look, motionsOf(now, before, frame, motion));
    }),
  ];
}

/**
 * A round sign on the edge of a cell.
 * @param {{ cell: number, direction: number }} place
 * @param {string} symbol Path data.
 * @param {string} fill
 * @param {Palette} palette
 */
function sign({ cell, direction }, symbol, fill, { paper }, radius = 21) {
  const { x, y } = centre(cell, 4);
  const { dx, dy } = heading(direction);
  return h(
    "g",
    { transform: `translate(${x + dx * HALF_CELL} ${y + dy * HALF_CELL}) rotate(${degrees(direction)})` },
    h("circle", { r: radius, fill, stroke: paper, "stroke-width": 4 }),
    stroke(symbol, paper, 5),
  );
}

/**
 * A no-entry sign, its bar across the way, and a dotted line to it.
 * @param {{ cell: number, direction: number }} place
 * @param {Palette} palette
 */
function refusal(place, palette) {
  const { x, y } = centre(place.cell, 4);
  const { dx, dy } = heading(place.direction);
  const d = `M${x} ${y}l${dx * HALF_CELL} ${dy * HALF_CELL}`;
  return {
    under: stroke(d, palette.alarm, 7, { "stroke-dasharray": "1 14" }),
    over: sign(place, "M0-11V11", palette.alarm, palette),
  };
}

/**
 * @param {SwimStep} step
 * @param {Palette} palette
 */
function swimMarks({ from, to, cells, blocked, swappedWith }, palette) {
  const refusals = blocked.map(({ direction }) => refusal({ cell: from, direction }, palette));
  const arrow = swappedWith ? "M-13-8H13l-7-7M13 8H-13l7 7" : "M-14 0H14M4-10 14 0 4 10";
  return {
    lit: [from, to],
    under: [...refusals.map(({ under }) => under), stroke(square(to, 4), palette.accent, 8)],
    over: [
      ...refusals.map(({ over }) => over),
      sign({ cell: from, direction: cells[2 * to + 1] }, arrow, palette.accent, palette, 28),
    ],
  };
}

/**
 * What explains a step: the cells to light, and what to draw under the fish and over them.
 * @param {FrameShark} frame
 * @param {Palette} palette
 * @returns {{ lit: number[], under: Child[], over: Child[] }}
 */
function marks({ step, shark, prey }, palette) {
  if (step?.kind === "swim") return swimMarks(step, palette);
  if (!shark) return { lit: [], under: [], over: [] };
  /** @param {number[]} cells */
  const trail = (...cells) => {
    const points = cells.map((cell) => Object.values(centre(cell, 4)));
    return stroke(`M${points.join("L")}`, palette.accent, 9, { "stroke-dasharray": "1 20" });
  };
  if (step) return { lit: [step.to], under: [step.from !== null && trail(step.from, step.to)], over: [] };
  if (!prey) return { lit: [], under: [], over: [] };

  const sight = [shark.cell, ...cellsAhead(shark)];
  const rings = prey.map(({ cell }) => stroke(square(cell, 4), palette.accent, 8));
  const wall = prey.length ? undefined : refusal({ ...shark, cell: sight[sight.length - 1] }, palette);
  return { lit: sight, under: [trail(...sight), ...rings, wall?.under], over: [wall?.over] };
}

/**
 * The sum eaten, in a corner of the shark's cell that the shark leaves free.
 * @param {FrameShark} frame
 * @param {Palette} palette
 */
function tally({ shark, value }, palette) {
  if (!shark) return undefined;
  const { x, y } = centre(shark.cell, 4);
  const { dx, dy } = heading(shark.direction);
  const at = { x: x + (dx * dy > 0 ? -70 : 70), y: y + 94 };
  const pill = h("rect", { x: at.x - 44, y: at.y - 19, width: 88, height: 38, rx: 19, fill: palette.ink });
  return h("g", {}, pill, label(`Σ ${value}`, at, 28, palette.paper));
}

/**
 * @param {FrameShark} frame
 * @param {Look<FrameShark>} look
 * @returns {Child[]}
 */
export function drawSea(frame, look) {
  const { palette, motion } = look;
  const { lit, under, over } = marks(frame, palette);
  const late = motion && animated([{ opacity: 0 }, { opacity: 0, offset: 0.7 }, { opacity: 1 }], motion.ms);
  const sharkMoved = frame.shark?.cell !== motion?.from.shark?.cell;
  return [
    backdrop(4, palette),
    h("g", { fill: palette.lit }, lit.length > 0 && h("path", { d: squares(lit, 4) }), under),
    h("g", {}, drawCreatures(frame, look)),
    h("g", sharkMoved ? late : {}, tally(frame, palette)),
    h("g", {}, over),
  ];
}
