import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as api from "tileshark";
import * as small from "tileshark/solve";
import { random } from "../../js/random.js";
import { SAMPLES_SHARK } from "../../js/samples.js";
import { ROOT } from "../../scripts/shell.js";

const TWOS = [2, 2, 2, 2];
const SEA = [...api.parseShark(SAMPLES_SHARK[0])];
const PAIRS = Array.from({ length: 16 }, (_, cell) => SEA.slice(2 * cell, 2 * cell + 2));
const below = random(1);
const HARD = Uint32Array.from({ length: 1024 }, () => 2 << below(10));

test("2048 is solved and replayed as plain data", () => {
  assert.deepEqual(api.solve2048([2, 2, 4, 0], 2), { answer: 8, moves: ["left", "up"] });
  assert.deepEqual(api.solve2048([2, 2, 4, 0], 2, { maxMoves: 0, timeLimitMs: undefined }), {
    answer: 4,
    moves: [],
  });
  const slides = [
    { from: 1, to: 1, merged: true },
    { from: 0, to: 1, merged: true },
    { from: 2, to: 3, merged: false },
  ];
  assert.deepEqual(api.replay2048([2, 2, 4, 0], 2, ["right"]), [
    { move: "right", flat: Uint32Array.of(0, 4, 0, 4), slides },
  ]);
  assert.deepEqual(api.parse2048(api.print2048(TWOS, 2)), { flat: Uint32Array.from(TWOS), n: 2 });
});

test("the shark takes its cells in every form, from another realm too", () => {
  const objects = PAIRS.map(([fish, direction]) => ({ fish, direction }));
  for (const cells of [
    SEA,
    PAIRS,
    objects,
    Uint32Array.from(SEA),
    runInNewContext(`Uint32Array.of(${SEA})`),
  ]) {
    assert.deepEqual(api.solveShark(cells), { answer: 33, eaten: [7, 15, 11] });
    assert.equal(api.printShark(cells), SAMPLES_SHARK[0]);
  }
  assert.deepEqual(
    api.exploreShark(SEA).next.map(({ fish }) => fish),
    [12, 15, 8],
  );
});

test("a shark's steps hold what the types promise", () => {
  const [eat, , swim] = api
    .replayShark(SEA, [7])
    .map(({ cells, ...step }) => ({ ...step, cells: cells.length }));
  const state = { cells: 32, shark: { cell: 0, direction: 6 }, score: 7, sight: [5, 10, 15] };
  assert.deepEqual(eat, { kind: "eat", fish: 7, from: null, to: 0, ...state });
  const blocked = [{ direction: 3, by: "shark" }];
  assert.deepEqual(swim, { kind: "swim", fish: 2, from: 1, to: 4, blocked, swappedWith: 3, ...state });
});

test("each move has its best tile and a line that starts with it", () => {
  assert.deepEqual(api.choices2048([2, 2, 4, 0], 2, { maxMoves: 2 }), [
    { move: "up", changes: false, answer: 4, moves: ["up"] },
    { move: "down", changes: true, answer: 4, moves: ["down"] },
    { move: "left", changes: true, answer: 8, moves: ["left", "up"] },
    { move: "right", changes: true, answer: 8, moves: ["right", "up"] },
  ]);
  assert.deepEqual(api.choices2048(TWOS, 2, { maxMoves: 0 }), []);
});

test("each bite has its best hunt", () => {
  assert.deepEqual(api.choicesShark(SEA, []), [{ fish: 7, cell: 0, ...api.solveShark(SEA) }]);
  assert.deepEqual(
    api.choicesShark(SEA, [7]).map(({ fish, cell, answer }) => [fish, cell, answer]),
    api.exploreShark(SEA).next.map(({ fish, cell, best }) => [fish, cell, best]),
  );
  assert.deepEqual(api.choicesShark(SEA, [7, 15, 11]), []);
});

test("validating returns the error that solving throws", () => {
  assert.deepEqual([api.validate2048(TWOS, 2), api.validateShark(PAIRS)], [null, null]);
  assert.throws(() => api.solve2048([2, 2, 6, 2], 2), api.validate2048([2, 2, 6, 2], 2));
  assert.throws(() => api.solveShark(SEA.with(2, 7)), api.validateShark(SEA.with(2, 7)));
  assert.equal(api.validateShark(undefined).code, "not-a-list");
});

test("the error classes know the errors of both entries, and no others", () => {
  class Mine extends api.InputError {}
  const kinds = (error) =>
    [api.InputError, small.InputError, api.TimeLimitError, Mine].map((Class) => error instanceof Class);
  assert.deepEqual(kinds(api.validate2048([3], 1)), [true, true, false, false]);
  assert.deepEqual(kinds(small.validate2048([3], 1)), [true, true, false, false]);
  assert.deepEqual(kinds(new Mine()), [true, true, false, true]);
  for (const other of [new Error(), { name: "InputError" }, null]) assert.ok(!kinds(other).includes(true));
  assert.throws(() => small.solve2048(HARD, 32, { maxMoves: 30, timeLimitMs: 0 }), api.TimeLimitError);
});

