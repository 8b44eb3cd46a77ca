// The frames of a 2048 line: the start, then one for each move.

/** @import { Move } from "tileshark" */
/** @import { Board2048 } from "../../link.js" */
/** @import { Frame2048, PuzzleReplay } from "../types.js" */
import { range } from "../../lists.js";
import { tilesText } from "../../steps-text.js";
import { drawTiles } from "./draw.js";

/**
 * Follows the largest tiles of the last frame back through the slides that made them.
 * @param {Frame2048[]} frames
 */
function traceGoal(frames) {
  const { flat, value } = frames[frames.length - 1];
  let cells = range(flat.length).filter((cell) => flat[cell] === value);
  for (const frame of frames.toReversed()) {
    frame.goal = { value, cells };
    const targets = new Set(cells);
    cells = frame.step?.slides.flatMap(({ from, to }) => (targets.has(to) ? from : [])) ?? [];
  }
}

/** @type {PuzzleReplay<Board2048, Frame2048, Move>} */
export const tilesReplay = {
  size: ({ n }) => n,
  draw: drawTiles,
  describe: ({ flat }, cell, words) => `${flat[cell] || words.empty}`,
  text: ({ flat, n }) => tilesText(flat, n),

  frames(solver, { flat: start, n }, line) {
    const frames = [undefined, ...solver.replay2048(start, n, line)].map((step, played) => {
      const flat = step?.flat ?? start;
      return { flat, n, step, played, path: line.slice(0, played), value: Math.max(...flat) };
    });
    if (frames[0].value < frames[line.length].value) traceGoal(frames);
    return frames;
  },

  caption({ step, played, value }, words, answer) {
    if (!step) return words.tilesStart(value, value === answer);
    const pairs = step.slides.filter(({ merged }) => merged).length / 2;
    const moved = step.slides.some(({ from, to }) => from !== to);
    return words.tilesMove({ played, move: step.move, moved, pairs, value, isAnswer: value === answer });
  },
};
