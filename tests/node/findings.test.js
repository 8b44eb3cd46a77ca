import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { parse2048, parseShark, replay2048, replayShark, solve2048, solveShark } from "tileshark";
import { instrument, judge2048, judgeShark } from "tileshark/watch";
import { puzzleFor } from "../../js/check/puzzles.js";
import { checkSource } from "../../js/check/source.js";
import { prepare } from "../../js/cli/prepare.js";
import { CompileError } from "../../js/languages/errors.js";
import { placeParts, seenParts } from "../../js/report/finding.js";
import { ROOT } from "../../scripts/shell.js";
import { scratch, tileshark } from "./helpers.js";

// Three moves in place of five keep the recordings short.
const MOVES = 3;
// Each further move makes a larger tile here.
const BOARD = "3\n8 2 2\n2 2 4\n4 4 4";
const SEA = "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2";

function program(file, search, [right, wrong] = ["", ""]) {
  const text = readFileSync(new URL(`programs/judged/${file}`, import.meta.url), "utf8");
  assert.ok(text.includes(right), right);
  return text.replace("SEARCH", search).replaceAll(right, wrong);
}

async function record(source, board) {
  const watched = await prepare(instrument({ language: "python", source }));
  const { stdout, stderr, status } = await watched.run(board, { seconds: 120, stderrBytes: 32e6 });
  watched.dispose();
  return { sightings: stderr, printed: status === 0 ? Number(stdout) : null };
}

const PUZZLES = {
  "game2048.py": {
    puzzle: "2048",
    answer: (board) => solve2048(parse2048(board).flat, 3, { maxMoves: MOVES }).answer,
    judge: (board, sightings, printed) => judge2048(parse2048(board).flat, 3, sightings, printed, MOVES),
    replay: (board, path) => replay2048(parse2048(board).flat, 3, path),
  },
  "shark.py": {
    puzzle: "shark",
    answer: (board) => solveShark(parseShark(board)).answer,
    judge: (board, sightings, printed) => judgeShark(parseShark(board), sightings, printed),
    replay: (board, path) => replayShark(parseShark(board), path),
  },
};

const TWICE = ["if tiles and tiles[0] == tile:", "while tiles and tiles[0] == tile:"];
const SQUEEZE = "squeeze(";
const EXTRA = ["LIMIT = 3", "LIMIT = 4"];
const SHORT = ["LIMIT = 3", "LIMIT = 2"];
const [COPIES, GLOBAL, TURNING] = ["on_copies(board, 0)", "on_a_global(0)", "by_turning(board, 0)"];
const [QUEUE, SEQUENCES, INLINE] = ["with_a_queue()", "by_sequences()", "by_inline_sequences()"];
const ENTRY = "for way in range(4): moving_on_entry(board, way, 1)";
const [PAIRS, STACK, GLOBALS] = ["on_copies(pairs(), 0, 0, 0)", "with_a_stack()", "on_globals(0, 0)"];