test("mistakes, suspects and traces cross the boundary whole", () => {
  const start = { moves: [], flat: Uint32Array.of(2, 0, 0, 8) };
  const found = [{ id: "max-only-on-merge", right: start, mistaken: start }];
  assert.deepEqual(api.suspects2048(start.flat, 2, 0), { found, unchecked: [] });
  assert.deepEqual(api.diagnose2048([{ flat: start.flat, n: 2, answer: 0 }]), ["max-only-on-merge"]);
  const predicted = api.predict2048(start.flat, 2).filter(({ answer }) => answer === 0);
  assert.deepEqual(predicted, [{ id: "max-only-on-merge", answer: 0 }]);
  assert.ok(api.predict2048(start.flat, 2, 10).some(({ answer }) => answer === null));
  const origin = { from: null, fromLine: null, before: start.flat };
  const nearest = { ...origin, move: "up", flat: Uint32Array.of(2, 8, 0, 0), moves: ["up"] };
  const stray = {
    kind: "wrong-step",
    index: 0,
    line: 1,
    printed: Uint32Array.of(2, 6, 0, 0),
    nearest,
    differing: [1],
  };
  const nothing = { unchecked: 0, stray: null, doubtful: null, missing: null, unread: null };
  assert.deepEqual(api.trace2048(start.flat, 2, "2 6\n0 0"), { ...nothing, right: 0, stray });
  assert.equal(api.trace2048(start.flat, 2, "2 8\n0 0", { maxMoves: 0 }).stray.kind, "extra-step");

  const { right, mistaken } = api
    .suspectsShark(SEA, 26)
    .found.find(({ id }) => id === "first-fish-not-counted");
  assert.deepEqual([right.eaten, right.swimmer, right.score, mistaken.score], [[7], null, 7, 0]);
  assert.ok(api.diagnoseShark([{ cells: SEA, answer: 26 }]).includes("first-fish-not-counted"));
  assert.equal(api.predictShark(SEA).find(({ id }) => id === "first-fish-not-counted").answer, 26);
  const trace = api.traceShark(SEA, SAMPLES_SHARK[0]);
  assert.deepEqual({ ...trace, missing: null }, { ...nothing, right: 1 });
  assert.deepEqual(trace.missing.eaten, api.solveShark(SEA).eaten.slice(0, 2));
});

