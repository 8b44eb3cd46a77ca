// The command, when a program, a file or the machine misbehaves.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { instrument } from "../../dist/watch.js";
import { pastedLeftovers } from "../../js/languages/pasted.js";
import { CLI, checkIn, folderWith, scratch, tileshark } from "./helpers.js";

const POSIX = { skip: process.platform === "win32" };
const RIGHT = "console.log(parseInt(require('fs').readFileSync(0)) + 13)";
const SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n";
const repeat = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");
const withCompiler = (script) => {
  const cwd = folderWith({ "a.c": "", gcc: `#!/bin/sh\n[ "$1" = --version ] && exit\n${script}` });
  return { cwd, env: { PATH: cwd + delimiter + process.env.PATH, TMPDIR: scratch() } };
};

test("a board that is too hard to solve is named, and does not hang the command", () => {
  let seed = 1;
  const tile = () => {
    seed = (seed * 48271) % 2147483647;
    return 2 << (seed % 10);
  };
  const cwd = folderWith({ "1.in": `20\n${repeat(20, () => Array.from({ length: 20 }, tile).join(" "))}` });
  const { status, stderr } = checkIn(cwd, ["--moves", "25", "--timeout", "1", "--tests", ".", "a.js"]);
  assert.equal(status, 2);
  assert.match(stderr, /1\.in: the right answer .* not found in time/);
});

test("runaway memory and a recursion under a raised limit are not called a loop", () => {
  const cwd = folderWith({
    "list.py": "input()\na = []\nwhile True: a.append([0] * 10**6)",
    "deep.py": "import sys\nsys.setrecursionlimit(10**9)\ndef go(): go()\ninput(); go()",
  });
  const { stdout } = checkIn(cwd, ["--json", "--fix-seconds", "0", "deep.py"]);
  assert.deepEqual([JSON.parse(stdout).crash.cause, JSON.parse(stdout).crash.line], ["stack", 3]);
  const python = process.platform === "win32" ? "python" : "python3";
  assert.match(
    checkIn(cwd, ["--", python, "list.py"]).stdout,
    /runaway memory: \d+ MB.*\nIt ran out of memory/,
  );
});

test("a fence and a blog's line numbers are named", () => {
  const cwd = folderWith({ "a.js": `\`\`\`js\n${RIGHT}\n\`\`\``, "b.js": "1 let a;\n2 let b;\n3\n4 let c;" });
  assert.match(checkIn(cwd, ["*.js"]).stdout, /a\.js .* A Markdown fence\nb\.js .* Copied line numbers/);
  const kinds = (source, line) =>
    pastedLeftovers({ language: "python", source }, line).map(({ kind }) => kind);
  assert.deepEqual(kinds("Here it is:\n```python\nn = 1\n```", 1), ["fence"]);
  assert.deepEqual(kinds("\n01\n02\n03\nn = 1", 2), ["line-numbers"]);
  assert.deepEqual([kinds("1\n2\n3\nn = (", 4), kinds('"""\n```\n"""\nn = (', 4)], [[], []]);
});

test("a full disk is not the program's compile error", POSIX, () => {
  const { cwd, env } = withCompiler("echo 'main.c:1:1: fatal error: No space left on device' >&2; exit 1");
  const { status, stderr } = checkIn(cwd, ["a.c"], env);
  assert.equal(status, 2);
  assert.match(stderr, /cannot write to .*: the disk is full/);
});

test("Ctrl-C during a build leaves none of the compiler's files", POSIX, async () => {
  const { cwd, env } = withCompiler('touch "$TMPDIR/cc1.s" "$(dirname "$0")/begun"; sleep 600');
  const child = spawn(process.execPath, [CLI, "check", "2048", "a.c"], { cwd, env, stdio: "ignore" });
  while (child.exitCode === null && !readdirSync(cwd).includes("begun")) await sleep(20);
  child.kill("SIGINT");
  assert.deepEqual([(await once(child, "exit"))[0], readdirSync(env.TMPDIR)], [130, []]);
});

test("file names are shown whole, harmless and ready to type", POSIX, () => {
  const long = "a".repeat(170);
  const cwd = folderWith({ [`${long}1.js`]: ")", [`${long}\x1b[2J.js`]: ")", "my prog": "" });
  const { stdout, stderr } = checkIn(cwd, ["*.js"]);
  assert.ok(stdout.includes(`${long}1.js`) && stdout.includes("[2J.js"));
  assert.ok(!(stdout + stderr + checkIn(cwd, ["\x1b[2J.py"]).stderr).includes("\x1b"));
  mkdirSync(join(cwd, "it's 1"));
  assert.ok(checkIn(cwd, ["it's 1"]).stderr.includes(`'it'\\''s 1/*.py'`));
  assert.ok(checkIn(cwd, ["my prog"]).stderr.includes("as './my prog'"));
});

test("a source with CR line ends keeps its lines", () => {
  const { stdout } = checkIn(folderWith({ "a.js": "// one\rlet n;\rlet n;\r" }), ["a.js"]);
  assert.match(stdout, /on line 3\.\n {2}3 \| let n;\n/);
});

test("cases never mixes two sets", () => {
  const folder = folderWith({ "001.in": "", "7.ans": "", "notes.txt": "" });
  const write = (...flags) => tileshark(["cases", "shark", folder, "--cases", "1", ...flags]).status;
  assert.deepEqual([write(), readdirSync(folder).length], [2, 3]);
  assert.deepEqual([write("--force"), readdirSync(folder).sort()], [0, ["01.in", "01.out", "notes.txt"]]);
});

test("--tests reads a Kattis package, with its .ans files", () => {
  const cwd = folderWith({ "a.js": "" });
  const files = {
    "sample/1.in": SAMPLE,
    "sample/1.ans": "16",
    "secret/g/2.in": SAMPLE,
    "secret/g/2.ans": "8",
  };
  for (const [name, text] of Object.entries({ ...files, "invalid_input/3.in": "no" })) {
    mkdirSync(dirname(join(cwd, "data", name)), { recursive: true });
    writeFileSync(join(cwd, "data", name), text);
  }
  const { tests } = JSON.parse(checkIn(cwd, ["--json", "--fix-seconds", "0", "--tests", ".", "a.js"]).stdout);
  assert.deepEqual(tests.wrongOutputs, [{ file: join("data/secret/g/2.ans"), found: "8", expected: 16 }]);
});

// With work that grows as the square or the cube, the first three take minutes.
test("instrument takes a long source, and gives up on one that is past its limits", () => {
  const record = (source, language = "cpp") => instrument({ language, source })?.source;
  assert.ok(record(`/*${"a comment\n".repeat(9000)}*/ int main() {}`).includes("tileshark_call(9001,"));
  assert.ok(record(repeat(500, (i) => `struct S${i} { int x = 0, y = 0, z = 0; };`)).includes("field(y)"));
  assert.ok(record(`${repeat(2000, (i) => `#define A${i} for (;;)`)}\nint main() { A7 {} }`));
  const deep = `void f() ${"{".repeat(300)}${"}".repeat(300)}`;
  const doubling = `#define A0 ;\n${repeat(40, (i) => `#define A${i + 1} A${i} A${i}`)}\nA40`;
  const refused = [
    record(" ".repeat(100_001)),
    record(deep),
    record(`class A { ${deep} }`, "java"),
    record(doubling),
  ];
  assert.deepEqual(refused, Array(4).fill(undefined));
});
