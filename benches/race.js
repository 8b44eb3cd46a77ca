// Times the package, called from JavaScript, beside baseline.cpp on the same boards.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { print2048, printShark, solve2048, solveShark } from "tileshark";
import { randomSea } from "../js/random.js";
import { fail, ROOT, run, which } from "../scripts/shell.js";
import { board2048, FAMILIES } from "./boards.js";

/** @import { Below } from "../js/random.js" */

const BASELINE = join(ROOT, "target/baseline");
const ROUNDS = 5;

/**
 * @typedef {object} Heat
 * @property {string} name
 * @property {number} count Boards in a round.
 * @property {string[]} args The baseline's arguments.
 * @property {(below: Below) => Uint32Array} draw
 * @property {(board: Uint32Array) => string} print
 * @property {(board: Uint32Array) => number} solve
 */

/** @type {(maxMoves: number, n: number, family: string, count: number) => Heat} */
const heat2048 = (maxMoves, n, family, count) => ({
  name: `${maxMoves} moves, ${n}×${n} ${family}`,
  count,
  args: ["2048", String(maxMoves)],
  draw: (below) => board2048(family, n, below),
  print: (flat) => print2048(flat, n),
  solve: (flat) => solve2048(flat, n, { maxMoves }).answer,
});

/** @type {Heat[]} */
const HEATS = [
  heat2048(5, 4, "small", 4000),
  ...FAMILIES.map((family) => heat2048(5, 10, family, 800)),
  ...FAMILIES.map((family) => heat2048(5, 20, family, 200)),
  ...FAMILIES.map((family) => heat2048(10, 10, family, 32)),
  ...FAMILIES.map((family) => heat2048(10, 20, family, 8)),
  heat2048(10, 20, "lone", 2),
  {
    name: "Shark",
    count: 30_000,
    args: ["shark"],
    draw: randomSea,
    print: printShark,
    solve: (cells) => solveShark(cells).answer,
  },
];

/**
 * @param {Heat} heat
 * @param {Below} below
 */
function round({ name, count, args, draw, print, solve }, below) {
  const boards = Array.from({ length: count }, () => draw(below));
  const printed = execFileSync(BASELINE, args, { input: boards.map(print).join(""), encoding: "utf8" });
  const expected = printed.trim().split("\n").map(Number);
  const native = 1e6 * Number(expected.pop());
  const start = performance.now();
  const answers = boards.map(solve);
  const wasm = (1e3 * (performance.now() - start)) / count;
  if (answers.join() !== expected.join()) fail(`the answers differ: ${name}`);
  return { native, wasm, ratio: native / wasm };
}

/**
 * Yields a table's rows: the median round of each heat.
 * @param {Below} below
 */
export function* race(below) {
  const compiler = ["g++", "clang++"].find(which) ?? fail("the baseline needs g++ or clang++");
  run(compiler, "-O3", "-march=native", "benches/baseline.cpp", "-o", BASELINE);
  yield ["Work", "Baseline, µs", "tileshark, µs", "Speed"];
  for (const heat of HEATS) {
    const rounds = Array.from({ length: ROUNDS }, () => round(heat, below)).sort((a, b) => a.ratio - b.ratio);
    const { native, wasm, ratio } = rounds[ROUNDS >> 1];
    yield [heat.name, native, wasm, `${Number(ratio.toPrecision(2)).toLocaleString("en")}×`];
  }
}