const REFUSALS = [
  ["bad-size", () => api.solve2048(TWOS, "2"), 'the size is "2"'],
  ["bad-tile", () => api.solve2048([2, 2, 6, 2], 2), "row 2, column 1: 6 is not a power of two"],
  ["bad-tile", () => api.solve2048([2, 2.5, 2, 2], 2), "row 1, column 2: 2.5 is"],
  ["bad-tile", () => api.solve2048([2n], 1), "2n is"],
  ["bad-tile", () => api.solve2048([Symbol("two")], 1), "Symbol(two) is"],
  ["bad-tile", () => api.solve2048([Object.create(null)], 1), "an object is"],
  ["sum-too-large", () => api.solve2048([2 ** 31, 2 ** 31, 0, 0], 2), "4294967296"],
  ["wrong-length", () => api.solve2048(new Array(2 ** 31), 2), "2147483648 values; expected 4"],
  ["wrong-length", () => api.solve2048(new Uint32Array(3), 2), "3 values; expected 4"],
  ["wrong-length", () => api.solveShark(Uint32Array.of(...SEA, 1)), "33 values; expected 32"],
  ["bad-tile", () => api.solve2048(Uint32Array.of(2 ** 32 - 1), 1), "4294967295 is not"],
  ["not-a-list", () => api.solve2048(Int32Array.of(2), 1), "Int32Array"],
  ["bad-move", () => api.replay2048(TWOS, 2, ["UP"]), '"UP" is not a move'],
  ["too-many-moves", () => api.replay2048(TWOS, 2, new Array(1001)), "at most 1000"],
  ["bad-options", () => api.solve2048(TWOS, 2, new Map([["maxMoves", 1]])), "Map"],
  ["bad-options", () => api.solve2048(TWOS, 2, null), "null"],
  ["unknown-option", () => api.solve2048(TWOS, 2, { maxmoves: 1 }), '"maxmoves"'],
  ["bad-max-moves", () => api.solve2048(TWOS, 2, { maxMoves: 31 }), "31"],
  ["bad-max-moves", () => api.diagnose2048([], 31), "31"],
  ["bad-time-limit", () => api.solve2048(TWOS, 2, { timeLimitMs: -1 }), "-1"],
  ["bad-callback", () => api.solve2048(TWOS, 2, { onProgress: true }), "true"],
  [
    "bad-fish",
    () => api.solveShark(PAIRS.with(5, { direction: 1 })),
    "row 2, column 2: undefined is not a fish",
  ],
  ["repeated-fish", () => api.solveShark(SEA.with(2, 7)), "fish 7 appears twice and fish 2 is missing"],
  ["bad-direction", () => api.solveShark(SEA.with(1, 9)), "9 is not a direction"],
  ["directions-from-zero", () => api.solveShark(SEA.map((value, i) => value - (i % 2))), "counted from 0"],
  ["bad-cell", () => api.solveShark(PAIRS.with(0, [7, 6, 1])), "an array is not a cell"],
  ["illegal-bite", () => api.replayShark(SEA, [7, 2]), "fish 2 at bite 2"],
  ["too-many-bites", () => api.replayShark(SEA, new Array(17)), "at most 16"],
  ["not-text", () => api.parse2048(["1", "2"]), "an array"],
  ["text-too-long", () => api.parseShark("가".repeat(2 ** 19)), "1 MB"],
  ["no-board", () => api.parse2048(""), "no board"],
  ["not-a-number", () => api.parse2048("2\n2 O\n2 2"), 'line 2: "O" is not a number'],
  ["blank-cell", () => api.parse2048("2,,2\n2,,2"), "line 1"],
  ["list-expression", () => api.parse2048("[[2,4,2,4]]*4"), 'line 1: "*4" is code'],
  ["row-length", () => api.parse2048("2\n2\n2 2"), "line 2: the row's length is 1; expected 2"],
  ["missing-rows", () => api.parse2048("2\n2 2"), "1 of its 2 rows"],
  ["extra-row", () => api.parse2048("2\n2 2\n2 2\n2 2"), "line 4"],
  ["not-square", () => api.parse2048("2 2 2"), "3 numbers"],
  ["two-boards", () => api.parse2048("1\n2\n1\n2"), "line 3: a second board"],
  ["bad-max-moves", () => api.trace2048(TWOS, 2, "4 4\n0 0", { maxMoves: 31 }), "31"],
  ["no-prints", () => api.trace2048(TWOS, 2, "done"), "2 rows of 2"],
  ["bad-answer", () => api.suspectsShark(SEA, -1), "-1 is not an answer"],
  ["bad-run", () => api.diagnoseShark([33]), "33 is not a run"],
  ["too-many-runs", () => api.diagnoseShark(new Array(100_001)), "at most 100000"],
];

for (const [code, call, words] of REFUSALS) {
  test(`${code}: ${words}`, () => {
    assert.throws(call, (error) => {
      assert.deepEqual([error instanceof Error, error.name, error.code], [true, "InputError", code]);
      assert.ok(error.message.includes(words), error.message);
      return true;
    });
  });
}

test("every error code is tested and documented", () => {
  const codes = (file, pattern) =>
    new Set([...readFileSync(join(ROOT, file), "utf8").matchAll(pattern)].map((match) => match[1]));
  const defined = codes("src/error.rs", /=> \("([a-z-]+)"/g);
  assert.deepEqual(new Set(REFUSALS.map(([code]) => code)), defined);
  assert.deepEqual(codes("docs/api.md", /^\| `([a-z]+(?:-[a-z]+)+)` \|/gm), defined);
});

test("the time limit gives the best line so far and a bound", () => {
  assert.throws(
    () => api.solve2048(HARD, 32, { maxMoves: 30, timeLimitMs: 5 }),
    ({ name, best, upperBound }) => {
      const end = api.replay2048(HARD, 32, best.moves).at(-1).flat;
      return name === "TimeLimitError" && Math.max(...end) === best.answer && upperBound > best.answer;
    },
  );
});

test("choices that run out of time tell what is known of each move", () => {
  assert.throws(
    () => api.choices2048(HARD, 32, { maxMoves: 30, timeLimitMs: 0 }),
    ({ best, upperBound, choices }) => {
      assert.equal(choices.length, 4);
      for (const { move, answer, moves, upperBound } of choices) {
        const end = api.replay2048(HARD, 32, moves).at(-1).flat;
        assert.deepEqual([moves[0], Math.max(...end), upperBound > answer], [move, answer, true]);
      }
      const most = (field) => Math.max(...choices.map((choice) => choice[field]));
      return best.answer === most("answer") && upperBound === most("upperBound");
    },
  );
});

test("onProgress reports, may call the package, and can end the search", () => {
  const enough = new Error("enough");
  function onProgress({ best, upperBound, depth }) {
    assert.ok(best.moves.length < depth && best.answer < upperBound);
    assert.equal(api.solve2048(TWOS, 2).answer, 8);
    throw enough;
  }
  assert.throws(
    () => api.solve2048(HARD, 32, { maxMoves: 30, onProgress }),
    (error) => error === enough,
  );
});
