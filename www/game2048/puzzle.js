// 2048, in the shape that the rest of the page knows.

/** @import { Move } from "tileshark" */
/** @import { Board2048 } from "../../js/link.js" */
/** @import { Frame2048 } from "../../js/replay/types.js" */
/** @import { Puzzle } from "../types.js" */
import { parse2048, print2048, solve2048 } from "../../dist/tileshark.js";
import { arrowIcon } from "../../js/replay/figure.js";
import { DEGREES } from "../../js/replay/game2048/draw.js";
import { tilesReplay } from "../../js/replay/game2048/frames.js";
import { SAMPLES_2048 } from "../../js/samples.js";
import { below, liveliest } from "../random.js";
import { words } from "../words/index.js";
import { choices } from "./choices.js";
import { search } from "./search.js";

/** @type {Puzzle<Board2048, Frame2048, Move>} */
export const game2048 = {
  ...tilesReplay,
  id: "2048",
  samples: SAMPLES_2048,
  parse: (text, current) => ({ puzzle: "2048", maxMoves: current?.maxMoves ?? 5, ...parse2048(text) }),
  clear: (board) => ({ ...board, flat: Array(board.n ** 2).fill(0) }),
  solve: search,
  choices,
  moveName: (move) => words().moves[move],
  moveIcon: (move) => arrowIcon(DEGREES[move]),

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
};
