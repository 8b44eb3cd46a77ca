// The boards that a check gives a program, and the test sets made of them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { choices2048, parse2048, parseShark, print2048, printShark, solve2048 } from "tileshark";
import { traps } from "../../js/check/boards.js";
import { testSet } from "../../js/check/cases.js";
import { puzzleFor } from "../../js/check/puzzles.js";
import { RARE_2048, RARE_SHARK } from "../../js/check/rare-boards.js";
import { random } from "../../js/random.js";
import { scratch, tileshark } from "./helpers.js";
import { commandOf } from "./programs/index.js";
import * as rare2048 from "./rare/game2048.js";
import * as rareShark from "./rare/shark.js";

function everyKindOfBoard(puzzle) {
  const below = random(5);
  const drawn = Array.from({ length: 300 }, (_, i) => puzzle.random(below, i % 2 === 0));
  const given = [...puzzle.samples, ...traps(puzzle), ...puzzle.rare, ...puzzle.edges(below)];
  const derived = given.flatMap((board) => {
    const simpler = [...puzzle.simpler(board, below)];
    return [...simpler.slice(0, 100), ...simpler.slice(-20), ...puzzle.turned(board)];
  });
  return { drawn, all: [...given, ...drawn, ...derived] };
}

test("every board is in input format and within the problem's constraints", () => {
  const { drawn, all } = everyKindOfBoard(puzzleFor("2048"));
  for (const board of all) {
    const { flat, n } = parse2048(board);
    assert.equal(print2048(flat, n), board);
    assert.ok(n <= 20 && flat.some(Boolean) && flat.every((tile) => tile !== 1 && tile <= 1024), board);
  }
  const long = drawn.map(parse2048).filter(({ flat, n }) => solve2048(flat, n).moves.length >= 4);
  assert.ok(long.length > drawn.length / 2, "most random boards need a long line");
  for (const board of everyKindOfBoard(puzzleFor("shark")).all)
    assert.equal(printShark(parseShark(board)), board);
});

test("an edge case fails a program that looks for the largest tile only along the walls", () => {
  const fails = (board) => {
    const { flat, n } = parse2048(board);
    const isByWall = (cell) => [cell % n, Math.floor(cell / n)].some((at) => at === 0 || at === n - 1);
    const isStuck = choices2048(flat, n, { maxMoves: 1 }).every(({ changes }) => !changes);
    return isStuck && Math.max(...flat.filter((_, cell) => isByWall(cell))) < solve2048(flat, n).answer;
  };
  assert.ok(puzzleFor("2048").edges(random(1)).some(fails));
});

for (const [name, boards, { EVENTS, solve }] of [
  ["2048", RARE_2048, rare2048],
  ["shark", RARE_SHARK, rareShark],
]) {
  const puzzle = puzzleFor(name);

  test(`${name}: each rare event decides the answer of its board`, () => {
    assert.deepEqual(Object.keys(boards), Object.keys(EVENTS));
    for (const [event, board] of Object.entries(boards)) {
      assert.equal(solve(board), puzzle.solve(board).answer, event);
      assert.notEqual(solve(board, EVENTS[event]), solve(board), event);
    }
  });

  test(`${name}: the default test set has 60 boards, and exposes every modelled mistake`, () => {
    const files = testSet(puzzle);
    const runs = files.flatMap(({ name, text }, i) =>
      name.endsWith(".in") ? [{ board: text, answer: Number(files[i + 1].text) }] : [],
    );
    const set = new Set(runs.map(({ board }) => board));
    assert.deepEqual([set.size, files[0].name, files.at(-1).name], [60, "01.in", "60.out"]);
    assert.ok([...puzzle.samples, ...traps(puzzle), ...puzzle.rare].every((board) => set.has(board)));
    for (const { board, answer } of runs) assert.equal(answer, puzzle.solve(board).answer);
    // Some mistakes answer the first board rightly; no variant of any answers them all.
    assert.notDeepEqual(puzzle.diagnose(runs.slice(0, 1)), []);
    assert.deepEqual(puzzle.diagnose(runs.filter(({ board }) => puzzle.size(board) <= 6)), []);
  });
}

test("`cases` writes numbered pairs, and overwrites nothing unasked", () => {
  const folder = join(scratch(), "new/tests");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  assert.equal(tileshark(["cases", "12100", folder, "--cases", "2"]).status, 0);
  assert.deepEqual(readdirSync(folder).sort(), ["01.in", "01.out", "02.in", "02.out"]);
  assert.deepEqual([read("01.in"), read("01.out")], ["3\n2 2 2\n4 4 4\n8 8 8\n", "16\n"]);

  const { status, stderr } = tileshark(["cases", "2048", folder, "--moves", "0"]);
  assert.deepEqual([status, readdirSync(folder).length, read("01.out")], [2, 4, "16\n"]);
  assert.match(stderr, /01\.in" exists, so nothing was written/);
  assert.equal(tileshark(["cases", "2048", folder, "--moves", "0", "--force"]).status, 0);
  assert.deepEqual([readdirSync(folder).length, read("01.out")], [120, "8\n"]);
});

test("the seed changes the random boards alone, and the numbers have as many digits as they need", () => {
  const [one, two] = [1, 2].map((seed) => testSet(puzzleFor("shark"), { cases: 100, seed }));
  assert.deepEqual([one[0], one[0].name], [two[0], "001.in"]);
  assert.notEqual(one.at(-2).text, two.at(-2).text);
});

test("--tests runs a folder first, and says when an .out file is wrong", () => {
  const cwd = scratch();
  const files = { "2.in": "1\r\n4\r\n", "2.out": "4\r\n", "10.in": "2\n2 2\n0 0\n", "10.out": "8\n" };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const run = (program, ...flags) =>
    tileshark(["check", "2048", "--tests", ".", "--cases", "1", ...flags, "--", ...program], { cwd });

  const { status, stdout } = run(commandOf("2048", "none"));
  assert.equal(status, 0);
  assert.match(
    stdout,
    /^10\.out is itself wrong: it says "8", but the answer is 4\..*\n\nPassed: right on 3 boards/,
  );

  const crashing = [process.execPath, "-e", "process.exit(fs.readFileSync(0).length)"];
  assert.deepEqual(JSON.parse(run(crashing, "--json").stdout).tests, {
    failed: "2.in",
    wrongOutputs: [{ file: "10.out", found: "8", expected: 4 }],
  });

  writeFileSync(join(cwd, "3.in"), "2\n2 2\n6 2\n");
  assert.match(run(crashing).stderr, /3\.in: line 3.*6 is not a power of two/);
});