// The search, its bug, the board; then the kind, text on the line that is named, and other fields.
const BUGS = {
  "game2048.py": [
    [COPIES, TWICE, BOARD, "wrong-step", SQUEEZE, { function: "move" }],
    [TURNING, TWICE, BOARD, "wrong-step", SQUEEZE],
    [ENTRY, TWICE, BOARD, "wrong-step", SQUEEZE, { function: "move" }],
    [QUEUE, TWICE, BOARD, "wrong-step", SQUEEZE, { function: "move" }],
    [SEQUENCES, TWICE, BOARD, "wrong-step", SQUEEZE, { function: "move" }],
    [INLINE, TWICE, BOARD, "wrong-step", SQUEEZE, { function: "play_inline" }],
    [COPIES, ["child = copy(grid)", "child = grid[:]"], BOARD, "not-restored", "move(child"],
    [GLOBAL, ["board = copy(saved)", "board = saved"], BOARD, "not-restored", "move(board"],
    [GLOBAL, ["board = copy(saved)", "pass"], BOARD, "not-restored", "move(board", { variable: "board" }],
    [ENTRY, ["own = copy(grid)", "own = grid"], BOARD, "not-restored", "moving_on_entry("],
    [QUEUE, ["queued = copy(grid)", "queued = grid[:]"], BOARD, "not-restored", "move(queued"],
    [SEQUENCES, ["played = copy(start)", "played = start[:]"], BOARD, "not-restored", "move(played"],
    [COPIES, SHORT, BOARD, "missed-step", "return", { function: "on_copies" }],
    [QUEUE, SHORT, BOARD, "missed-step", "move(queued"],
    [SEQUENCES, SHORT, BOARD, "missed-step", "move(played"],
    [GLOBAL, EXTRA, BOARD, "extra-step", "on_a_global(depth + 1)"],
    [ENTRY, EXTRA, BOARD, "extra-step", "move(own"],
    [QUEUE, EXTRA, BOARD, "extra-step", "move(queued"],
    [COPIES, ["max(map(max, grid))", "max(max(grid[0]), 2) // 2"], BOARD, "wrong-score", "best = max"],
    [COPIES, ["print(best)", "print(best - 1)"], BOARD, "wrong-score", "print("],
    [COPIES, ["if tiles and tiles[0]", "if tiles[0]"], BOARD, "crash", "if tiles[0]"],
  ],
  "shark.py": [
    [PAIRS, ["(way + 1) % 8", "(way + 7) % 8"], SEA, "wrong-step", "swim_pairs(sea, (r", { stage: "swim" }],
    [PAIRS, ["range(1, 17)", "range(1, 16)"], SEA, "wrong-step", "swim_pairs(sea, (r", { step: 16 }],
    [GLOBALS, ["to_c, ways[fish] =", "to_c, _ ="], SEA, "wrong-step", "swim_globals((r", { stage: "turn" }],
    [PAIRS, ["deepcopy(sea), to_r", "sea[:], to_r"], SEA, "not-restored", "on_copies(sea[:]"],
    [STACK, ["deepcopy(sea), to_r", "sea[:], to_r"], SEA, "not-restored", "swim_pairs(sea, (r"],
    [GLOBALS, ["grid = old_grid", "pass"], SEA, "not-restored", "on_globals(to_r", { variable: "grid" }],
    [GLOBALS, ["ways = old_ways", "pass"], SEA, "not-restored", "on_globals(to_r", { variable: "ways" }],
    [GLOBALS, ["eaten[meal] = False", "pass"], SEA, "not-restored", "on_globals(to_r", { variable: "eaten" }],
    [GLOBALS, ["score -= meal + 1", "pass"], SEA, "not-restored", "on_globals(to_r", { variable: "score" }],
    [PAIRS, ["in (1, 2, 3)", "in (1,)"], SEA, "missed-step", "in ahead(r, c, way)"],
    [STACK, ["in (1, 2, 3)", "in (1,)"], SEA, "missed-step", "in ahead(r, c, way)"],
    [PAIRS, ["ahead(r, c, way):\n        if", "ahead(r, c, 4):\n        if"], SEA, "extra-step", "in ahead("],
    [PAIRS, ["max(best, total)", "max(best, total - fish)"], SEA, "wrong-score", "total - fish"],
    [PAIRS, ["if 0 <= min(to) and max(to) < 4", "if 0 <= min(to)"], SEA, "crash", "sea[to_r][to_c]"],
  ],
};

const SEARCHES = {
  "game2048.py": [COPIES, GLOBAL, TURNING, ENTRY, QUEUE, SEQUENCES, INLINE].map((it) => [it, BOARD]),
  "shark.py": [PAIRS, STACK, GLOBALS].map((it) => [it, SEA]),
};

