// These use wasm-pack's own output, which exposes the memory and has every check of the package.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { random, randomSea } from "../../js/random.js";
import * as api from "../../pkg/tileshark.js";

const { memory } = api.initSync({
  module: readFileSync(new URL("../../pkg/tileshark_bg.wasm", import.meta.url)),
});
const megabytes = () => memory.buffer.byteLength / 1e6;
const atImport = megabytes();
const below = random(1);
const board = (n) => Uint32Array.from({ length: n * n }, () => 2 << below(6));

function mayRefuse(call) {
  try {
    call();
  } catch (error) {
    assert.match(error.name, /^(InputError|TimeLimitError)$/);
  }
}

test("no memory is claimed at import", () => assert.ok(atImport < 2, `${atImport} MB`));

test("memory does not grow over a million calls", () => {
  const [flat, sea] = [board(3), randomSea(below)];
  const round = (i) => {
    api.solve2048(flat, 3, { maxMoves: i % 8 });
    api.solveShark(sea);
    if (i % 50 === 0) mayRefuse(() => api.parse2048(i % 100 ? "1\n2" : "1\n3"));
  };
  for (let i = 0; i < 1000; i++) round(i);
  const warm = megabytes();
  for (let i = 0; i < 500_000; i++) round(i);
  assert.equal(megabytes(), warm);
});

test("the largest inputs stay under 64 MB", () => {
  for (const piece of ["2\n", "2 ", "[", "x\n", "2 2\n", "[2]", ":\n"]) {
    const text = piece.repeat(2 ** 20 / piece.length);
    mayRefuse(() => api.parse2048(text));
    mayRefuse(() => api.parseShark(text));
    mayRefuse(() => api.trace2048([2], 1, text));
    mayRefuse(() => api.traceShark(randomSea(below), text));
  }
  for (const n of [4, 7, 9, 16, 20, 32]) {
    mayRefuse(() => api.solve2048(board(n), n, { maxMoves: 30, timeLimitMs: 100 }));
  }
  api.replay2048(board(32), 32, new Array(1000).fill("up"));
  for (const n of [6, 32]) api.suspects2048(board(n), n, 2, { maxMoves: 10 });
  assert.ok(megabytes() < 64, `${megabytes()} MB`);
});
