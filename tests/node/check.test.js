// How `check` treats programs that misbehave, and which boards it gives them.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parse2048, parseShark, print2048, printShark, solve2048 } from "tileshark";
import { game2048 } from "../../js/check/game2048.js";
import { Grader } from "../../js/check/grader.js";
import { shark } from "../../js/check/shark.js";
import { readLink } from "../../js/link.js";
import { random } from "../../js/random.js";
import { CLI, scratch, tileshark } from "./helpers.js";

const POSIX = { skip: process.platform === "win32" };
const READ = "const text = fs.readFileSync(0, 'utf8');";
const node = (code) => ["--", process.execPath, "-e", code];

for (const [name, code, verdict, message, timeout = "60"] of [
  ["a crash", `${READ} throw Error('oops')`, "crashed", /crashed \(exit code 1\)[\s\S]*\| Error: oops/],
  ["a missing file", "fs.readFileSync('no-such-input.txt')", "crashed", /read standard input instead/],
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
  assert.match(tileshark(["check", "shark", ...node(code)]).stdout, /^Wrong answer on board 1/);
});

test("a crash on some boards is shrunk", () => {
  const code = `${READ} if (text[0] !== '3' || text.includes('0')) process.exit(3); console.log(16)`;
  const { verdict, input } = JSON.parse(tileshark(["check", "2048", "--json", ...node(code)]).stdout);
  assert.deepEqual([verdict, input], ["crashed", "1\n2\n"]);
});

test("a missing temporary folder is not the program's fault", POSIX, () => {
  const env = { ...process.env, LC_ALL: "C", TMPDIR: join(scratch(), "missing") };
  const { status, stderr } = spawnSync(process.execPath, [CLI, "check", "2048", ...node("")], { env });
  assert.equal(status, 2);
  assert.match(String(stderr), /cannot write to .*missing: it was not found/);
});

test("runs that went ahead of the first hit do not count", async () => {
  const slowFirst = async (board) => {
    await sleep(board === "a" ? 50 : 0);
    return { stdout: "2", stderr: "", status: 0, didRead: true };
  };
  const judge = new Grader({ solve: () => ({ answer: 2 }) }, slowFirst, 4);
  assert.equal((await judge.find([..."abcdef"], ({ board }) => board === "a")).tried, 1);
  assert.deepEqual(
    judge.runs().map(({ board }) => board),
    ["a"],
  );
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
  const program = [
    "--",
    process.execPath,
    join(import.meta.dirname, "programs/game2048.cjs"),
    "best-at-merge",
  ];
  const { stdout } = tileshark(["check", "2048", ...program], { locale: "ko_KR.UTF-8" });
  assert.match(stdout, /\n1\n2\n\n정답: 2\n내 답: 0\n[\s\S]*처음 블록을 세지 않음 \(max-only-on-merge\)/);
  const link = new URL(stdout.match(/file:\S+/)[0]);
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

function everyKindOfBoard(puzzle) {
  const below = random(5);
  const drawn = Array.from({ length: 300 }, (_, i) => puzzle.random(below, i % 2 === 0));
  const given = [...puzzle.samples, ...puzzle.mistakes.flatMap(({ traps }) => traps), ...puzzle.edges(below)];
  return {
    drawn,
    all: [...given, ...drawn, ...given.flatMap((board) => [...puzzle.simpler(board, below)].slice(0, 100))],
  };
}

test("every board is in judge format and within the judge's constraints", () => {
  const { drawn, all } = everyKindOfBoard(game2048(5));
  for (const board of all) {
    const { flat, n } = parse2048(board);
    assert.equal(print2048(flat, n), board);
    assert.ok(n <= 20 && flat.some(Boolean) && flat.every((tile) => tile !== 1 && tile <= 1024), board);
  }
  const long = drawn.map(parse2048).filter(({ flat, n }) => solve2048(flat, n).moves.length >= 4);
  assert.ok(long.length > drawn.length / 2, "most random boards need a long line");
  for (const board of everyKindOfBoard(shark()).all) assert.equal(printShark(parseShark(board)), board);
});
