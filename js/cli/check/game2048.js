// Boards for checking a 2048 program: 1×1 to 20×20, with at least one tile, each from 2 to 1024.

import { diagnose2048, mistakes2048, parse2048, print2048, solve2048 } from "tileshark";
import { writeLink } from "../../link.js";
import { range } from "../../lists.js";
import { bestOf } from "../../random.js";
import { SAMPLES_2048 } from "../../samples.js";
import { words } from "../words.js";

/** @import { Below } from "../../random.js" */
/** @import { Puzzle } from "./types.js" */

/** @type {(n: number, tile: (cell: number) => number) => string} */
const board = (n, tile) => print2048(range(n * n).map(tile), n);

/**
 * Few kinds of tile make many merges, and so long lines.
 * @param {Below} below
 * @param {number} n
 */
function draw(below, n) {
  const [kinds, filled, sure] = [1 + below(n > 6 ? 10 : 5), 3 + below(8), below(n * n)];
  const lowest = below(3) ? 0 : below(11 - kinds);
  return board(n, (cell) => (cell === sure || below(8) < filled ? 2 << (lowest + below(kinds)) : 0));
}

/**
 * Smaller first, then fewer tiles, then lower ones.
 * @param {number[]} flat
 * @param {number} n
 */
function* simplerTiles(flat, n) {
  /** @type {(rows: number[], columns: number[]) => number[]} */
  const keep = (rows, columns) => rows.flatMap((row) => columns.map((column) => flat[row * n + column]));
  const halves = n > 4 ? [range(n >> 1), range(n).slice(-(n >> 1))] : [];
  const butOne = (n > 5 ? [n - 1, n >> 1, 0] : range(n)).map((gone) => range(n).toSpliced(gone, 1));
  for (const choices of [halves, butOne]) {
    for (const rows of choices) yield* choices.map((columns) => keep(rows, columns));
  }
  const occupied = range(n * n).filter((cell) => flat[cell]);
  for (let count = occupied.length >> 1; count > 0; count >>= 1) {
    for (let start = 0; start < occupied.length; start += count) {
      const gone = occupied.slice(start, start + count);
      yield flat.map((tile, cell) => (gone.includes(cell) ? 0 : tile));
    }
  }
  for (const least of [...new Set(flat.filter(Boolean))].sort((a, b) => a - b)) {
    yield flat.map((tile) => (tile >= least ? tile / 2 : tile));
  }
  for (const cell of occupied) yield flat.with(cell, flat[cell] / 2);
}

/**
 * @param {number} maxMoves
 * @returns {Puzzle}
 */
export function game2048(maxMoves) {
  // Past twelve moves, the right answer to a large board takes too long.
  const largest = maxMoves <= 12 ? 20 : 5;
  /** @param {string} text */
  function solve(text) {
    const { flat, n } = parse2048(text);
    return solve2048(flat, n, { maxMoves, timeLimitMs: Infinity });
  }
  return {
    defaultCases: 200,
    samples: SAMPLES_2048,
    mistakes: mistakes2048(),
    edges: (below) => [
      board(1, () => 2),
      board(1, () => 1024),
      board(4, (cell) => 2 << ((cell + (cell >> 2)) % 2)),
      board(2, () => 1024),
      board(largest, () => 1024),
      board(largest, (cell) => (cell === largest ** 2 - 1 ? 1024 : 0)),
      board(largest, (cell) => (cell >= largest ** 2 - 2 ? 1024 : 0)),
      board(largest, (cell) => (cell === largest - 1 || cell === largest ** 2 - 1 ? 1024 : 0)),
      board(largest, () => 2 << below(10)),
    ],
    random(below, small) {
      // Past five moves, the mistakes' models are quick only up to 4×4.
      const usual = 3 + below(small && maxMoves > 5 ? 2 : 4);
      const n = Math.min(largest, small || below(5) ? usual : 2 + below(19));
      return bestOf(
        n > 6 ? 1 : 3,
        () => draw(below, n),
        (text) => solve(text).moves.length,
      );
    },
    *simpler(text) {
      const { flat, n } = parse2048(text);
      for (const tiles of simplerTiles([...flat], n)) {
        if (tiles.some(Boolean) && !tiles.includes(1)) yield print2048(tiles, Math.sqrt(tiles.length));
      }
    },
    solve(text) {
      const { answer, moves } = solve(text);
      return { answer, line: moves.map(words.move).join(", ") || words.noMoves };
    },
    size: (text) => parse2048(text).n,
    link: (text) => writeLink({ puzzle: "2048", ...parse2048(text), maxMoves }),
    diagnose: (runs) =>
      diagnose2048(
        runs.map(({ board, answer }) => ({ ...parse2048(board), answer })),
        maxMoves,
      ),
  };
}
