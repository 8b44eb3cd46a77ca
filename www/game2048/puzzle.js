// 2048, in the shape that the rest of the page knows.

/** @import { Move, Numbers, Step2048 } from "tileshark" */
/** @import { Board2048 } from "../../js/link.js" */
/** @import { Frame, Puzzle } from "../types.js" */
import { parse2048, print2048, replay2048, solve2048 } from "../../dist/tileshark.js";
import { SAMPLES_2048 } from "../../js/samples.js";
import { tilesText } from "../../js/steps-text.js";
import { arrowIcon } from "../figure.js";
import { below, liveliest } from "../random.js";
import { words } from "../words/index.js";
import { choices } from "./choices.js";
import { DEGREES, drawTiles } from "./draw.js";
import { search } from "./search.js";

/** @typedef {Frame & { flat: Numbers, n: number, path: readonly Move[], step?: Step2048 }} Frame2048 */

/** @type {Puzzle<Board2048, Frame2048, Move>} */
export const game2048 = {
  id: "2048",
  samples: SAMPLES_2048,
  size: ({ n }) => n,
  parse: (text, current) => ({ puzzle: "2048", maxMoves: current?.maxMoves ?? 5, ...parse2048(text) }),
  clear: (board) => ({ ...board, flat: Array(board.n ** 2).fill(0) }),
  solve: search,
  choices,
  draw: drawTiles,
  moveName: (move) => words().moves[move],
  moveIcon: (move) => arrowIcon(DEGREES[move]),
  describe: ({ flat }, cell) => `${flat[cell] || words().empty}`,
  text: ({ flat, n }) => tilesText(flat, n),

  print({ flat, n, maxMoves }) {
    // The text leaves the move limit out, so the solver checks it, on a board that takes no time.
    solve2048([0], 1, { maxMoves });
    return print2048(flat, n);
  },

  random(board) {
    const { n } = board;
    const kinds = Math.min(10, 2 + Math.ceil(n / 2));
    const deal = () => Array.from({ length: n * n }, () => (below(5) || n < 3 ? 2 << below(kinds) : 0));
    // Three moves tell a dull board from a lively one, and are quick at any size.
    const flat = liveliest(deal, (flat) => solve2048(flat, n, { maxMoves: 3 }).moves.length, 3);
    return { ...board, flat };
  },

  frames: ({ flat: start, n }, line) =>
    [undefined, ...replay2048(start, n, line)].map((step, played) => {
      const flat = step?.flat ?? start;
      return { flat, n, step, played, path: line.slice(0, played), value: Math.max(...flat) };
    }),

  caption({ step, played, value }, answer) {
    if (!step) return words().tilesStart(value, value === answer);
    const pairs = step.slides.filter(({ merged }) => merged).length / 2;
    const moved = step.slides.some(({ from, to }) => from !== to);
    return words().tilesMove({ played, move: step.move, moved, pairs, value, isAnswer: value === answer });
  },
};
