// The check engine, with functions in place of programs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep, setImmediate as tick } from "node:timers/promises";
import { check } from "tileshark/check";
import { Grader } from "../../js/check/grader.js";
import { puzzleFor } from "../../js/check/puzzles.js";
import { headline } from "../../js/report/verdict.js";
import { sentencesOf } from "./helpers.js";
import { exit, runnerOf } from "./programs/index.js";

const tiles = puzzleFor("2048");
const shark = puzzleFor("shark");
const right = (board, more) => exit(shark.solve(board).answer, more);

test("the first failing board is reported at once, and then each smaller one", async () => {
  const told = [];
  const first = tiles.rare.filter((board) => board.startsWith("8\n"));
  const report = await check({
    puzzle: "2048",
    run: runnerOf("2048", "four-moves"),
    first,
    onProgress: (it) => told.push(it),
  });
  assert.deepEqual([...new Set(told.map(({ stage }) => stage))], ["trying", "shrinking", "diagnosing"]);
  // Before it come only the start, its run, and the run that confirms it.
  assert.equal(
    told.findIndex(({ failure }) => failure),
    3,
  );
  const boards = [...new Set(told.map(({ failure }) => failure?.board).filter(Boolean))];
  assert.deepEqual([boards[0], boards.at(-1), report.cases], [first[0], report.failure.board, 1]);
  assert.deepEqual(structuredClone(report), report);
});

test("boards to try first come on top of the usual ones", async () => {
  const seen = [];
  const run = async (board) => right(board, { milliseconds: seen.push(board) === 2 ? 9 : 1 });
  const { cases, slowest } = await check({ puzzle: "shark", run, first: [shark.rare[0]], cases: 3 });
  assert.deepEqual([cases, seen], [4, [shark.rare[0], ...shark.samples.slice(0, 3)]]);
  assert.deepEqual([slowest.input, slowest.milliseconds], [shark.samples[0], 9]);
});

test("an aborted check rejects, and starts no more runs", async () => {
  const stop = new AbortController();
  let runs = 0;
  async function run(board, { signal }) {
    assert.equal(signal, stop.signal);
    if (++runs === 5) stop.abort();
    return right(board);
  }
  await assert.rejects(check({ puzzle: "shark", run, signal: stop.signal, jobs: 3, keepsTime: true }), {
    name: "AbortError",
  });
  await tick();
  assert.equal(runs, 5);
});

test("runs that went ahead of the first hit do not count", async () => {
  const slowFirst = (board) => sleep(board === "a" ? 50 : 0, exit(2));
  const grader = new Grader({ solve: () => ({ answer: 2 }) }, slowFirst, 4);
  assert.equal((await grader.find([..."abcdef"], ({ board }) => board === "a")).tried, 1);
  assert.deepEqual(
    grader.runs().map(({ board }) => board),
    ["a"],
  );
});

test("a crash on some boards is shrunk", async () => {
  const run = async (text) => exit(16, { status: text[0] !== "3" || text.includes("0") ? 3 : 0 });
  const { verdict, failure } = await check({ puzzle: "2048", run });
  assert.deepEqual([verdict, failure.board], ["crashed", "1\n2\n"]);
});

/** Overlapping runs read each other's board, as they would through a scratch file. */
function sharingAFile(answer) {
  let file;
  return async (board) => {
    file = board;
    await tick();
    return answer(file);
  };
}

test("runs that disturb each other accuse no right program, and hide no mistake", async () => {
  const passed = await check({ puzzle: "shark", run: sharingAFile(right), jobs: 4, cases: 30 });
  assert.deepEqual([passed.verdict, passed.cases, passed.varies], ["passed", 30, false]);
  assert.match(sentencesOf(passed, "verdict")[0], /not when it was repeated alone/);
  const failed = await check({ puzzle: "shark", run: sharingAFile(runnerOf("shark", "clockwise")), jobs: 4 });
  assert.deepEqual([failed.mistakes, failed.varies], [["turns-clockwise"], false]);
});

test("one timeout, as when the machine sleeps, accuses nobody", async () => {
  for (const jobs of [1, 4]) {
    let runs = 0;
    const run = async (board) => right(board, ++runs === 3 ? { stopped: "timedOut" } : {});
    assert.equal((await check({ puzzle: "shark", run, jobs, cases: 9 })).verdict, "passed");
  }
});

test("answers that vary are said to, and no mistake is named", async () => {
  for (const jobs of [1, 4]) {
    let runs = 0;
    const report = await check({ puzzle: "shark", run: async () => exit(1000 + runs++), jobs });
    assert.deepEqual([report.verdict, report.mistakes, report.answers], ["wrong-answer", [], null]);
    assert.match(
      sentencesOf(report, "verdict").join("\n"),
      /answers vary: on one board it gave 10\d\d, and then 10\d\d/,
    );
  }
});

test("the output of runs is not kept", () => {
  const script = `
    import { check } from ${JSON.stringify(new URL("../../dist/check.js", import.meta.url))};
    import { puzzleFor } from ${JSON.stringify(new URL("../../js/check/puzzles.js", import.meta.url))};
    const shark = puzzleFor("shark");
    const noise = () => Buffer.alloc(2 ** 16, "x").toString();
    const run = async (board) => ({ stdout: String(shark.solve(board).answer), stderr: noise(), status: 0 });
    console.log((await check({ puzzle: "shark", run, cases: 2000 })).verdict);`;
  // Kept, it would take twice this heap.
  const flags = ["--max-old-space-size=64", "--input-type=module", "-e", script];
  assert.equal(spawnSync(process.execPath, flags, { encoding: "utf8" }).stdout, "passed\n");
});

test("one answer that is right by chance after a 1 shows no count of test cases", async () => {
  const report = await check({ puzzle: "shark", run: async (text) => exit(text.startsWith("1\n") ? 33 : 0) });
  assert.deepEqual([report.verdict, report.leftovers], ["wrong-answer", []]);
});

const countFirst = (prefix) => async (text) => {
  const [count, ...rest] = text.split("\n");
  return count === "1" ? exit(prefix + shark.solve(rest.join("\n")).answer) : exit("", { status: 1 });
};

for (const [name, run, kinds, sentence] of [
  ["a count of test cases", countFirst(""), ["case-count"], /number of test cases/],
  ["a count and numbered answers", countFirst("#1 "), ["case-count"], /number of test cases/],
  ["debug prints", async (board) => exit(`depth 1\n${board}`), ["debug-prints"], /debug prints/],
  [
    "a silent crash before any read",
    async () => exit("", { status: "SIGSEGV", didRead: false }),
    ["ignores-input"],
    /freopen/,
  ],
  [
    "a syntax error",
    async () => exit("", { status: 1, stderr: "SyntaxError: no", didRead: false }),
    [],
    /exception/,
  ],
]) {
  test(`${name} is reported as ${kinds[0] ?? "no leftover"}`, async () => {
    const report = await check({ puzzle: "shark", run });
    assert.deepEqual(
      report.leftovers.map(({ kind }) => kind),
      kinds,
    );
    assert.match(sentencesOf(report, "verdict").join("\n"), sentence);
    assert.match(`${headline(report, "ko")} ${sentencesOf(report, "verdict", "ko")}`, /^[가-힣]/);
  });
}
