// Kotlin, and C and C++ with compilers that are not the grading server's. MinGW is a stand-in.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { puzzleFor } from "../../js/check/puzzles.js";
import { checkSource } from "../../js/check/source.js";
import { prepare } from "../../js/cli/prepare.js";
import { ensureKotlin } from "../../scripts/kotlin.js";
import { capture, which } from "../../scripts/shell.js";
import { asPlatform, checkIn, folderWith, scratch } from "./helpers.js";

const LINUX = { skip: process.platform !== "linux" };
const ONLY_GCC = readFileSync(new URL("programs/only-gcc.cpp", import.meta.url), "utf8");
const firstOnPath = (folder) => ({ PATH: folder + delimiter + process.env.PATH });

test("Kotlin has its rows in a table, with the lines of a compile error and a crash", () => {
  const cwd = folderWith({
    "상어.kt": `package boj
      fun size() = listOf(readln().toInt()).first { it == 3 }
      fun main() = println(size() + 13)`,
    "b.kt": "fun main() {\n  val n: Int = readln()\n}",
  });
  const { stdout } = checkIn(
    cwd,
    ["--cases", "2", "--hints", "board", "상어.kt", "b.kt"],
    firstOnPath(ensureKotlin()),
  );
  // It is right on the sample alone. `first` is inlined, at a line past the end of the file.
  assert.match(stdout, /^상어\.kt +Crashed +2 .* Line 3\nb\.kt +Compile error +Line 2$/m);
});

test("a language that is not built here is shown how to be", () => {
  const { status, stderr } = checkIn(folderWith({ "main.go": "" }), ["main.go"]);
  assert.equal(status, 2);
  assert.match(stderr, /build Go first.*\n {2}go build .*\n.* check 2048 \.\/main\.exe/);
});

test("where g++ is Clang, as on macOS, it takes what GCC takes", {
  skip:
    LINUX.skip || !capture(["clang++", "-stdlib=libc++", "-xc++", "-E", "-includecstdio", "/dev/null"]).ok,
}, () => {
  const cwd = folderWith({ "a.cpp": ONLY_GCC, "g++": '#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"' });
  for (const env of [{}, firstOnPath(cwd)]) assert.match(checkIn(cwd, ["a.cpp"], env).stdout, /^Passed/);
});

test("MinGW 8.1 links statically, away from a Hangul %TEMP%, without its broken <filesystem>", LINUX, () => {
  const cwd = folderWith({
    "a.cpp": '#include <filesystem>\n#include <cstdio>\nint main() { printf("%d", getchar() - 35); }',
    filesystem: "#ifndef _GLIBCXX_FILESYSTEM\n#error no match for operator!=\n#endif",
    "g++": `#!/bin/sh
      case "$*" in --version) echo "g++ (x86_64-posix-seh-rev0) 8.1.0"; exit;; *-static*) ;; *) exit 1;; esac
      case "$PWD $TMP $TEMP" in *홍길동*) exit 1;; esac
      exec ${which("g++")} -I"$(dirname "$0")" "$@"`,
  });
  const [TEMP, ProgramData] = [join(cwd, "홍길동"), scratch()];
  mkdirSync(TEMP);
  const env = { ...asPlatform("win32"), ...firstOnPath(cwd), TEMP, TMP: TEMP, TMPDIR: TEMP, ProgramData };
  assert.match(checkIn(cwd, ["a.cpp"], env).stdout, /^Passed/);
  assert.deepEqual(readdirSync(ProgramData), []);
});

const check = (code) => checkSource(puzzleFor("2048"), code, prepare, { cases: 1, seconds: 600 });

test("where C or C++ was a guess, the other is tried", LINUX, async () => {
  const source = `#include <stdio.h>\n#include <stdlib.h>
    int main() { const int n = 1; int *new = malloc(4 * n); scanf("%d", new); printf("%d", *new + 13); }`;
  const { verdict, language, caveats } = await check({ language: "cpp", source, isGuess: true });
  assert.deepEqual([verdict, language, caveats[0].kind], ["passed", "c", "language"]);
  assert.equal((await check({ language: "cpp", source })).verdict, "compile-error");
});

test("void main, scanf_s and freopen are each told on their own line", LINUX, () => {
  const c = (body) => `#include <stdio.h>\nint n, *p;\n${body}`;
  for (const [source, said] of [
    [c('void main() {\nscanf("%d", &n); printf("%d", n + 13); }'), /^.* line 3\b[\s\S]*int main/],
    [
      c('int main() {\nscanf_s("%d", &n); }'),
      /^.* line 4\b(?![\s\S]*collect2)[\s\S]*Visual Studio.*Use scanf\./,
    ],
    [c('int main() {\nfreopen("input.txt", "r", stdin);\nreturn *p; }'), /^.* line 4\b(?![\s\S]*ine 5)/],
  ]) {
    const cwd = scratch();
    writeFileSync(join(cwd, "a.c"), source);
    assert.match(checkIn(cwd, ["a.c"]).stdout, said);
  }
});
