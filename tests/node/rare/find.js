// Searches for a board on which each rare event decides the answer, and writes js/check/rare-boards.js.
// It is seeded, so the same events give the same boards. Run: node tests/node/rare/find.js

import { writeFileSync } from "node:fs";
import { print2048, printShark, solve2048, solveShark } from "tileshark";
import { nudge } from "../../../js/check/shark.js";
import { range } from "../../../js/lists.js";
import { random, randomSea } from "../../../js/random.js";
import * as game2048 from "./game2048.js";
import * as shark from "./shark.js";

/** Only boards with a long line are worth the slow solver's time. */
function* randomTiles(below, n, count) {
  for (let i = 0; i < count; i++) {
    const [kinds, filled] = [1 + below(6), 1 + below(8)];
    const flat = range(n * n).map(() => (below(8) < filled ? 2 << below(kinds) : 0));
    const { answer, moves } = solve2048(flat, n);
    if (moves.length === 5) yield [print2048(flat, n), answer];
  }
}

/** Small boards first. */
function* boards2048(below) {
  yield* randomTiles(below, 3, 5000);
  yield* randomTiles(below, 4, 2000);
  // Chance does not bring six rising tiles into one line, or 32 equal ones into a block.
  const rising = [2, 2, 4, 8, 16, 32];
  for (const [n, tile] of [
    [6, (cell) => rising[cell] ?? 0],
    [6, (cell) => rising[cell / 6] ?? 0],
    [8, (cell) => (cell < 32 ? 2 : 0)],
  ]) {
    const flat = range(n * n).map(tile);
    yield [print2048(flat, n), solve2048(flat, n).answer];
  }
  yield* randomTiles(below, 5, 2000);
}

/** Random boards, then climbs towards long hunts, which chance alone does not reach. */
function* boardsShark(below) {
  const withAnswer = (cells) => [printShark(cells), solveShark(cells).answer];
  for (let i = 0; i < 20_000; i++) yield withAnswer(randomSea(below));
  for (let climb = 0; climb < 1000; climb++) {
    let [cells, longest] = [randomSea(below), 0];
    for (let step = 0; step < 3000; step++) {
      const next = nudge(cells, below);
      const { length } = solveShark(next).eaten;
      if (length > longest || step % 20 === 0) yield withAnswer(next);
      if (length >= longest) [cells, longest] = [next, length];
    }
  }
}

function find({ EVENTS, solve }, boards) {
  const found = {};
  for (const [board, answer] of boards) {
    const open = Object.keys(EVENTS).filter((name) => !found[name]);
    if (open.length === 0) break;
    for (const name of open) if (solve(board, EVENTS[name]) !== answer) found[name] = board;
  }
  const lines = Object.keys(EVENTS).map((name) => {
    if (!found[name]) throw new Error(`no board found on which ${name}`);
    return `  ${JSON.stringify(name)}: ${JSON.stringify(found[name])},\n`;
  });
  return `{\n${lines.join("")}}`;
}

writeFileSync(
  new URL("../../../js/check/rare-boards.js", import.meta.url),
  `// For each rare event, a board on which it decides the answer. Written by tests/node/rare/find.js.

// biome-ignore format: generated
export const RARE_2048 = ${find(game2048, boards2048(random(1)))};

// biome-ignore format: generated
export const RARE_SHARK = ${find(shark, boardsShark(random(1)))};
`,
);
