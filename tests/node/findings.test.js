// Findings from end to end. The judge itself is tested natively, on tests/corpus.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { parseShark } from "tileshark";
import * as watcher from "tileshark/watch";
import { emptyDraft } from "../../js/check/check.js";
import { finish } from "../../js/check/finish.js";
import { puzzleFor } from "../../js/check/puzzles.js";
import { watch } from "../../js/check/watch.js";
import { prepare } from "../../js/cli/prepare.js";
import { CompileError } from "../../js/languages/errors.js";
import { placeParts, seenParts } from "../../js/report/finding.js";
import { ROOT } from "../../scripts/shell.js";
import { tileshark } from "./helpers.js";

// The command's words are in the language of the locale at import.
process.env.LC_ALL = "C";
const { reportText } = await import("../../js/cli/report.js");

const { judge2048, judgeShark } = watcher;
const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

const FILE = "tests/corpus/shark/fish-16-rests.py";
const SEA = "6 6 14 3 3 4 2 3\n5 5 9 8 7 3 1 2\n13 5 15 3 8 3 12 6\n4 3 16 5 11 5 10 6\n";

describe("watching a wrong program", () => {
  const failure = { board: SEA, outcome: "wrong", stdout: "42\n", actual: 42, expected: 136 };
  const mistakes = ["greedy"];
  const report = { ...emptyDraft(puzzleFor("shark"), {}), verdict: "wrong-answer", failure, mistakes };
  const watchWith = ({ build = prepare, exports = {}, controls = [] }) =>
    watch(
      puzzleFor("shark"),
      { language: "python", source: read(FILE) },
      build,
      { ...report, controls },
      {
        loadWatcher: async () => ({ ...watcher, ...exports }),
      },
    );

  test("adds the finding and the trail, and keeps a mistake of another kind", async () => {
    const seen = await watchWith({});
    assert.deepEqual(
      [seen.finding.kind, seen.finding.region, seen.mistakes],
      ["wrong-step", [17, 29], mistakes],
    );
    // The first bite, 14 right swims, and the one that is never made.
    assert.deepEqual([seen.trail.visits.length, seen.trail.isWhole], [16, false]);
    assert.deepEqual(seen.trail.visits.at(-1).yours, seen.finding.yours);
  });

  test("the command's text has the region, and the seas side by side", async () => {
    const seen = finish({ ...(await watchWith({})), mistakes: [], answers: { rivals: [] } });
    const checked = { report: seen, code: { source: read(FILE) } };
    const text = reportText(checked, { puzzle: puzzleFor("shark"), hints: "line" }).paragraphs.join("\n");
    assert.match(text, /fish 16's turn/);
    assert.match(text, /Before +Yours +Right\n.*S[↑↖←↙↓↘→↗]/);
    assert.match(text, /ines 17.*29/);
    assert.doesNotMatch(text, /No known mistake/);
  });

  const fail = () => assert.fail("broken");
  for (const [why, parts] of Object.entries({
    "the copy does not build": { build: () => Promise.reject(new CompileError("error")) },
    "the copy answers differently": {
      build: (code) => prepare({ ...code, source: `${code.source}print(0)` }),
    },
    "the runner throws": { build: async () => ({ run: fail, dispose() {} }) },
    "the recorder throws": { exports: { instrument: fail } },
    "the judge throws": { exports: { judgeShark: fail } },
  })) {
    test(`keeps the failing board, and says nothing of lines, if ${why}`, async () => {
      assert.deepEqual(await watchWith(parts), report);
    });
  }

  for (const [what, onControl, isKept] of [
    ["sees it on a right board too, unconfirmed", (answer) => answer === null, false],
    ["sees it confirmed there", () => true, true],
    ["sees nothing there", () => false, true],
  ]) {
    test(`${isKept ? "keeps" : "drops"} a finding if the control ${what}`, async () => {
      const board = puzzleFor("shark").samples[0];
      const finding = { kind: "wrong-step", region: [17, 29] };
      const judge = (cells, _, answer) => (cells[0] === 6 || onControl(answer) ? finding : null);
      const build = async () => ({ run: () => ({ status: 0, stdout: "42\n", stderr: "" }), dispose() {} });
      const controls = [{ board, outcome: "right", stdout: "42\n", actual: 42 }];
      const seen = await watchWith({ build, exports: { judgeShark: judge }, controls });
      assert.equal(seen.finding !== null, isKept);
    });
  }
});

test("every kind of finding has its words and labels, in both languages", () => {
  const [tiles, sea] = [new Uint32Array([2]), { cells: new Uint32Array(32), shark: null }];
  const shapes = [
    ["wrong-step", "before yours right", ["swim", "turn", "bite"]],
    ["not-restored", "yours right", [null, "bite", "sum"]],
    ["not-restored", "before yours", [null]],
    ["missed-step", "before right", [null]],
    ["extra-step", "before yours", [null]],
    ["wrong-score", "yours", [null]],
    ["crash", "yours", [null]],
  ];
  const findings = shapes.flatMap(([kind, roles, stages]) => {
    const held = (position) => Object.fromEntries(roles.split(" ").map((role) => [role, position]));
    const common = { kind, function: null, variable: "grid", region: [1, 2], path: [] };
    return [
      { ...common, ...held(tiles), puzzle: "2048", step: "up" },
      ...stages.map((stage) => ({
        ...common,
        ...held(sea),
        puzzle: "shark",
        step: 3,
        stage,
        sums: stage === "sum" ? [9, 4] : null,
      })),
    ];
  });
  for (const finding of findings) {
    for (const language of ["en", "ko"]) {
      for (const part of [...seenParts(finding, SEA, language), ...placeParts(finding, "a\nb", language)]) {
        assert.doesNotMatch(part.text ?? "", /undefined|null|false/);
        assert.ok((part.pictures ?? []).every(({ label }) => label));
      }
    }
  }
});

test("the README's report is what the command prints", () => {
  const [, options, shown] = read("README.md").match(/check 12100 (.*)example.py\n([^`]*)```/);
  const command = [
    "check",
    "12100",
    "--fix-seconds",
    "600",
    ...options.split(" ").filter(Boolean),
    "docs/example.py",
  ];
  const { stdout } = tileshark(command, { cwd: ROOT });
  for (const part of shown.split("…\n")) assert.ok(stdout.includes(part), `${part}\nis not in\n${stdout}`);
});

test("the judge refuses bad arguments, and reads damaged sightings as nothing", () => {
  assert.throws(() => judge2048([2], 1, 5, 2), { code: "not-text" });
  assert.throws(() => judgeShark(parseShark(SEA), "", 1.5), { code: "bad-answer" });
  const damaged = "\x1ereturn 3\n\x1ecall x\n\x1elocal 1 a [[2,\n\x1eglobal 2 b [[[[[[[[[[[[[[[2]\n\x1ecrash";
  assert.equal(judge2048([2], 1, damaged, 4), null);
  assert.equal(judgeShark(parseShark(SEA), damaged, 4), null);
});
