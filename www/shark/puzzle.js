// Teenage Shark, in the shape that the rest of the page knows. Its search takes microseconds, so it
// needs no worker.

/** @import { EatStep, Hunt, Numbers, SharkState, SwimStep } from "tileshark" */
/** @import { BoardShark } from "../../js/link.js" */
/** @import { Frame, Puzzle } from "../types.js" */
import { exploreShark, parseShark, printShark, replayShark, solveShark } from "../../dist/tileshark.js";
import { range } from "../../js/lists.js";
import { randomSea } from "../../js/random.js";
import { SAMPLES_SHARK } from "../../js/samples.js";
import { ARROWS, seaText } from "../../js/steps-text.js";
import { h, memo } from "../dom.js";
import { below, liveliest } from "../random.js";
import { words } from "../words/index.js";
import { fishColours } from "./art.js";
import { cellsAhead } from "./compass.js";
import { drawSea } from "./draw.js";

/**
 * The start has neither `step` nor `prey`. The shark's look ahead, once all have swum, has `prey`.
 * @typedef {{ cells: Numbers, shark?: SharkState["shark"] }} Sea
 * @typedef {Frame & Sea & { index: number, next: Hunt[], step?: EatStep | SwimStep, prey?: Hunt[] }} FrameShark
 */

/** @returns {BoardShark} */
const boardOf = (/** @type {Numbers} */ cells) => ({ puzzle: "shark", cells });

export const huntsOn = memo((/** @type {BoardShark} */ { cells }) => exploreShark(cells));

/**
 * The fish to eat after a bite, to make the most of it.
 * @param {Hunt} hunt
 * @returns {number[]}
 */
export function bestAfter({ next, best }) {
  const bite = next.find((each) => each.best === best);
  return bite ? [bite.fish, ...bestAfter(bite)] : [];
}

/** @type {Puzzle<BoardShark, FrameShark, number>} */
export const shark = {
  id: "shark",
  samples: SAMPLES_SHARK,
  size: () => 4,
  parse: (text) => boardOf(parseShark(text)),
  print: ({ cells }) => printShark(cells),
  // No cell may be empty, so a clear sea is the fish in order, all facing up.
  clear: () => boardOf(range(16).flatMap((cell) => [cell + 1, 1])),
  random: () =>
    boardOf(
      liveliest(
        () => randomSea(below),
        (cells) => solveShark(cells).eaten.length,
        4,
      ),
    ),
  draw: drawSea,
  moveName: (fish) => words().fish(fish),
  moveIcon: (fish) => h("i", { class: "disc", style: `background:${fishColours(fish)[0]}` }, fish),
  text: seaText,

  solve({ cells }, report) {
    const { answer, eaten } = solveShark(cells);
    report({ status: "proven", answer, line: eaten });
  },

  frames(board, line) {
    let next = [huntsOn(board)];
    let played = 0;
    /** @type {Omit<FrameShark, "index">[]} */
    const frames = [{ cells: board.cells, value: 0, played, next }];
    const steps = line.length ? replayShark(board.cells, line) : [];
    for (const [i, step] of steps.entries()) {
      if (step.kind === "eat") {
        next = next.find(({ fish }) => fish === step.fish)?.next ?? [];
        played++;
      }
      const sea = { cells: step.cells, shark: step.shark, value: step.score, played, next };
      frames.push({ ...sea, step, minor: step.kind === "swim" });
      if (steps[i + 1]?.kind !== "swim") frames.push({ ...sea, prey: next });
    }
    return frames.map((frame, index) => ({ ...frame, index }));
  },

  choices: (_board, { next }) =>
    next.map((hunt) => ({
      move: hunt.fish,
      outlook: { status: "proven", answer: hunt.best, line: bestAfter(hunt) },
    })),

  caption({ step, shark, prey = [], value }) {
    if (!shark) return words().seaStart;
    const arrow = ARROWS[shark.direction - 1];
    if (step?.kind === "eat") return words().eats(step.fish, step.from === null, arrow, value);
    if (step) {
      const obstacles = [...new Set(step.blocked.map(({ by }) => by))];
      return words().swims(step.fish, obstacles, ARROWS[step.cells[2 * step.to + 1] - 1], step.swappedWith);
    }
    if (prey.length)
      return words().looks(
        arrow,
        prey.map(({ fish }) => fish),
      );
    return words().goesHome(arrow, cellsAhead(shark).length === 0, value);
  },

  describe({ cells, shark }, cell) {
    const { empty, directions, theShark, fish } = words();
    if (cell === shark?.cell) return `${theShark}, ${directions[shark.direction - 1]}`;
    if (!cells[2 * cell]) return empty;
    // A grid that a program printed may leave the directions out.
    return [fish(cells[2 * cell]), directions[cells[2 * cell + 1] - 1]].filter(Boolean).join(", ");
  },
};
