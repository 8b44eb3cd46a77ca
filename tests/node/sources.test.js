// `check` given source files, and what a stand-in can show of Windows and macOS.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readCommandLine } from "../../js/cli/arguments.js";
import { findTool } from "../../js/cli/tools.js";
import { asPlatform, checkIn, folderWith, preloading, scratch } from "./helpers.js";

const POSIX = { skip: process.platform === "win32" };
const needs = async (tool) => ({ skip: await findTool(tool).then(() => false, String) });
const [PYTHON, C, CPP, JAVA] = await Promise.all(["python", "c", "cpp", "java"].map(needs));

const checkFile = (name, text, ...flags) => checkIn(folderWith({ [name]: text }), [name, ...flags]);

const RIGHT_PYTHON = "print(int(input()) + 13)";
const RIGHT_NODE = "console.log(parseInt(require('fs').readFileSync(0)) + 13)";
const java = (body) =>
  `import java.util.*;\npublic class A { public static void main(String[] a) throws Exception {\n${body} } }`;
const CP949_COMMENT = Buffer.from("2320bbf3beee0d0a", "hex");

for (const [name, options, source] of [
  [
    "a.py",
    PYTHON,
    Buffer.concat([Buffer.from("# coding: cp949\r\n"), CP949_COMMENT, Buffer.from(RIGHT_PYTHON)]),
  ],
  ["blog.py", PYTHON, "\u200bif\u00a01:\n\u00a0\u00a0print(int(open('/dev/stdin').readline()) + 13)"],
  ["a.c", C, '#include <stdio.h>\nint main() { int new; scanf("%d", &new); printf("%d", new + 13); }'],
  [
    "풀이 1.cpp",
    CPP,
    '#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif\nint n; scanf("%d", &n); printf("%d", n + 13); }',
  ],
  [
    "Any.java",
    JAVA,
    "package boj.gold;\nclass Fish {}\npublic class 문제12100 { public static void main(String... a) { System.out.println(new java.util.Scanner(System.in).nextInt() + 13); } }",
  ],
  [
    "a.js",
    {},
    "console.log(parseInt(require('fs').readFileSync(process.platform === 'linux' ? './dev/stdin' : 'input.txt')) + 13)",
  ],
  [
    "module.js",
    {},
    "import fs from 'fs';\nfor await (const text of fs.createReadStream('/dev/stdin')) console.log(parseInt(text) + 13)",
  ],
]) {
  test(`${name} is built elsewhere, and a pass reports the slowest board`, options, () => {
    const cwd = folderWith({ [name]: source });
    const { status, stdout } = checkIn(cwd, [name]);
    assert.match(stdout, /^Passed: right on 1 board.*\n\nSlowest board, \d+ ms:\n3\n2 2 2\n/);
    assert.deepEqual([status, readdirSync(cwd)], [0, [name]]);
  });
}

for (const [name, options, source] of [
  ["a.py", PYTHON, "n = 1\nif n\n"],
  ["a.cpp", CPP, "int main() {\n  return n;\n}"],
  ["a.js", {}, "let n;\nlet n;"],
]) {
  test(`${name} that does not compile gets the line`, options, () => {
    const { status, stdout } = checkFile(name, source, "--json");
    const { verdict, compileError } = JSON.parse(stdout);
    assert.deepEqual([status, verdict, compileError.line], [1, "compile-error", 2]);
  });
}

for (const [name, options, source, message] of [
  ["file.py", PYTHON, "import sys\nsys.stdin = open('input.txt')", /opens a file on line 2/],
  [
    "file.cpp",
    CPP,
    '#include <cstdio>\nint main() {\nfreopen("input.txt", "r", stdin);\nint n = 0; scanf("%d", &n); printf("%d", n); }',
    /opens a file on line 3/,
  ],
  [
    "File.java",
    JAVA,
    java('System.setIn(new java.io.FileInputStream("input.txt"));'),
    /opens a file on line 3/,
  ],
  ["file.js", {}, "require('fs').readFileSync('input.txt')", /opens a file on line 1/],
  ["exit.js", {}, `${RIGHT_NODE}; process.exitCode = 1`, /Exit code: 1; the grading server accepts only 0/],
  ["prints.py", PYTHON, `print("start")\n# print(1)\n${RIGHT_PYTHON}`, /debug prints.* on line 1\./],
  [
    "count.py",
    PYTHON,
    "for t in range(int(input())):\n  input()\n  print(f'#{t + 1}', 16 if input() == '2 2 2' else 32)",
    /number of test cases/,
  ],
  [
    "Deep.java",
    JAVA,
    java("new Scanner(System.in).next(); go(); }\nstatic void go() { go();"),
    /on line 4\.\n {2}4 \| static void go.*\n.*StackOverflowError\nThe stack overflowed/,
  ],
]) {
  test(`${name} is told: ${message.source}`, options, () => {
    // The file is there, as it is at home; on the grading server it will not be.
    const { status, stdout } = checkIn(folderWith({ [name]: source, "input.txt": "3" }), [name]);
    assert.equal(status, 1);
    assert.match(stdout, message);
  });
}

test("/dev/stdin works wherever a path does", PYTHON, () => {
  const programs = {
    "stream.js": `const path = "/dev/stdin";
      require("fs").createReadStream(path).on("data", (text) => console.log(parseInt(text) + 13))`,
    "exists.js": `import{existsSync,readFileSync}from"fs";
      console.log(parseInt(readFileSync(existsSync("/dev/stdin") ? "/dev/stdin" : "input.txt")) + 13)`,
    "path.py": "import pathlib\nprint(int(pathlib.Path(r'/dev/stdin').read_text()[0]) + 13)",
  };
  const { stdout } = checkIn(folderWith(programs), ["--json", ...Object.keys(programs)]);
  assert.deepEqual(
    JSON.parse(stdout).map(({ verdict }) => verdict),
    ["passed", "passed", "passed"],
  );
});

