// Programs in the form of Samsung's own test: a count of cases, and numbered answers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { prepare } from "../../js/cli/prepare.js";
// The source, which shares its CompileError with `prepare`.
import { check, describe } from "../../js/entries/check.js";
import { folderWith, sentencesOf, tileshark } from "./helpers.js";
import { answerOf } from "./programs/index.js";

/** A shark program in exam form. `answer` also gets that of the case before. */
const numbered = (answer) => (input) => {
  const [count, ...rows] = input.trim().split("\n");
  if (!/^\d+$/.test(count)) return { stdout: "", status: 1 };
  let last = 0;
  const boards = Array.from({ length: Number(count) }, (_, i) => rows.slice(4 * i, 4 * i + 4).join("\n"));
  const lines = boards.map((board, i) => {
    last = answer(board, last);
    return `#${i + 1} ${last}\n`;
  });
  return lines.join("");
};
const right = (board) => answerOf("shark", "none", board);
const asExam = (run) => check({ puzzle: "shark", run, exam: true, cases: 60, seconds: 600 });

test("a right program passes in exam form, and so does one that reads no count", async () => {
  const [counting, plain] = [await asExam(numbered(right)), await asExam((board) => `${right(board)}`)];
  assert.deepEqual([counting.verdict, counting.exam], ["passed", true]);
  assert.deepEqual([plain.verdict, plain.exam], ["passed", false]);
});

test("a mistake is named as it is without the count", async () => {
  const { mistakes, input, failure } = await asExam(numbered((it) => answerOf("shark", "clockwise", it)));
  assert.deepEqual([mistakes, input], [["turns-clockwise"], `1\n${failure.board}`]);
});

test("a best score that is left over from the case before is shown on two boards", async () => {
  const run = numbered((board, last) => Math.max(right(board), last));
  const report = await asExam(run);
  const { verdict, input, expected, actual, failure, mistakes } = report;
  assert.deepEqual([verdict, input[0], mistakes], ["wrong-answer", "2", []]);
  assert.deepEqual([expected, `#2 ${actual}`], [right(failure.board), run(input).split("\n")[1]]);
  assert.match(describe(report).headline, /not when one input holds several/);
  assert.match(sentencesOf(report, "verdict").join(), /not reset between two cases/);
});

const EXAMS = { python: "py", c: "c", java: "java", javascript: "cjs" };
const sourceOf = (language) =>
  readFileSync(join(import.meta.dirname, `programs/exam.${EXAMS[language]}`), "utf8");
/** With no moves, the answer is the largest tile. */
const mend = (language, source) =>
  check({
    ...{ puzzle: "2048", moves: 0, exam: true, cases: 20, seconds: 600, fixSeconds: 600 },
    ...{ language, source, build: prepare, keepsTime: true, jobs: 2 },
  });

for (const language of Object.keys(EXAMS)) {
  test(`${language}: the reset that is missing between two cases is the fix`, async () => {
    const source = sourceOf(language);
    const { input, fix } = await mend(language, source.replace(/^ +best = 0;?\r?\n/m, ""));
    assert.equal(input[0], "2");
    const linesOf = (text) => text.split("\n").sort();
    assert.deepEqual(linesOf(fix?.source ?? ""), linesOf(source));
  });
}

test("the command offers --exam, and passes the program with it", () => {
  const cwd = folderWith({ "a.py": sourceOf("python") });
  const run = (...flags) => tileshark(["check", "2048", "--moves", "0", "--cases", "3", ...flags], { cwd });
  assert.match(run("a.py").stdout, /number of test cases[\s\S]*add --exam/);
  assert.match(run("--exam", "a.py").stdout, /^Passed[\s\S]*exam form/);
});
