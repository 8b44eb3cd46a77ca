// An exception that passed through Rust would leave some of the wasm's stack behind each time,
// until valid calls trap. The stack is 1 MB, and every call takes at least 64 bytes of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "tileshark";
import { SAMPLES_SHARK } from "../../js/samples.js";

const ENOUGH_TO_TRAP = 2 ** 20 / 64;
// Most of an error's cost is its stack trace.
Error.stackTraceLimit = 0;

const TWOS = [2, 2, 2, 2];
const SEA = api.parseShark(SAMPLES_SHARK[0]);
const own = new Error("mine");
const fail = () => {
  throw own;
};
const { proxy: revoked, revoke } = Proxy.revocable([], {});
revoke();
const withLength = (length) => new Proxy([], { get: () => length });
const withGetter = (object, key, get = fail) => Object.defineProperty(object, key, { get });
const isOwn = (error) => error === own;

const CALLS = {
  "a revoked Proxy as a board": [() => api.solve2048(revoked, 2), TypeError],
  "a revoked Proxy as a tile": [() => api.solve2048([revoked], 1), api.InputError],
  "a revoked Proxy as a cell": [() => api.solveShark(new Array(16).fill(revoked)), TypeError],
  "a revoked Proxy as options": [() => api.solve2048(TWOS, 2, revoked), TypeError],
  "a revoked Proxy as a run": [() => api.diagnoseShark([revoked]), TypeError],
  "a proxied Uint32Array": [() => api.solveShark(new Proxy(SEA, {})), TypeError],
  "a Uint32Array longer than it says": [
    () =>
      api.solve2048(
        withGetter(new Uint32Array(9), "length", () => 4),
        2,
      ),
    RangeError,
  ],
  "a length that throws": [() => api.replay2048(TWOS, 2, new Proxy([], { get: fail })), isOwn],
  "a length that is no number": [() => api.solveShark(withLength({ valueOf: fail })), isOwn],
  "a tile's getter": [() => api.solve2048(withGetter([2], 0), 1), isOwn],
  "a getter while validating": [() => api.validate2048(withGetter([2], 0), 1), isOwn],
  "options whose ownKeys throws": [() => api.solve2048(TWOS, 2, new Proxy({}, { ownKeys: fail })), isOwn],
  "an option's getter": [() => api.choices2048(TWOS, 2, withGetter({}, "maxMoves")), isOwn],
};

for (const [name, [call, expected]] of Object.entries(CALLS)) {
  test(`${name} does no harm, however often`, () => {
    for (let i = 0; i < ENOUGH_TO_TRAP; i++) assert.throws(call, expected);
    assert.equal(api.solve2048(TWOS, 2).answer, 8);
  });
}

test("a clock that throws ends the search, and does no harm", (t) => {
  const flat = Uint32Array.from({ length: 64 }, (_, cell) => 2 << (((cell * cell) / 7) % 10));
  t.mock.method(performance, "now", fail);
  // A search takes kilobytes of the stack.
  for (let i = 0; i < 500; i++) assert.throws(() => api.solve2048(flat, 8, { maxMoves: 30 }), isOwn);
  assert.equal(api.solve2048(TWOS, 2).answer, 8);
});