for (const [file, { puzzle, answer, judge, replay }] of Object.entries(PUZZLES)) {
  describe(`the judge of ${puzzle}`, { concurrency: 2 }, () => {
    for (const [search, bug, board, kind, onLine, fields = {}] of BUGS[file]) {
      test(`finds a ${kind} in ${search} with ${JSON.stringify(bug[1])}`, async () => {
        const source = program(file, search, bug);
        const { sightings, printed } = await record(source, board);
        const finding = judge(board, sightings, printed);
        assert.equal(finding?.kind, kind, `printed ${printed}, of ${answer(board)}`);
        assert.ok(source.split("\n")[finding.line - 1].includes(onLine), `line ${finding.line}`);
        assert.deepEqual(finding, { ...finding, ...fields });
        assert.doesNotThrow(() => replay(board, finding.path));
        for (const language of ["en", "ko"]) {
          const whole = { puzzle, ...finding };
          for (const part of [...seenParts(whole, board, language), ...placeParts(whole, source, language)]) {
            assert.doesNotMatch(part.text ?? "", /undefined|null|false/);
            assert.ok((part.pictures ?? []).every(({ label }) => label));
          }
        }
      });
    }

    for (const [search, board] of SEARCHES[file]) {
      test(`finds nothing in the right ${search}, whole or cut short`, async () => {
        const { sightings, printed } = await record(program(file, search), board);
        assert.equal(printed, answer(board));
        assert.equal(judge(board, sightings, printed), null);
        // Even when told that the answer was wrong, it does not take what it missed for a fault.
        for (const share of [0.1, 0.37, 0.8]) {
          const start = sightings.slice(0, sightings.indexOf("\x1e", share * sightings.length));
          assert.equal(judge(board, `${start}\x1ecut\n`, printed - 1), null);
        }
        assert.equal(judge(board, sightings, printed - 1)?.kind, "wrong-score");
      });
    }
  });
}

describe("a check of a wrong source", () => {
  const source = program("shark.py", PAIRS, ["range(1, 17)", "range(1, 16)"]);
  const options = { cases: 4, loadWatcher: () => import("tileshark/watch") };

  /** Spares the check all runs but those on its first failing board. */
  const puzzle = { ...puzzleFor("shark"), simpler: () => [] };

  for (const [why, watched] of Object.entries({
    "does not build": async () => Promise.reject(new CompileError("error")),
    "answers differently": (code) => prepare({ ...code, source: `${code.source}print(0)` }),
  })) {
    test(`says nothing about lines if the watched copy ${why}`, async () => {
      const either = (code) => (code.source === source ? prepare(code) : watched(code));
      const report = await checkSource(puzzle, { language: "python", source }, either, options);
      assert.deepEqual([report.verdict, report.finding], ["wrong-answer", null]);
    });
  }

  test("prints the line, and the seas side by side", () => {
    const file = join(scratch(), "main.py");
    writeFileSync(file, source);
    const { stdout } = tileshark(["check", "shark", file]);
    assert.match(
      stdout,
      /^A step breaks the rules\nIt was fish 16's turn[\s\S]*, in swim_pairs\..*\n +\d+ \| .*swim_pairs\(/m,
    );
    assert.match(stdout, /Before +Yours +Right\n(.*S[↑↖←↙↓↘→↗].*){1}/);
    assert.doesNotMatch(stdout, /No known mistake/);
  });
});

test("the README's finding is what the command prints", () => {
  const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  const [, shown] = read("README.md").match(/check 12100 example.py\n(.*?)```/s);
  const { stdout } = tileshark(["check", "12100", "--cases", "11", "docs/example.py"], { cwd: ROOT });
  for (const part of shown.split("…\n")) assert.ok(stdout.includes(part), `${part}\nis not in\n${stdout}`);
});

test("the judge refuses bad arguments, and reads damaged sightings as nothing", () => {
  assert.throws(() => judge2048([2], 1, 5, 2), { code: "not-text" });
  assert.throws(() => judgeShark(parseShark(SEA), "", 1.5), { code: "bad-answer" });
  const damaged = "\x1ereturn 3\n\x1ecall x\n\x1elocal 1 a [[2,\n\x1eglobal 2 b [[[[[[[[[[[[[[[2]\n\x1ecrash";
  assert.equal(judge2048([2], 1, damaged, 4), null);
  assert.equal(judgeShark(parseShark(SEA), damaged, 4), null);
});