test("a Python program that reads the grading server's path is watched too", PYTHON, () => {
  const { stdout } = checkFile("a.py", 'n = int(open("./dev/stdin").readline())\nprint([][n])', "--json");
  assert.equal(JSON.parse(stdout).finding?.line, 2);
});

test("a program that names /dev/stdin is never said to ignore its input", () => {
  const { stdout } = checkFile("a.js", "const path = '/dev/stdin'; console.log(0)", "--json");
  assert.deepEqual(JSON.parse(stdout).leftovers, []);
});

test("several files give one table, or one list", () => {
  const cwd = folderWith({
    "민수.js": RIGHT_NODE,
    "b.js": `console.log(0); ${RIGHT_NODE}`,
    "c.js": "\n)",
    "d.kt": "",
  });
  const { status, stdout } = checkIn(cwd, ["민수.js", "b.js", "c.js"]);
  assert.equal(status, 1);
  assert.deepEqual(
    stdout
      .replace(/\d+ ms/, "9 ms")
      .split("\n")
      .slice(0, 4),
    [
      "File     Verdict        Boards  Expected  Actual",
      "민수.js  Passed         1                         Slowest board, 9 ms",
      "b.js     Bad output     1       16                Debug prints",
      "c.js     Compile error                            Line 2",
    ],
  );

  const all = checkIn(cwd, ["--json", "*.js", "d.kt"], { PATH: "" });
  assert.deepEqual(
    JSON.parse(all.stdout).map(({ file }) => file.normalize()),
    ["b.js", "c.js", "민수.js"],
  );
  assert.equal(all.status, 2);
  assert.match(all.stderr, /d\.kt: found nothing that runs Kotlin/);
});

test("a folder, or a file that is no source, is not called missing", POSIX, () => {
  const cwd = folderWith({ "main.py.txt": RIGHT_PYTHON });
  mkdirSync(join(cwd, "스터디"));
  for (const [name, message] of [
    ["스터디", /is a folder.*스터디\/\*\.py/],
    ["main.py.txt", /is a file, not a command/],
  ]) {
    const { status, stderr } = checkIn(cwd, [name]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("the problems' numbers name the puzzles, and a command needs no --", () => {
  const read = (line) => {
    const { puzzle, maxMoves, json, files, program } = readCommandLine(line.split(" "));
    return [puzzle, maxMoves, json, files, program];
  };
  assert.deepEqual(read("check 12100 a.py --json b.c"), ["2048", 5, true, ["a.py", "b.c"], []]);
  assert.deepEqual(read("check 12094 --seed 2 java -cp . Main --json"), [
    "2048",
    10,
    false,
    [],
    ["java", "-cp", ".", "Main", "--json"],
  ]);
  assert.deepEqual(read("check 2048 --moves 3 -- ./a.py"), ["2048", 3, false, [], ["./a.py"]]);
  assert.deepEqual(read("check 19236 python -- a.py").toSpliced(1, 2), [
    "shark",
    [],
    ["python", "--", "a.py"],
  ]);
});

const STORE_STUB = "#!/bin/sh\necho 'Python was not found; install it from the Microsoft Store' >&2\nexit 49";

test("the Store's stub is passed over, and is not the program's crash", {
  skip: POSIX.skip || PYTHON.skip,
}, async () => {
  const py = `#!/bin/sh\nexec "${await findTool("python")}" "$@"`;
  const cwd = folderWith({ "a.py": RIGHT_PYTHON, python: STORE_STUB, python3: STORE_STUB, py });
  assert.equal(checkIn(cwd, ["a.py"], { PATH: cwd, ...asPlatform("win32") }).status, 0);

  for (const [args, message] of [
    [["a.py"], /found nothing that runs Python; tried python3, python, pypy3/],
    [["python3", "a.py"], /"python3" is not installed: Windows has only a shortcut/],
  ]) {
    const { status, stderr } = checkIn(cwd, args, { PATH: cwd });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("on Windows, ./a.out and /dev/stdin get advice that works there", () => {
  assert.match(checkIn(scratch(), ["./a.out"], asPlatform("win32")).stderr, /such as \.\\a\.exe/);
  const { status, stderr } = checkIn(scratch(), [
    process.execPath,
    "-e",
    "fs.readFileSync('C:\\\\dev\\\\stdin')",
  ]);
  assert.equal(status, 2);
  assert.match(stderr, /Windows has no \/dev\/stdin/);
});

test("a temporary folder under a Hangul name is cleared without rmSync", () => {
  const cwd = folderWith({ "a.js": RIGHT_NODE });
  const temporary = join(cwd, "홍길동");
  mkdirSync(temporary);
  const aborting = preloading(`import fs from "fs"; import { syncBuiltinESMExports } from "module";
    fs.rmSync = process.abort; syncBuiltinESMExports();`);
  const { status } = checkIn(cwd, ["a.js"], { TMPDIR: temporary, TEMP: temporary, ...aborting });
  assert.deepEqual([status, readdirSync(temporary)], [0, []]);
});

test("where a clicked link loses its fragment, it leads to a file that has it", POSIX, () => {
  for (const platform of ["win32", "darwin"]) {
    const { stdout } = checkIn(scratch(), [process.execPath, "-e", "0"], asPlatform(platform));
    const link = new URL(stdout.match(/file:\S+/)[0]);
    assert.equal(link.hash, "");
    assert.match(
      readFileSync(link, "utf8"),
      /content="0;url=file:.*dist\/index\.html#v=1&#38;puzzle=2048.*board=111-222-333"/,
    );
  }
});
