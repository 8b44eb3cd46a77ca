import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse2048, parseShark, trace2048, traceShark } from "tileshark";
import { SAMPLES_2048, SAMPLES_SHARK } from "../../js/samples.js";
import { ROOT } from "../../scripts/shell.js";
import { scratch, tileshark } from "./helpers.js";

const CHAIN = "2\n2 2\n4 0\n";

test("it prints only the answer", () => {
  const { status, stdout, stderr } = tileshark(["solve", "2048"], { input: SAMPLES_2048[0] });
  assert.deepEqual([status, stdout, stderr], [0, "16\n", ""]);
  const answers = SAMPLES_SHARK.map((input) => tileshark(["solve", "shark", "-"], { input }).stdout);
  assert.deepEqual(answers, ["33\n", "43\n", "76\n", "39\n"]);
});

test("it reads a file in UTF-8 or UTF-16", () => {
  const file = join(scratch(), "입력 1.txt");
  const little = Buffer.from(`\ufeff${CHAIN}`, "utf16le");
  for (const bytes of [CHAIN, little, Buffer.from(little).swap16()]) {
    writeFileSync(file, bytes);
    assert.equal(tileshark(["solve", "2048", file]).stdout, "8\n");
  }
});

test("--moves, --steps and --json", () => {
  const run = (...flags) => tileshark(["solve", "2048", ...flags], { input: CHAIN }).stdout;
  assert.equal(run("--moves", "1"), "4\n");
  assert.equal(
    run("--steps"),
    "At the start the largest tile is 4.\n2 2\n4 0\n\n" +
      "Move 1: the tiles slide left and 1 pair merges; the largest is 4.\n4 0\n4 0\n\n" +
      "Move 2: the tiles slide up and 1 pair merges; the largest is 8, the answer.\n8 0\n0 0\n\n8\n",
  );
  assert.deepEqual(JSON.parse(run("--json")), { answer: 8, moves: ["left", "up"] });
  assert.deepEqual(JSON.parse(run("--json", "--steps")).steps[1].flat, [8, 0, 0, 0]);
});

test("the printed steps can be pasted back as a trace, in both languages", () => {
  const clean = { unchecked: 0, stray: null, doubtful: null, missing: null, unread: null };
  for (const locale of ["C", "ko_KR.UTF-8"]) {
    const steps = (puzzle, input) => tileshark(["solve", puzzle, "--steps"], { input, locale }).stdout;
    assert.deepEqual(trace2048(parse2048(CHAIN).flat, 2, steps("2048", CHAIN)), { ...clean, right: 3 });
    const [sample] = SAMPLES_SHARK;
    assert.deepEqual(traceShark(parseShark(sample), steps("shark", sample)), {
      ...clean,
      right: 1 + 16 + 15 + 14,
    });
  }
});

test("--help and --version", () => {
  assert.match(tileshark(["--help"]).stdout, /tileshark solve 2048\|shark/);
  assert.equal(
    tileshark(["--version"]).stdout.trim(),
    JSON.parse(readFileSync(join(ROOT, "package.json"))).version,
  );
});

test("out of time, it prints no answer", () => {
  const input = `32\n${Array.from({ length: 1024 }, (_, i) => 2 << (((i * i) >> 3) % 10)).join(" ")}`;
  const { status, stdout, stderr } = tileshark(["solve", "2048", "--moves", "30", "--timeout", "0.01"], {
    input,
  });
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /at least \d+ and at most \d+/);
});

for (const [args, message, input = CHAIN, locale] of [
  ["solve 2048", /line 3, row 2, column 1: 6 is not a power of two/, "2\n2 2\n6 2"],
  ["solve 2048", /3번째 줄, 2행 1열/, "2\n2 2\n6 2", "ko_KR.UTF-8"],
  ["solve 2048", /longer than 1 MB/, " ".repeat(2 ** 21)],
  ["solve shark", /line 2/],
  ["solve 2048 no-such-file", /cannot read "no-such-file": it was not found/],
  ["solve 2048 a b", /"b" is one file too many/],
  ["solve 2048 --moves 31", /--moves is "31"; expected a whole number from 0 to 30/],
  ["solve 2048 --moves 1e1", /--moves is "1e1"/],
  ["solve 2048 --moves", /--moves is ""/],
  ["solve 2048 --json=no", /--json takes no value/],
  ["solve 2048 --seed 1", /--seed is not an option/],
  ["solve shark --moves 3", /--moves is not an option of "solve shark"/],
  ["solve chess", /"chess" is not a puzzle/],
  ["fly", /"fly" is not a command/],
  ["check 2048", /after --/],
  ["check 2048 main.py -- python3", /either source files/],
  ["check 2048 no-such-file.py", /cannot read "no-such-file.py": it was not found/],
  ["check 2048 main.py --tests", /expected one folder/],
  ["check 19236 --moves 3 main.py", /--moves is not an option of "check 19236"/],
  ["cases 2048", /expected one folder/],
  ["check 2048 --cases 0 -- x", /--cases is "0"/],
  ["check 2048 -- no-such-program", /cannot run the command "no-such-program": it was not found/],
]) {
  test(`misuse exits 2: ${args} says ${message.source}`, () => {
    const { status, stdout, stderr } = tileshark(args.split(" "), { input, locale });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  });
}
