// How time grows with the board and with the moves, and how well the limits hold.

import { readFileSync } from "node:fs";
import { replay2048, solve2048 } from "tileshark";
import * as raw from "../pkg/tileshark.js";
import { fail } from "../scripts/shell.js";
import { board2048 } from "./boards.js";

/** @import { Below } from "../js/random.js" */

const SIZES = [4, 8, 12, 16, 20, 24, 32];
const MOVES = [5, 8, 10, 12, 15, 20];
const LIMIT_MS = 3000;

/**
 * Milliseconds for one dense board, or Infinity past the limit.
 * @param {number} n
 * @param {number} maxMoves
 * @param {Below} below
 */
function time(n, maxMoves, below) {
  const flat = board2048("dense", n, below);
  const start = performance.now();
  try {
    const { answer, moves } = solve2048(flat, n, { maxMoves, timeLimitMs: LIMIT_MS });
    const elapsed = performance.now() - start;
    const end = replay2048(flat, n, moves).at(-1)?.flat ?? flat;
    return Math.max(...end) === answer ? elapsed : fail(`a line does not make its answer on ${flat}`);
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "TimeLimitError") throw error;
    return Infinity;
  }
}

/** @param {Below} below */
export function* growth(below) {
  yield ["Median ms", ...MOVES.map((moves) => `${moves} moves`)];
  for (const n of SIZES) {
    const medians = MOVES.map(
      (moves) => Array.from({ length: 5 }, () => time(n, moves, below)).sort((a, b) => a - b)[2],
    );
    yield [
      `${n}×${n}`,
      ...medians.map((ms) => (ms < Infinity ? ms : `over ${LIMIT_MS.toLocaleString("en")}`)),
    ];
  }
}

/**
 * Uses wasm-pack's own output, which exposes the memory.
 * @param {Below} below
 */
export function* limits(below) {
  const { memory } = raw.initSync({
    module: readFileSync(new URL("../pkg/tileshark_bg.wasm", import.meta.url)),
  });
  const megabytes = () => memory.buffer.byteLength / 1e6;
  yield ["Limit", "Measured"];
  yield ["Wasm memory at import, MB", megabytes()];
  raw.solve2048(board2048("dense", 20, below), 20, { maxMoves: 10 });
  yield ["After ten moves on 20×20, MB", megabytes()];
  const overruns = [20, 24, 28, 32].flatMap((n) =>
    [10, 100, 1000].map((timeLimitMs) => {
      const flat = board2048("dense", n, below);
      const start = performance.now();
      try {
        raw.solve2048(flat, n, { maxMoves: 30, timeLimitMs });
      } catch {
        // Running out of time is the point.
      }
      return performance.now() - start - timeLimitMs;
    }),
  );
  yield ["After thirty moves on 20×20 to 32×32, MB", megabytes()];
  yield ["Longest overrun of the time limit, ms", Math.max(...overruns)];
}
