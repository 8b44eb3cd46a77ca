// Boards for checking a Teenage Shark program.

import {
  diagnoseShark,
  exploreShark,
  mistakesShark,
  parseShark,
  predictShark,
  printShark,
  solveShark,
} from "../../dist/tileshark.js";
import { bestOf, randomSea } from "../random.js";
import { SAMPLES_SHARK } from "../samples.js";
import { RARE_SHARK } from "./rare-boards.js";

/** @import { Hunt } from "tileshark" */
/** @import { Below } from "../random.js" */
/** @import { Puzzle } from "./types.js" */

/** Boards of one simplicity that shrinking tries before it settles for less. */
const TRIES = 16;

/** @type {(hunt: Hunt) => number} */
const countBites = (hunt) => hunt.next.reduce((sum, next) => sum + countBites(next), 1);

/** @type {(cells: Uint32Array) => number} */
const bites = (cells) => countBites(exploreShark(cells));

/**
 * The shark starts facing ↓, ↘ or →; any other way it goes home at once.
 * @param {Below} below
 */
const draw = (below) => randomSea(below).with(1, 5 + below(3));

/**
 * The board with one fish turned, or two exchanged. Such a board often fails in the same way.
 * @param {Uint32Array} cells
 * @param {Below} below
 */
export function nudge(cells, below) {
  const [a, b] = [2 * below(16), 2 * below(16)];
  return below(2) ? cells.with(a + 1, 1 + below(8)) : cells.with(a, cells[b]).with(b, cells[a]);
}

/** @type {(from: number, to: number) => string} */
const arrow = (from, to) =>
  "↖↑↗← →↙↓↘"[4 + 3 * Math.sign((to >> 2) - (from >> 2)) + Math.sign((to % 4) - (from % 4))];

/**
 * The directions that the shark takes in every best way to go on from this bite.
 * @param {Hunt} hunt
 * @returns {string[]}
 */
function neededDirections({ cell, best, next }) {
  const ways = next
    .filter((bite) => bite.best === best)
    .map((bite) => [arrow(cell, bite.cell), ...neededDirections(bite)]);
  return [...new Set(ways[0])].filter((direction) => ways.every((way) => way.includes(direction)));
}

/** @returns {Puzzle} */
export function shark() {
  const mistakes = mistakesShark();
  return {
    name: "shark",
    defaultCases: 500,
    samples: SAMPLES_SHARK,
    mistakes,
    rare: Object.values(RARE_SHARK),
    edges: (below) =>
      [draw(below).map((value, i) => (i % 2 ? 6 : value)), bestOf(1000, () => draw(below), bites)].map(
        printShark,
      ),
    random: (below) => printShark(bestOf(1 + below(4), () => draw(below), bites)),
    /** Simpler means fewer bites in the whole tree of hunts. */
    *simpler(text, below) {
      const cells = parseShark(text);
      const traps = mistakes.flatMap((mistake) => mistake.traps.map(parseShark));
      const boards = [
        ...traps,
        ...Array.from({ length: 400 }, (_, i) => (i < 300 ? nudge(cells, below) : draw(below))),
      ];
      const counts = boards.map(bites);
      const own = bites(cells);
      for (let count = 1; count < own; count++) {
        yield* boards
          .filter((_, i) => counts[i] === count)
          .slice(0, TRIES)
          .map(printShark);
      }
    },
    turned: () => [],
    neededDirections: (text) => neededDirections(exploreShark(parseShark(text))),
    solve(text) {
      const { answer, eaten } = solveShark(parseShark(text));
      return { answer, line: eaten };
    },
    size: () => 4,
    read: (text) => printShark(parseShark(text)),
    position: (text) => ({ puzzle: "shark", cells: parseShark(text) }),
    predict: (text) => predictShark(parseShark(text)),
    diagnose: (runs) =>
      diagnoseShark(runs.map(({ board, answer }) => ({ cells: parseShark(board), answer }))),
  };
}
