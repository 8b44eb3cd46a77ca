// The one model of a report: its steps of help, and the diff of a fix.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { mistakes2048 } from "tileshark";
import { emptyDraft } from "../../js/check/check.js";
import { finish } from "../../js/check/finish.js";
import { random } from "../../js/random.js";
import { changesBetween } from "../../js/report/changes.js";
import { describe as describeReport } from "../../js/report/describe.js";
import { drawPart } from "../../js/report/draw.js";
import { reportFile } from "../../js/report/file/report.js";
import { HINTS } from "../../js/report/hints.js";
import { scratch, tileshark } from "./helpers.js";

const source = Array.from({ length: 99 }, (_, i) => `statement_${i + 1}()`).join("\n");
const tiles = (...flat) => Uint32Array.from(flat);
const mistake = mistakes2048().find(({ id }) => id === "state-not-restored");

const SEEN = {
  ...finish(emptyDraft({ name: "2048", maxMoves: 5 }, {})),
  verdict: "wrong-answer",
  cases: 3,
  failure: { board: "2\n2 2\n0 0\n", expected: 4, actual: 8, outcome: "wrong", stdout: "8", stderr: "" },
  answers: { boards: 100, tooHigh: 9, tooLow: 0, rivals: [] },
  mistakes: [mistake.id],
  finding: {
    ...{
      puzzle: "2048",
      kind: "not-restored",
      function: "explore",
      line: 73,
      region: [71, 77],
      writeLine: 56,
    },
    ...{ variable: "grid", path: [], before: null, yours: tiles(4, 0, 0, 0), right: tiles(2, 2, 0, 0) },
  },
};
const MENDED = {
  ...SEEN,
  fix: {
    source: `import copy\n${source.replace("statement_67()", "mended()")}`,
    lines: [1, 67],
    boards: 702,
  },
  edits: [{ kind: "copy", line: 67, lines: [67] }],
};

const at = (report, hints, language = "en") => describeReport(report, language, { source, hints });

/** The first hint at which the learner could read this, in a sentence or in the editor. */
const firstHintWith = (report, language, secret) =>
  HINTS.find((hints) => {
    const text = JSON.stringify(at(report, hints, language), (key, value) =>
      ["finding", "svg"].includes(key) ? 0 : value,
    );
    return text.includes(secret);
  });

for (const language of ["en", "ko"]) {
  test(`no hint gives away a later one (${language})`, () => {
    const { title, hint } = mistake[language];
    const first = (report, ...secrets) => secrets.map((secret) => firstHintWith(report, language, secret));
    assert.deepEqual(first(SEEN, "2 2", title, "grid"), ["board", "pictures", "pictures"]);
    assert.deepEqual(first(SEEN, "71", "73", "explore", hint), ["line", "line", "line", "fix"]);
    assert.deepEqual(first(MENDED, "67", "mended", "import copy", "702"), ["line", "fix", "fix", "fix"]);
    assert.deepEqual(first(SEEN, "56"), [undefined], "the last write is not offered as the fault");
  });
}

test("a region is marked as a region, and a fix's line takes its place", () => {
  assert.deepEqual(at(SEEN, "line").marks, { lines: [], region: [71, 77], changes: [] });
  assert.deepEqual(at({ ...SEEN, finding: { ...SEEN.finding, region: [73, 73] } }, "line").marks.lines, [73]);
  assert.deepEqual(at(MENDED, "line").marks, { lines: [67], region: null, changes: [] });
  assert.deepEqual(at(MENDED, "fix").marks.changes, [
    { line: 1, removed: [], added: ["import copy"] },
    { line: 67, removed: ["statement_67()"], added: ["mended()"] },
  ]);
});

test("a crash that follows a wrong step is the verdict, and the step is still told", () => {
  const failure = { ...SEEN.failure, outcome: "crashed", actual: null };
  const report = { ...SEEN, verdict: "crashed", failure, crash: { cause: "index", line: 12, message: "" } };
  assert.equal(at(report, "verdict").headline, "Your program crashed on line 12.");
  assert.deepEqual(at(report, "line").marks, { lines: [12], region: [71, 77], changes: [] });
  assert.equal(firstHintWith(report, "en", "is not undone"), "pictures");
});

