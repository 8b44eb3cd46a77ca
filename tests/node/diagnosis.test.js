// Wrong programs, written apart from the crate's models, through the engine; a few through the real command.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  exploreShark,
  mistakes2048,
  mistakesShark,
  parse2048,
  parseShark,
  solve2048,
  solveShark,
} from "tileshark";
import { check } from "tileshark/check";
import { testSet } from "../../js/check/cases.js";
import { puzzleFor } from "../../js/check/puzzles.js";
import { sentencesOf, tileshark } from "./helpers.js";
import { answerOf, commandOf, runnerOf } from "./programs/index.js";

const bites = (hunt) => hunt.next.reduce((sum, next) => sum + bites(next), 1);

// With this much time, no result depends on how busy the machine is.
const PATIENT = { seconds: 600 };
const TWINS = ["fish-avoid-empty-cells", "shark-cell-not-cleared"];

const PUZZLES = {
  2048: {
    known: mistakes2048(),
    solve: (text) => solve2048(parse2048(text).flat, parse2048(text).n).answer,
    isSmall: (text) => parse2048(text).n <= 6 && parse2048(text).flat.filter(Boolean).length <= 24,
    bugs: {
      "no-copy": "state-not-restored",
      "copy-outside-loop": "state-not-restored",
      "best-at-merge": "max-only-on-merge",
      "skip-unchanged": "max-only-at-full-depth",
      "merge-again": "merges-twice",
      cascade: "merges-twice",
      "same-loop-both-ways": "merges-from-far-end",
      "merge-first": "no-merge-across-gaps",
      "no-second-slide": "gaps-left-after-merge",
      "four-moves": "wrong-move-count",
      "six-moves": "wrong-move-count",
      "n-moves": "wrong-move-count",
      "no-repeat": "never-repeats-direction",
      greedy: "greedy",
      "three-directions": null,
      "one-merge-a-line": null,
      capped: null,
    },
  },
  shark: {
    known: mistakesShark(),
    solve: (text) => solveShark(parseShark(text)).answer,
    isSmall: (text) => bites(exploreShark(parseShark(text))) <= 6,
    bugs: {
      "no-copy": "state-not-restored",
      "shallow-copy": "state-not-restored",
      "empty-is-wall": TWINS,
      "break-at-empty": "shark-stops-at-gap",
      "one-step": "shark-one-cell",
      trail: TWINS,
      "start-marked": "shark-cell-not-cleared",
      clockwise: "turns-clockwise",
      "forget-turn": "turn-not-kept",
      "swap-numbers": "swap-leaves-directions",
      "by-cell": "grid-order",
      "sum-from-zero": "first-fish-not-counted",
      greedy: "greedy",
      "two-steps": null,
      "highest-first": null,
      "fish-16-stays": null,
    },
  },
};

const reports = new Map();

/** A check runs a program over a hundred times, so tests share its report. */
function checkBug(puzzle, bug, options) {
  const key = JSON.stringify([puzzle, bug, options]);
  if (!reports.has(key))
    reports.set(key, check({ puzzle, run: runnerOf(puzzle, bug), ...PATIENT, ...options }));
  return reports.get(key);
}

for (const [puzzle, { known, solve, isSmall, bugs }] of Object.entries(PUZZLES)) {
  test(`${puzzle}: every known mistake has a wrong program`, () => {
    const covered = new Set(Object.values(bugs).flat().filter(Boolean));
    assert.deepEqual(covered, new Set(known.map(({ id }) => id)));
  });

  test(`${puzzle}: a right program passes`, async () => {
    const { verdict, cases, seed, failure, mistakes } = await checkBug(puzzle, "none", {
      cases: 60,
      seed: 7,
    });
    assert.deepEqual([verdict, cases, seed, failure, mistakes], ["passed", 60, 7, null, []]);
  });

  for (const [bug, id] of Object.entries(bugs)) {
    test(`${puzzle}: "${bug}" is caught, shrunk and ${id ? `named ${id}` : "given no name"}`, async () => {
      const { verdict, failure, mistakes } = await checkBug(puzzle, bug);
      const { board, expected, actual } = failure;
      assert.deepEqual([verdict, mistakes], ["wrong-answer", [id ?? []].flat()]);
      assert.equal(expected, solve(board));
      assert.equal(actual, answerOf(puzzle, bug, board));
      assert.notEqual(actual, expected);
      assert.ok(isSmall(board), board);
    });
  }

  test(`${puzzle}: the default test set fails every one of these programs`, () => {
    const boards = testSet(puzzleFor(puzzle)).flatMap(({ name, text }) =>
      name.endsWith(".in") ? [text] : [],
    );
    for (const bug of Object.keys(bugs)) {
      assert.ok(
        boards.some((board) => answerOf(puzzle, bug, board) !== solve(board)),
        bug,
      );
    }
  });
}

