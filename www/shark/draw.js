// Draws the sea, for the screen and for files alike.

/** @import { SwimStep } from "tileshark" */
/** @import { Child } from "../dom.js" */
/** @import { Palette } from "../figure.js" */
/** @import { Look } from "../types.js" */
/** @import { FrameShark, Sea } from "./puzzle.js" */
import { h, range } from "../dom.js";
import { animated, backdrop, centre, label, SIDE, square, stroke } from "../figure.js";
import { FISH_INK, fishArt, pointer, sharkArt } from "./art.js";
import { cellsAhead, degrees, heading } from "./compass.js";

const HALF_CELL = SIDE / 8;
const SHARK = 0;
/** The part of a step spent turning, when a fish must turn before it swims. */
const TURNING = 0.45;

/**
 * @param {Sea} sea
 * @param {number} who A fish, or SHARK.
 */
function find({ cells, shark }, who) {
  if (who === SHARK) return shark;
  const cell = range(16).find((cell) => cells[2 * cell] === who);
  return cell === undefined ? undefined : { cell, direction: cells[2 * cell + 1] };
}

/**
 * One fish or the shark, travelling from where it was in the last frame.
 * @param {number} who
 * @param {FrameShark} frame
 * @param {Look<FrameShark>} look
 */
function creature(who, frame, { palette, motion }) {
  const [now, before] = [find(frame, who), motion && find(motion.from, who)];
  const place = now ?? before;
  if (!place) return h("g");
  const { x, y } = centre(place.cell, 4);
  const angle = degrees(place.direction);
  const flipped = heading(place.direction).dx < 0;

  let travel = {};
  let turn = {};
  if (motion && !(now && before)) {
    travel = animated(
      now ? [{ opacity: 0 }, { opacity: 1 }] : [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }],
      motion.ms,
    );
  } else if (motion && before) {
    const { step } = frame;
    const forwards = frame.index > motion.from.index;
    const from = centre(before.cell, 4);
    const start = { transform: `translate(${from.x - x}px, ${from.y - y}px)`, easing: "ease-in-out" };
    const waits = forwards && step?.kind === "swim" && step.blocked.length > 0;
    if (before.cell !== place.cell) {
      travel = animated([start, { ...start, offset: waits ? TURNING : 0 }, { transform: "none" }], motion.ms);
    }
    // A fish turns counter-clockwise, even the long way round, and then swims. The shark bites first.
    const eighths = (place.direction - before.direction + 8) % 8;
    const clockwise = who === SHARK || frame.index === motion.from.index ? eighths > 4 : !forwards;
    const turned = { transform: `rotate(${45 * (clockwise ? eighths - 8 : eighths)}deg)` };
    const straight = { transform: "rotate(0deg)" };
    const middle = who === SHARK ? { ...turned, offset: 0.7 } : { ...straight, offset: TURNING };
    if (eighths) turn = animated([turned, middle, straight], motion.ms);
  }

  const art =
    who === SHARK
      ? [sharkArt(palette.shark, palette.paper, flipped)]
      : [fishArt(who, flipped), pointer(palette.ink)];
  const body = h("g", turn, h("g", { transform: `rotate(${angle})` }, art));
  const number = who !== SHARK && label(who, { x: 0, y: 0 }, 54, FISH_INK);
  return h(
    "g",
    { transform: `translate(${x} ${y})` },
    h("g", { opacity: now ? undefined : 0, ...travel }, body, number),
  );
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
  if (!shark || !value) return undefined;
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
    h(
      "g",
      { fill: palette.lit },
      lit.length > 0 && h("path", { d: lit.map((cell) => square(cell, 4)).join("") }),
      under,
    ),
    h("g", {}, ...range(16).map((i) => creature(i + 1, frame, look)), creature(SHARK, frame, look)),
    h("g", sharkMoved ? late : {}, tally(frame, palette)),
    h("g", {}, over),
  ];
}
