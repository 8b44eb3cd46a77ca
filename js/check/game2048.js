// Boards for checking a 2048 program: 1×1 to 20×20, with at least one tile, each from 2 to 1024.

import {
  diagnose2048,
  mistakes2048,
  parse2048,
  predict2048,
  print2048,
  replay2048,
  solve2048,
} from "../../dist/tileshark.js";
import { range } from "../lists.js";
import { bestOf } from "../random.js";
import { SAMPLES_2048 } from "../samples.js";
import { RARE_2048 } from "./rare-boards.js";

/** @import { Move, Numbers } from "tileshark" */
/** @import { Below } from "../random.js" */
/** @import { Puzzle } from "./types.js" */

/** @type {Record<Move, string>} */
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };
const MOVES = /** @type {Move[]} */ (Object.keys(ARROWS));

/** Fresh boards that shrinking tries of each smaller size, when no part of a failing board fails. */
const TRIES_BY_SIZE = [0, 0, 5, 20, 50, 30, 20];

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
 * Whether some line makes `target` with no move in the `banned` direction.
 * @param {Numbers} flat
 * @param {number} n
 * @param {number} maxMoves
 * @param {number} target
 * @param {Move} banned
 * @returns {boolean}
 */
function reachesWithout(flat, n, maxMoves, target, banned) {
  const { answer, moves } = solve2048(flat, n, { maxMoves, timeLimitMs: Infinity });
  if (answer < target) return false;
  if (!moves.includes(banned)) return true;
  return MOVES.some((move) => {
    if (move === banned) return false;
    const [after] = replay2048(flat, n, [move]);
    const moved = after.slides.some(({ from, to }) => from !== to);
    return moved && reachesWithout(after.flat, n, maxMoves - 1, target, banned);
  });
}

/**
 * @param {number} maxMoves
 * @param {number} [timeLimitMs] Past it, a solve throws a TimeLimitError.
 * @returns {Puzzle}
 */
export function game2048(maxMoves, timeLimitMs = Infinity) {
  // Past twelve moves, the right answer to a large board takes too long.
  const largest = maxMoves <= 12 ? 20 : 5;
  /** @param {string} text */
  function solve(text) {
    const { flat, n } = parse2048(text);
    return solve2048(flat, n, { maxMoves, timeLimitMs });
  }
  /** @type {(below: Below, n: number, draws: number) => string} */
  const withLongLine = (below, n, draws) =>
    bestOf(
      draws,
      () => draw(below, n),
      (text) => solve(text).moves.length,
    );
  const mistakes = mistakes2048();
  const rare = Object.values(RARE_2048);
  return {
    name: "2048",
    maxMoves,
    defaultCases: 200,
    samples: SAMPLES_2048,
    mistakes,
    rare,
    edges: (below) => [
      board(1, () => 2),
      board(1, () => 1024),
      // Nothing can move, and the largest tile is at the end of no row or column.
      board(4, (cell) => (cell === 5 ? 1024 : 2 << ((cell + (cell >> 2)) % 2))),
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
      return withLongLine(below, n, n > 6 ? 1 : 3);
    },
    *simpler(text, below) {
      const { flat, n } = parse2048(text);
      for (const tiles of simplerTiles([...flat], n)) {
        if (tiles.some(Boolean) && !tiles.includes(1)) yield print2048(tiles, Math.sqrt(tiles.length));
      }
      // A smaller board may fail too, though it is no part of this one.
      const chosen = [...mistakes.flatMap(({ traps }) => traps), ...rare];
      for (const size of range(Math.min(n, TRIES_BY_SIZE.length))) {
        yield* chosen.filter((other) => parse2048(other).n === size);
        for (let i = 0; i < TRIES_BY_SIZE[size]; i++) yield withLongLine(below, size, 3);
      }
    },
    turned(text) {
      const { flat, n } = parse2048(text);
      return range(8).map((way) =>
        board(n, (cell) => {
          const row = way & 1 ? n - 1 - Math.floor(cell / n) : Math.floor(cell / n);
          const column = way & 2 ? n - 1 - (cell % n) : cell % n;
          return flat[way & 4 ? column * n + row : row * n + column];
        }),
      );
    },
    neededDirections(text) {
      // Past this, the lines that avoid a direction are too many to try.
      if (maxMoves > 6) return [];
      const { flat, n } = parse2048(text);
      const { answer } = solve(text);
      return MOVES.filter((move) => !reachesWithout(flat, n, maxMoves, answer, move)).map(
        (move) => ARROWS[move],
      );
    },
    solve(text) {
      const { answer, moves } = solve(text);
      return { answer, line: moves };
    },
    size: (text) => parse2048(text).n,
    read(text) {
      const { flat, n } = parse2048(text);
      return print2048(flat, n);
    },
    position: (text) => ({ puzzle: "2048", ...parse2048(text), maxMoves }),
    predict(text) {
      const { flat, n } = parse2048(text);
      return predict2048(flat, n, maxMoves);
    },
    diagnose: (runs) =>
      diagnose2048(
        runs.map(({ board, answer }) => ({ ...parse2048(board), answer })),
        maxMoves,
      ),
  };
}
