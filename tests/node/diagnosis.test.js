// Wrong programs, written apart from the crate's models, through the real command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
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
import { tileshark } from "./helpers.js";

const bites = (hunt) => hunt.next.reduce((sum, next) => sum + bites(next), 1);

// With this much time, no result depends on how busy the machine is.
const PATIENT = ["--timeout", "600"];
const TWINS = ["fish-avoid-empty-cells", "shark-cell-not-cleared"];

const PUZZLES = {
  2048: {
    program: "game2048.cjs",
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
      "four-moves": ["wrong-move-count", "pruning-too-tight"],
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
    program: "shark.cjs",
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

const command = (puzzle, bug) => [
  process.execPath,
  join(import.meta.dirname, "programs", PUZZLES[puzzle].program),
  bug,
];

for (const [puzzle, { known, solve, isSmall, bugs }] of Object.entries(PUZZLES)) {
  test(`${puzzle}: every known mistake has a wrong program`, () => {
    const covered = new Set(Object.values(bugs).flat().filter(Boolean));
    assert.deepEqual(covered, new Set(known.map(({ id }) => id)));
  });

  test(`${puzzle}: a right program passes`, () => {
    const { status, stdout } = tileshark([
      "check",
      puzzle,
      "--cases",
      "60",
      "--seed",
      "7",
      "--json",
      "--",
      ...command(puzzle, "none"),
    ]);
    const nothing = { input: null, expected: null, actual: null, mistakes: [] };
    assert.deepEqual(
      [status, JSON.parse(stdout)],
      [0, { verdict: "passed", cases: 60, seed: 7, ...nothing }],
    );
  });

  for (const [bug, id] of Object.entries(bugs)) {
    test(`${puzzle}: "${bug}" is caught, shrunk and ${id ? `named ${id}` : "given no name"}`, () => {
      const [node, ...args] = command(puzzle, bug);
      const { status, stdout } = tileshark(["check", puzzle, ...PATIENT, "--json", "--", node, ...args]);
      const { verdict, input, expected, actual, mistakes } = JSON.parse(stdout);
      assert.deepEqual([status, verdict, mistakes], [1, "wrong-answer", [id ?? []].flat()]);
      assert.equal(expected, solve(input));
      assert.equal(actual, Number(spawnSync(node, args, { input }).stdout));
      assert.notEqual(actual, expected);
      assert.ok(isSmall(input), input);
    });
  }
}

test("a fault on large boards only is shrunk to the smallest that shows it, and described", () => {
  const { stdout } = tileshark(["check", "2048", ...PATIENT, "--", ...command(2048, "small-array")]);
  assert.match(stdout, /Input, shrunk:\n11\n/);
  assert.match(
    stdout,
    /No known mistake fits\.\n.* too high on 0 and too low on \d+\.\nIt was wrong only on large boards, from 11×11/,
  );
});

test("--moves sets the limit that the program is held to", () => {
  const verdict = (bug) =>
    JSON.parse(
      tileshark(["check", "2048", "--moves", "3", "--cases", "30", "--json", "--", ...command(2048, bug)])
        .stdout,
    ).verdict;
  assert.deepEqual([verdict("three-moves"), verdict("none")], ["passed", "wrong-answer"]);
});
