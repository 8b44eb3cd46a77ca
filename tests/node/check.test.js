// How the `check` command treats processes that misbehave.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { readLink } from "../../js/link.js";
import { CLI, scratch, tileshark } from "./helpers.js";
import { commandOf } from "./programs/index.js";

const POSIX = { skip: process.platform === "win32" };
const READ = "const text = fs.readFileSync(0, 'utf8');";
const node = (code) => ["--", process.execPath, "-e", code];

for (const [name, code, verdict, message, timeout = "60"] of [
  ["a crash", `${READ} throw Error('oops')`, "crashed", /crashed[\s\S]*\| Error: oops[\s\S]*Exit code: 1/],
  ["a missing file", "fs.readFileSync('no-such-input.txt')", "crashed", /read standard input instead/],
  [
    "a crash with a long stack",
    `${READ} console.error('RangeError: first\\n' + '  at deep\\n'.repeat(9000) + 'last'); process.exitCode = 1`,
    "crashed",
    /\| RangeError: first[\s\S]*\| …[\s\S]*\| last/,
  ],
  [
    "output in CP949",
    `${READ} process.stdout.write(Buffer.from('c1a4b4e43a203136', 'hex'))`,
    "bad-output",
    /\| 정답: 16/,
  ],
  ["a hang", "for (;;);", "timed-out", /did not finish within 0.3 s/, "0.3"],
  [
    "endless output",
    "const go = () => process.stdout.write('x'.repeat(1e5), go); go()",
    "bad-output",
    /does not end/,
  ],
  [
    "debug prints",
    `${READ} console.log('depth\\x1b[2J 1\\n16')`,
    "bad-output",
    /debug prints[\s\S]*\| depth\ufffd\[2J 1/,
  ],
  ["no output", READ, "bad-output", /printed nothing/],
  ["a fraction", `${READ} console.log('16.0')`, "bad-output", /not a whole number/],
  ["a huge number", `${READ} console.log("9".repeat(400))`, "bad-output", /at most 20 digits/],
  ["unread input", "console.log(16)", "wrong-answer", /never reads its input/],
]) {
  test(`${name} has its own message`, () => {
    const run = (...flags) => tileshark(["check", "2048", "--timeout", timeout, ...flags, ...node(code)]);
    const { status, stdout } = run();
    assert.equal(status, 1);
    assert.match(stdout, message);
    const report = JSON.parse(run("--json").stdout);
    assert.deepEqual([report.verdict, report.mistakes], [verdict, []]);
  });
}

test("a program may open /dev/stdin, and is not then said to ignore it", POSIX, () => {
  const code = "console.log(fs.readFileSync('/dev/stdin').length ? -1 : 0)";
  const { stdout } = tileshark(["check", "shark", ...node(`${code}; process.exit(3)`)]);
  assert.match(stdout, /^Your program crashed.*\n\nInput/);
});

test("a missing temporary folder is not the program's fault", POSIX, () => {
  const env = { ...process.env, LC_ALL: "C", TMPDIR: join(scratch(), "missing") };
  const { status, stderr } = spawnSync(process.execPath, [CLI, "check", "2048", ...node("")], { env });
  assert.equal(status, 2);
  assert.match(String(stderr), /cannot write to .*missing: it was not found/);
});

test("a right program that keeps a scratch file is not accused", () => {
  const file = JSON.stringify(join(scratch(), "scratch.txt"));
  const code = `fs.writeFileSync(${file}, fs.readFileSync(0));
    setTimeout(() => console.log({ 7: 33, 16: 43, 12: 76, 2: 39 }[parseInt(fs.readFileSync(${file}))]), 200)`;
  assert.equal(tileshark(["check", "shark", "--cases", "4", ...node(code)]).status, 0);
});

test("before a build, the command says to build", () => {
  const clone = scratch();
  for (const path of ["js", "package.json"])
    cpSync(join(CLI, "../../..", path), join(clone, path), { recursive: true });
  const run = (...args) =>
    spawnSync(process.execPath, [join(clone, "js/cli/main.js"), ...args], {
      env: { LC_ALL: "C" },
      encoding: "utf8",
    });
  for (const args of [
    ["solve", "2048"],
    ["check", "2048", "main.py"],
  ]) {
    const { status, stderr } = run(...args);
    assert.deepEqual(
      [status, stderr],
      [2, "tileshark: the solver is not built yet. Run npm run build first.\n"],
    );
  }
  assert.equal(run("--help").status, 0);
});

test("no shell reads the arguments", () => {
  const { stdout } = tileshark([
    "check",
    "2048",
    ...node(`${READ} console.log(process.argv[1])`),
    "$HOME; echo *",
  ]);
  assert.ok(stdout.includes("| $HOME; echo *"), stdout);
});

test("the report is in Korean when the locale is, and links to the board in the packaged page", () => {
  const { stdout } = tileshark(["check", "2048", "--", ...commandOf("2048", "best-at-merge")], {
    locale: "ko_KR.UTF-8",
  });
  assert.match(stdout, /\n1\n2\n\n정답: 2\n내 답: 0\n[\s\S]*처음 블록을 세지 않음 \(max-only-on-merge\)/);
  let link = new URL(stdout.match(/file:\S+/)[0]);
  // On Windows and macOS it leads there through a file of its own.
  if (!link.hash)
    link = new URL(
      readFileSync(link, "utf8")
        .match(/href="(.*?)"/)[1]
        .replaceAll("&#38;", "&"),
    );
  assert.ok(existsSync(fileURLToPath(link)));
  assert.deepEqual(readLink(link.hash), { puzzle: "2048", flat: [2], n: 1, maxMoves: 5, line: [], step: 0 });
});

async function eventually(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 600, `never: ${condition}`);
    await sleep(50);
  }
}

/** A program whose child listens on a socket for as long as it lives, a minute at most. */
function withChild(ending) {
  const socket = join(scratch(), "child");
  const child = `net.createServer().listen(${JSON.stringify(socket)}); setTimeout(process.exit, 60000)`;
  const code = `${READ} child_process.spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: 'inherit' });
    setInterval(() => { if (fs.existsSync(${JSON.stringify(socket)})) { ${ending} } }, 10)`;
  const isGone = () =>
    new Promise((resolve) => {
      const probe = connect(socket, () => resolve(!probe.destroy())).on("error", () => resolve(true));
    });
  return { socket, args: ["check", "2048", "--cases", "1", "--timeout", "50", ...node(code)], isGone };
}

test("a program's child does not outlive it", POSIX, async () => {
  const { socket, args, isGone } = withChild("console.log(16); process.exit()");
  assert.equal(tileshark(args).status, 0);
  assert.ok(existsSync(socket));
  await eventually(isGone);
});

test("no child outlives Ctrl-C", POSIX, async () => {
  const { socket, args, isGone } = withChild("");
  const check = spawn(process.execPath, [CLI, ...args], { stdio: "ignore" });
  await eventually(async () => existsSync(socket) && !(await isGone()));
  check.kill("SIGINT");
  assert.deepEqual(await once(check, "exit"), [130, null]);
  await eventually(isGone);
});