test("a hint with nothing to add is passed over", () => {
  const unwatched = { ...SEEN, finding: null };
  assert.deepEqual(
    [at(SEEN, "pictures"), at(unwatched, "pictures"), at(unwatched, "fix")].map(({ next }) => next),
    ["line", "fix", null],
  );
});

test("a fix in twin blocks is not said to be at one line alone", () => {
  const told = (lines) =>
    JSON.stringify(at({ ...MENDED, edits: [{ kind: "copy", line: 67, lines }] }, "line"));
  assert.match(told([67]), /at line 67 makes it pass/);
  assert.match(told([67, 80]), /at line 67, and in the places that go with it, makes it pass/);
});

test("a line cannot break inside a row of tiles", () => {
  const card = drawPart({ kind: "mistake", id: "merges-twice", title: "", text: "2 2 4 gives 4 4, not 8" });
  assert.match(JSON.stringify(card), /2\u00a02\u00a04 gives 4\u00a04, not 8/);
});

test("the changes between two texts turn one into the other", () => {
  const below = random(1);
  const lines = () => Array.from({ length: 1 + below(8) }, () => ["a", "b", "c", "}", ""][below(5)]);
  for (let round = 0; round < 2000; round++) {
    const [before, after] = [lines(), lines()];
    const changes = changesBetween(before.join("\r\n"), after.join("\n"));
    for (const { line, removed, added } of changes.reverse())
      assert.deepEqual(before.splice(line - 1, removed.length, ...added), removed);
    assert.deepEqual(before, after);
  }
});

test("a statement that moves is one line out and one line in", () => {
  assert.deepEqual(changesBetween("if a {\nb\n}\nbest\n}", "best\nif a {\nb\n}\n}"), [
    { line: 1, removed: [], added: ["best"] },
    { line: 4, removed: ["best"], added: [] },
  ]);
});

const FOUR_MOVES = join(import.meta.dirname, "programs/four-moves.cjs");

/** The command's output, and the report that it saves. */
function check(hints) {
  const out = scratch();
  const run = tileshark([
    "check",
    "2048",
    "--fix-seconds",
    "600",
    "--hints",
    hints,
    "--out",
    out,
    FOUR_MOVES,
  ]);
  return { ...run, saved: () => readFileSync(join(out, "four-moves.cjs.html"), "utf8") };
}

/** What each hint adds to a saved report, given the text of its fix. */
const secrets = (fix) => ['id="failing-board"', "data-mistake", 'class="hinted"', fix];
const secretsIn = (html, fix) => secrets(fix).filter((secret) => html.includes(secret));

test("the hints that were not asked for are not in a saved report at all", () => {
  for (const [i, hints] of HINTS.slice(1).entries()) {
    const html = reportFile(MENDED, "en", { name: "a.py", source, hints });
    assert.deepEqual(secretsIn(html, "mended()"), secrets("mended()").slice(0, i + 1));
  }
});

test("the command prints the report, then the line, then the change", () => {
  const { stdout, saved } = check("fix");
  assert.match(
    stdout,
    /^Wrong answer[\s\S]*\n\nA small change at line 4 .*\n {2}4 \| .*\n\nWith this change it passes all \d+ boards\.\n- 4 \| .*\n\+ {3}\| .*\n.+\n$/,
  );
  assert.equal(stdout.match(/Expected/g).length, 1);
  assert.deepEqual(secretsIn(saved(), "depth === 5"), secrets("depth === 5"));
});

test("the command stops at the hint that is asked for, and names the next", () => {
  const { stdout, stderr, saved } = check("board");
  assert.match(stdout, /Replay: \S+\n\nFor the next hint, add --hints pictures\.\n$/);
  assert.doesNotMatch(stderr, /Looking for a fix/);
  assert.deepEqual(secretsIn(saved(), "depth === 5"), ['id="failing-board"']);
  assert.match(check("all").stderr, /--hints is "all"; expected board, pictures, line or fix/);
});
