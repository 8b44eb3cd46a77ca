// What the coding screen rests on: starter code, plain solutions, timing, and telling debug prints apart.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { puzzleFor } from "../../js/check/puzzles.js";
import { checkSource } from "../../js/check/source.js";
import { prepare } from "../../js/cli/prepare.js";
import { findTool } from "../../js/cli/tools.js";
import { followLine } from "../../www/check/code/changes.js";
import { starter } from "../../www/check/code/starters.js";

const EXTENSIONS = { python: "py", c: "c", cpp: "c", java: "java", javascript: "cjs" };
const DEBUG_PRINTS = {
  python: ['print("so far", answer)', "if answer < 0: print(-1)"],
  c: ['printf("so far %d\\n", answer);', 'if (answer < 0) puts("-1");'],
  cpp: ['cout << "so far " << answer << endl;', "if (answer < 0) cout << -1;"],
  java: ['System.out.println("so far " + answer);', "if (answer < 0) System.out.print(-1);"],
  javascript: ['console.log("so far", answer)', "if (answer < 0) console.log(-1)"],
};
/** Each gives its first sample's answer from the last cell that was read. */
const ANSWERS = { 2048: "board[n - 1][n - 1] * 2", shark: "fish[3][3] * direction[3][3] + 9" };
const OPTIONS = { seconds: 600 };

for (const [language, extension] of Object.entries(EXTENSIONS)) {
  const skip = language !== "javascript" && (await findTool(language).then(() => false, String));
  const checkOn = (puzzle, source, options) =>
    checkSource(puzzle, { language, source }, prepare, { ...OPTIONS, ...options });
  const begun = (name, rest = "") =>
    starter(name, language, "HERE")
      .replace("answer = 0", `answer = ${ANSWERS[name]}`)
      .replace(/(#|\/\/) HERE\n/, rest);

  for (const name of ["2048", "shark"]) {
    const puzzle = puzzleFor(name);
    test(`${name} in ${language}: the plain solution is right`, { skip }, async () => {
      const source = readFileSync(
        new URL(`../../www/check/plain/${name}.${extension}`, import.meta.url),
        "utf8",
      );
      const first = Object.values(puzzle.rare).slice(0, 3);
      assert.equal((await checkOn(puzzle, source, { first, cases: 4 })).verdict, "passed");
    });
  }

  test(`the shark's starter code in ${language} reads the input`, { skip }, async () => {
    assert.equal((await checkOn(puzzleFor("shark"), begun("shark"), { cases: 1 })).verdict, "passed");
  });

  test(`in 2048's starter code in ${language}, only the debug print that ran is marked`, {
    skip,
  }, async () => {
    const source = begun("2048", DEBUG_PRINTS[language].join("\n"));
    const line = source.split("\n").findIndex((text) => text.includes("so far")) + 1;
    const { leftovers, failure, shrunk } = await checkOn(puzzleFor("2048"), source, { cases: 1 });
    assert.deepEqual(leftovers, [{ kind: "debug-prints", lines: [line] }]);
    assert.deepEqual([failure.stdout.trim().split(/\s+/), shrunk], [["so", "far", "16", "16"], false]);
  });
}

test("a print of one wrong number may be the answer's, and is not marked", async () => {
  const source =
    "console.log(require('fs').readFileSync(0).length);\nfor (const row of [1, 2, 3]) console.log(row);";
  const { leftovers } = await checkSource(
    puzzleFor("2048"),
    { language: "javascript", source },
    prepare,
    OPTIONS,
  );
  assert.deepEqual(leftovers, [{ kind: "debug-prints", lines: [2] }]);
});

/** Right programs whose source is a function from a board's size to the time that they claim. */
async function paceOf(yours, plain) {
  const puzzle = puzzleFor("2048");
  const times = { yours, plain };
  const pretend = async ({ source }) => ({
    run: async (board) => {
      const stdout = `${puzzle.solve(board).answer}`;
      return { stdout, stderr: "", status: 0, milliseconds: times[source](puzzle.size(board)) };
    },
    dispose() {},
  });
  const loadPlain = async () => ({ language: "python", source: "plain" });
  const { verdict, pace } = await checkSource(puzzle, { language: "python", source: "yours" }, pretend, {
    loadPlain,
    cases: 60,
  });
  assert.equal(verdict, "passed");
  return [pace.slowest, pace.lagging].map((it) => it && [puzzle.size(it.board), it.milliseconds, it.plain]);
}

test("a pass is called slow only when it is many times slower, by more than noise", async () => {
  const plain = (n) => 2 * n * n;
  assert.deepEqual(await paceOf((n) => 3 * plain(n), plain), [[20, 2400, 800], null]);
  assert.deepEqual(
    await paceOf(
      (n) => 5 * n,
      (n) => n / 20,
    ),
    [[20, 100, 1], null],
  );
  // A fixed stall hides behind a large board's work.
  assert.deepEqual(await paceOf((n) => 2500 + plain(n), plain), [
    [20, 3300, 800],
    [4, 2532, 32],
  ]);
});

test("a line is followed through edits above it, round it and in it", () => {
  const before = "a\n}\nb\n}\nc";
  assert.equal(followLine(before, `x\ny\n${before}`, 3), 5);
  assert.equal(followLine(before, "x\na\n}\n  b\n}\nc\ny", 4), 5);
  assert.equal(followLine(before, "a\n}\nB\n}\nc", 3), 3);
  assert.equal(followLine(before, "", 3), 1);
});
