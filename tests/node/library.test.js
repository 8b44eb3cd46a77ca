// `tileshark/check`, as a practice site calls it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CompileError, check, describe, linkTo } from "tileshark/check";
import { readLink } from "../../js/link.js";
import { SAMPLES_SHARK } from "../../js/samples.js";
import { answerOf } from "./programs/index.js";

const runOf = (bug) => async (input) => `${answerOf("shark", bug, input)}\n`;

test("a report that was stored as JSON is described and linked to", async () => {
  const report = JSON.parse(JSON.stringify(await check({ puzzle: "shark", run: runOf("clockwise") })));
  assert.match(describe(report).headline, /^Wrong answer on board/);
  assert.match(describe(report, "ko-KR").headline, /^틀렸습니다/);
  assert.deepEqual(
    describe(report, "en", { hints: "board" }).sections.map(({ hint }) => hint),
    ["board"],
  );
  const [page, fragment] = linkTo(report, "https://example.org/page#old").split(/(?=#)/);
  assert.equal(page, "https://example.org/page");
  assert.deepEqual([...readLink(fragment).cells], report.input.trim().split(/\s+/).map(Number));
});

test("a pass has no link, and any input has one", async () => {
  assert.equal(linkTo(await check({ puzzle: "shark", run: runOf("none"), cases: 3 })), null);
  assert.equal(linkTo({ puzzle: "12094", input: "1\n4" }), "#v=1&puzzle=2048&n=1&moves=10&board=2");
  assert.throws(() => linkTo({ puzzle: "2048", input: "1\n3" }), { name: "InputError", code: "bad-tile" });
});

test("a run that never ends is stopped by its signal, and has timed out", async () => {
  const signals = [];
  const run = (_, { signal }) => new Promise(() => signals.push(signal));
  const { verdict, input } = await check({ puzzle: "shark", run, seconds: 0.01 });
  assert.deepEqual([verdict, input.trim()], ["timed-out", SAMPLES_SHARK[0].trim()]);
  assert.deepEqual([...new Set(signals.map(({ aborted }) => aborted))], [true]);
});

test("an abort rejects, even while a run does not end", async () => {
  const signal = AbortSignal.timeout(10);
  await assert.rejects(check({ puzzle: "shark", run: () => new Promise(() => {}), signal }), {
    name: "TimeoutError",
  });
});

test("a failure of the caller's runner is no verdict on the program, and a CompileError is", async () => {
  const broken = new Error("the server is down");
  await assert.rejects(check({ puzzle: "shark", run: () => Promise.reject(broken) }), broken);
  const build = () => Promise.reject(new CompileError("expected ';'", 2));
  const report = await check({ puzzle: "shark", language: "java", source: "class Main {\nint n }", build });
  assert.deepEqual([report.verdict, report.compileError.line], ["compile-error", 2]);
});

test("a request that cannot be meant is refused by name", async () => {
  const run = runOf("none");
  for (const [request, message] of [
    [undefined, /"puzzle" must be one of/],
    [{ puzzle: 19236, run }, /"puzzle" must be one of/],
    [{ puzzle: "shark" }, /needs "run"/],
    [{ puzzle: "shark", run, timeout: 1 }, /"timeout" is not an option/],
    [{ puzzle: "shark", run, cases: "5" }, /"cases" must be a whole number/],
    [{ puzzle: "shark", run, moves: 5 }, /no "moves"/],
    [{ puzzle: "shark", run: () => 33 }, /"run" must give the program's output as text/],
  ])
    await assert.rejects(check(request), { name: "TypeError", message });
  assert.throws(() => describe({}), { name: "TypeError" });
});
