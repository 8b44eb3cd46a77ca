// The hand-written types against real results. Each result is written out as a literal of its
// declared type, so tsc refuses a field that is missing, mistyped or not declared.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as api from "tileshark";
import * as small from "tileshark/solve";
import { SAMPLES_SHARK } from "../../js/samples.js";
import { ROOT } from "../../scripts/shell.js";
import { typeCheck } from "./consumer.js";
import { scratch } from "./helpers.js";

const FUNCTIONS = { ...api };
const FLAT = [2, 2, 4, 0];
const SEA = api.parseShark(SAMPLES_SHARK[0]);
const HARD = Uint32Array.from({ length: 1024 }, (_, cell) => 2 << (((cell * cell) / 7) % 10));

/** Arguments that between them reach each form of each function's result. */
const CALLS = {
  solve2048: [[FLAT, 2, { maxMoves: 10 }]],
  choices2048: [[FLAT, 2]],
  replay2048: [[FLAT, 2, ["up", "down", "left", "right"]]],
  parse2048: [["1\n2"]],
  print2048: [[FLAT, 2]],
  validate2048: [
    [FLAT, 2],
    [[3], 1],
    [FLAT, 3],
  ],
  solveShark: [[SEA]],
  choicesShark: [[SEA, [7]]],
  replayShark: [[SEA, [7, 15, 11]]],
  exploreShark: [[SEA]],
  parseShark: [[SAMPLES_SHARK[0]]],
  printShark: [[SEA]],
  validateShark: [[SEA], [null]],
  mistakes2048: [[]],
  mistakesShark: [[]],
  suspects2048: [[FLAT, 2, 4]],
  suspectsShark: [
    [SEA, 26],
    [SEA, 22],
  ],
  diagnose2048: [[[{ flat: FLAT, n: 2, answer: 4 }], 5]],
  diagnoseShark: [[[{ cells: SEA, answer: 26 }]]],
  predict2048: [[FLAT, 2]],
  predictShark: [[SEA]],
  trace2048: [
    [FLAT, 2, "4 0\n4 0", { maxMoves: 3 }],
    [FLAT, 2, "4 0\n4 0\n\n8 8\n8 8"],
  ],
  traceShark: [
    [SEA, SAMPLES_SHARK[0]],
    [SEA, SAMPLES_SHARK[1]],
  ],
};

function literal(value) {
  if (value instanceof Uint32Array) return `Uint32Array.of(${value})`;
  if (value instanceof Error) return literal({ ...value, message: value.message });
  if (Array.isArray(value)) return `[${value.map(literal)}]`;
  if (!value || typeof value !== "object") return `${JSON.stringify(value)}`;
  return `{${Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${literal(field)}`)}}`;
}

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

const stop = (progress) => {
  throw progress;
};
const THROWN = [
  ["InputError", () => api.parse2048("2\n2 2\n2 6")],
  ["TimeLimitError", () => api.solve2048(HARD, 32, { maxMoves: 30, timeLimitMs: 0 })],
  ["TimeLimitError", () => api.choices2048(HARD, 32, { maxMoves: 30, timeLimitMs: 0 })],
  ["Progress2048", () => api.solve2048(HARD, 32, { maxMoves: 30, onProgress: stop })],
].map(([type, call]) => `(${literal(thrownBy(call))}) satisfies api.${type};`);

const functionsOf = (entry) => Object.keys(entry).filter((name) => !name.endsWith("Error"));

/** Checks the declarations in `path` against these functions, and against `more` code. */
function checkDeclarations(path, functions, libraries, more) {
  const calls = functions.flatMap((name) => {
    assert.ok(CALLS[name], `${name} needs a line in CALLS`);
    return CALLS[name].map(
      (args) => `typed(api.${name}(${args.map(literal)}), true);
        (${literal(FUNCTIONS[name](...args))}) satisfies ReturnType<typeof api.${name}>;`,
    );
  });
  const folder = scratch();
  copyFileSync(join(ROOT, path), join(folder, "api.d.mts"));
  const source = `import * as api from "./api.mjs";
    declare function typed<T>(result: T, isNotAny: 0 extends 1 & T ? false : true): void;
    // @ts-expect-error
    api.replay2048([2], 1, ["sideways"]);
    ${[...calls, ...THROWN, more].join("\n")}`;
  typeCheck(folder, source, libraries);
}

for (const [name, entry] of Object.entries({ tileshark: api, solve: small })) {
  test(`dist/${name}.d.ts names exactly the exports, fits their results and needs no DOM`, () => {
    const more = `({ ${Object.keys(entry).map((key) => `${key}: true`)} }) satisfies Record<keyof typeof api, true>;
      (error: unknown): string | number => error instanceof api.InputError ? error.code
        : error instanceof api.TimeLimitError ? error.upperBound : 0;`;
    checkDeclarations(`dist/${name}.d.ts`, functionsOf(entry), "es2022", more);
  });
}

test("wasm-pack's own declarations are as exact", () => {
  checkDeclarations("pkg/tileshark.d.ts", functionsOf(api), "es2022,dom", "await api.default();");
});

test("the small entry has the solvers and nothing else, and the main entry has all of it", () => {
  const kinds = new Set(functionsOf(small).map((name) => name.replace(/2048|Shark/, "")));
  assert.deepEqual([...kinds], ["choices", "explore", "parse", "print", "replay", "solve", "validate"]);
  assert.deepEqual(
    Object.keys(small).filter((name) => !(name in api)),
    [],
  );
});
