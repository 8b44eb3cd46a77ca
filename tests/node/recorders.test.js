import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { instrument } from "tileshark/watch";
import { prepare } from "../../js/cli/prepare.js";
import { parse } from "../../js/languages/record/cpp-parse.js";
import { descendants } from "../../js/languages/record/syntax.js";

const SIGHTING =
  /^(?:call \d+ \d+ \S+|return \d+(?: \S+)?|(?:local|global) \d+ \S+ [-\d[\],nul]+|loop \d+ \d+|print \d+(?: \S+)*|(?:branch|crash) \d+|cut)$/;

/** Builds one of programs/watched, as saved on Windows, for the tests of the suite. */
function watched(file, language) {
  const text = readFileSync(new URL(`programs/watched/${file}`, import.meta.url), "utf8");
  const lines = text.split("\n");
  const numbered = (sighting) =>
    sighting.replace(/@\w+/g, (name) => lines.findIndex((line) => line.endsWith(name)) + 1);
  const runs = new Map();
  let program;
  before(async () => {
    program = await prepare(instrument({ language, source: `\uFEFF${lines.join("\r\n")}` }));
  });
  after(() => program?.dispose());

  return async (input) => {
    if (!runs.has(input)) runs.set(input, program.run(input, { seconds: 120, stderrBytes: 32e6 }));
    const exit = await runs.get(input);
    const sightings = exit.stderr
      .split("\x1e")
      .slice(1)
      .map((part) => part.split(/\r?\n/)[0]);
    return {
      ...exit,
      sightings,
      /** Asserts that these were seen in this order. */
      saw(...expected) {
        let from = 0;
        for (const sighting of expected.map(numbered)) {
          from = sightings.indexOf(sighting, from) + 1;
          assert.ok(from, `did not see: ${sighting}`);
        }
      },
      /** Calls that have not returned. */
      open: sightings.reduce((open, each) => open + each.startsWith("call") - each.startsWith("return"), 0),
    };
  };
}

describe("the C++ recorder", () => {
  const run = watched("habits.cpp", "cpp");

  test("keeps the answer, and writes well-formed sightings up to exit()", async () => {
    const { stdout, status, sightings, open, saw } = await run("2\n");
    assert.deepEqual([stdout.trim(), status, open], ["10", 0, 2]);
    for (const sighting of sightings) assert.match(sighting, SIGHTING);
    saw("call 0 @main main", "global @globals MAP []", "local @read n 2", "print @print cout total endl");
    saw("global @two 점수 1", "global @two index 2");
  });

  test("follows pointers as far as their array goes", async () => {
    const { saw } = await run("2\n");
    saw("call @call @fill fill", "local @fill value 2", "local @pointer a [[2],[0,2]]");
    saw("local @pointer a [[4],[0,4]]", "global @pointer boards [[],[[4],[0,4]]]");
    saw("local @sized sized [[],[8]]", "local @heap a [[],[0,6]]", "local @sea sea [[5,6,1,null]]");
  });

  test("reads structs and containers", async () => {
    const { saw, sightings } = await run("2\n");
    saw(
      "local @field x 3",
      "local @board board [[[0,2],[4]]]",
      "local @queue steps [[1,[1,-5000000000,3]]]",
      "local @map seen [[2,[7]]]",
      "return @corner [3,4]",
      "local @stack path [[3,4]]",
      "local @array fixed [[],[0,1]]",
      "local @flags merged [[0,0],[1,0]]",
      "local @captured line [1,0]",
      "local @binding c 4",
    );
    assert.ok(!sightings.some((each) => / (?:word|unused|wild|i) /.test(each)));
  });

  test("blames a missing return on the end of its function", async () => {
    const { saw } = await run("0\n");
    saw("crash @forgetful");
  });

  test("does not read freed memory", async () => {
    const { saw } = await run("2\n");
    saw("local @free heap [null,[0,6]]", "local @dangling layers []", "local @dangling layer null");
  });

  test("names the right line in braceless bodies, cases and loop heads", async () => {
    const { saw } = await run("2\n");
    saw(
      "branch @continue",
      "branch @continue",
      "local @else total 7",
      "branch @break",
      "local @case total 8",
    );
    saw("loop @while @turn", "local @while n 1", "local @while n 0");
  });
});

describe("the C recorder", () => {
  const run = watched("habits.c", "c");

  test("watches C that is not C++", async () => {
    const { stdout, saw, open } = await run("3\n");
    assert.deepEqual([stdout.trim(), open], ["3", 0]);
    saw("local @row row [0,9]", "local @copy new [[[1,2],[3,4]]]");
  });

  test("names the line of a crash", async () => {
    const { status, saw } = await run("0\n");
    assert.notEqual(status, 0);
    saw("crash @crash");
  });

  test("stops recording at its bound, and lets the program finish", async () => {
    const { stdout, stderr, sightings } = await run("1\n");
    assert.deepEqual([stdout.trim(), sightings.at(-1)], ["9", "cut"]);
    assert.ok(stderr.length < 25e6);
  });
});

describe("the Java recorder", () => {
  const run = watched("Habits.java", "java");

  test("keeps the answer, and writes well-formed sightings up to System.exit()", async () => {
    const { stdout, status, sightings, open, saw } = await run("2\n");
    assert.deepEqual([stdout.trim(), status, open], ["10", 0, 1]);
    for (const sighting of sightings) assert.match(sighting, SIGHTING);
    saw(
      "call 0 @main main",
      "global @globals map []",
      "local @read n 2",
      "print @print System out println new Habits solve n",
    );
  });

  test("reads arrays, fields, records and collections", async () => {
    const { saw } = await run("2\n");
    saw(
      "call @call @fill fill",
      "local @array a [[2],[0,2]]",
      "local @queue steps [[1,5000000000]]",
      "local @map seen [[2,[0,1]]]",
      "local @hidden this.x 3",
      "local @school school [[3,1,null]]",
      "local @cycle fish null",
      "return @one 1",
      "global @nested turns 3",
      "local @field best 2",
      "local @generic rows []",
      "local @captured line [0,6]",
    );
  });

  test("names the right line in labelled loops, switches and after a caught exception", async () => {
    const { saw, sightings } = await run("2\n");
    assert.ok(sightings.some((each) => /^loop 65 (6[6-9]|7\d)$/.test(each)));
    saw("branch @continue", "local @for i 1", "local @else total 2", "branch @break", "local @rule total 3");
    saw("local @captured line [0,6]", "return @divide", "local @caught total 10");
  });

  test("names the line of a crash, with the calls still open", async () => {
    const { status, saw, open } = await run("0\n");
    assert.deepEqual([status, open], [1, 2]);
    saw("crash @divide");
  });
});

test("a language with no recorder is left alone", () => {
  assert.equal(instrument({ language: "kotlin", source: "fun main() {}" }), undefined);
});

test("a literal of C++ keeps its extent in the tree, so an edit never cuts one in two", () => {
  const code = String.raw`void f() { g("%d, \"", ';', ""); }`;
  const literals = descendants(parse(code)).filter(({ name }) => name === "String");
  assert.deepEqual(
    literals.map(({ from, to }) => code.slice(from, to)),
    [String.raw`"%d, \""`, "';'", '""'],
  );
});