test("a fault on large boards only is shrunk to the smallest that shows it, and described", async () => {
  const report = await checkBug("2048", "small-array");
  assert.deepEqual([report.shrunk, parse2048(report.failure.board).n], [true, 11]);
  assert.match(
    sentencesOf(report, "pictures").join("\n"),
    /No known mistake fits\.\n.* too high on 0 and too low on \d+\.\nIt was wrong only on large boards, from 11×11/,
  );
});

test("a board is shrunk to a smaller size even if no part of it fails", async () => {
  const [first] = puzzleFor("2048").rare.filter((board) => board.startsWith("6\n"));
  const { failure } = await checkBug("2048", "four-moves", { first: [first] });
  assert.equal(parse2048(failure.board).n, 3);
});

for (const [puzzle, bug, direction, sentence] of [
  ["2048", "three-directions", "↑", /only on boards whose answer needs a move ↑/],
  ["2048", "one-merge-a-line", null, /too low|too high/],
  ["shark", "never-left", "←", /only on boards whose answer needs a move ←/],
  ["shark", "two-steps", null, /too high on 0 and too low on [1-9]/],
  ["shark", "highest-first", null, /too high on [1-9]\d* and too low on [1-9]/],
]) {
  test(`${puzzle}: the answers of "${bug}" point to ${direction ?? "no direction"}`, async () => {
    const report = await checkBug(puzzle, bug);
    assert.equal(report.answers.onlyDirection, direction);
    assert.match(sentencesOf(report, "pictures").at(-1), sentence);
  });
}

/** Through the real command. */
function checkCommand(puzzle, bug, ...flags) {
  const args = ["check", puzzle, "--timeout", "600", "--json", ...flags, "--", ...commandOf(puzzle, bug)];
  const { status, stdout } = tileshark(args);
  return { status, ...JSON.parse(stdout) };
}

test("the command passes a right program", () => {
  const { status, verdict, cases, seed, input, expected, actual, mistakes } = checkCommand(
    "shark",
    "none",
    "--cases",
    "5",
    "--seed",
    "7",
  );
  assert.deepEqual([status, verdict, cases, seed], [0, "passed", 5, 7]);
  assert.deepEqual([input, expected, actual, mistakes], [null, null, null, []]);
});

test("the command names a wrong program's mistake, in the library's report, field for field", async () => {
  const { status, ...report } = checkCommand("shark", "clockwise");
  const { verdict, input, expected, actual, mistakes } = report;
  assert.deepEqual([status, verdict, mistakes], [1, "wrong-answer", ["turns-clockwise"]]);
  assert.deepEqual([expected, actual], [PUZZLES.shark.solve(input), answerOf("shark", "clockwise", input)]);
  const run = async (board) => `${answerOf("shark", "clockwise", board)}\n`;
  assert.deepEqual(await check({ puzzle: "19236", run, ...PATIENT }), report);
});

test("--moves sets the limit that the program is held to", async () => {
  assert.equal(checkCommand("2048", "three-moves", "--moves", "3", "--cases", "20").verdict, "passed");
  assert.equal(
    (await check({ puzzle: "2048", moves: 3, run: runnerOf("2048", "none"), ...PATIENT })).verdict,
    "wrong-answer",
  );
});
