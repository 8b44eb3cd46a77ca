// Draws the sea, for the screen and for files alike.

/** @import { Pose } from "../motion.js" */
/** @import { Child } from "../shapes.js" */
/** @import { FrameShark, Look, Sea } from "../types.js" */
import { range } from "../../lists.js";
import { backdrop, centre, label, squares } from "../figure.js";
import { appearing, moving } from "../motion.js";
import { h } from "../shapes.js";
import { FISH_INK, fishArt, fishColours, pointer, sharkArt } from "./art.js";
import { degrees, heading } from "./compass.js";
import { blockedMarks, marksOn, tally } from "./marks.js";

const SHARK = 0;
/** The part of a step spent turning, when a fish must turn before it swims. */
const TURNING = 0.45;
/** The part of a step before the shark bites. */
const LUNGING = 0.7;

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
 * @param {FrameShark} frame
 * @param {Look<FrameShark>} look
 * @param {{ travel?: Pose[], turn?: Pose[] }} [motions]
 */
function drawCreature({ who, cell, direction }, { step }, { palette, pixels }, { travel, turn } = {}) {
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
  const blocked = step?.kind === "swim" && step.fish === who && blockedMarks(step, palette);
  return h("g", { transform: `translate(${x} ${y})` }, moving(travel, moving(turn, body), number, blocked));
}

/**
 * How a creature gets here from where it was in the last frame.
 * @param {Creature} now
 * @param {Creature | undefined} before
 * @param {FrameShark} frame
 * @param {FrameShark} from
 */
function motionsOf(now, before, { index, step }, from) {
  if (!before) return { travel: [{ at: 0, opacity: 0 }] };
  const [a, b] = [centre(before.cell, 4), centre(now.cell, 4)];
  const start = { at: 0, x: a.x - b.x, y: a.y - b.y, eased: true };
  const waits = index > from.index && step?.kind === "swim" && step.blocked.length > 0;

  // A fish turns counter-clockwise, even the long way round, and then swims. The shark bites first.
  const eighths = (now.direction - before.direction + 8) % 8;
  const clockwise = now.who === SHARK || index === from.index ? eighths > 4 : index < from.index;
  const turned = { at: 0, turn: 45 * (clockwise ? eighths - 8 : eighths) };
  const middle = now.who === SHARK ? { ...turned, at: LUNGING } : { at: TURNING };
  return {
    travel: before.cell === now.cell ? undefined : [start, { ...start, at: waits ? TURNING : 0 }],
    turn: eighths ? [turned, middle] : undefined,
  };
}

/**
 * @param {FrameShark} frame
 * @param {Look<FrameShark>} look
 */
function drawCreatures(frame, look) {
  const { from } = look;
  const present = creaturesOf(frame);
  if (!from) return present.map((creature) => drawCreature(creature, frame, look));
  const earlier = creaturesOf(from);
  const gone = earlier
    .filter(({ who }) => !present.some((creature) => creature.who === who))
    .map((creature) => drawCreature(creature, frame, look));
  return [
    { ...h("g", { opacity: 0 }, gone), keyframes: [{ at: 0 }, { at: 0.5 }, { at: 1, opacity: 0 }] },
    ...present.map((now) => {
      const before = earlier.find(({ who }) => who === now.who);
      return drawCreature(now, frame, look, motionsOf(now, before, frame, from));
    }),
  ];
}

/**
 * @param {FrameShark} frame
 * @param {Look<FrameShark>} look
 * @returns {Child[]}
 */
export function drawSea(frame, look) {
  const { palette, from } = look;
  const { lit, under, over } = marksOn(frame, palette);
  const sharkMoved = from && frame.shark?.cell !== from.shark?.cell;
  return [
    backdrop(4, palette),
    h("g", { fill: palette.lit }, lit.length > 0 && h("path", { d: squares(lit, 4) }), under),
    h("g", {}, drawCreatures(frame, look)),
    moving(sharkMoved ? appearing(LUNGING) : undefined, tally(frame, palette)),
    h("g", {}, over),
  ];
}
