// The runtimes on their own, through `prepare`. Each language is one test, since it takes seconds to start.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "./fixtures.js";

const INPUT = "3\n2 2 2\n4 4 4\n8 8 8\n";

test.describe.configure({ timeout: 240_000 });

/** Runs a program twice, so that anything left over from the first run shows in the second. */
const runner =
  (page, language) =>
  (source, limits = {}) =>
    page.evaluate(
      async ([code, input, { runs = 2, ...limits }]) => {
        const { prepare } = await import("/www/runtimes/prepare.js");
        try {
          const program = await prepare(code);
          for (let run = 1; run < runs; run++) await program.run(input, limits);
          return await program.run(input, limits);
        } catch ({ name, line, message }) {
          return { name, line, message };
        }
      },
      [{ language, source }, INPUT, { seconds: 60, ...limits }],
    );

const BRIEFLY = { seconds: 0.2, runs: 1 };
const crash = (cause, line) => ({ crash: { cause, line } });

test("Python reads its input in every usual way, starts afresh, and says how it failed", async ({
  open,
  page,
}) => {
  await open();
  const run = runner(page, "python");
  for (const source of [
    "print(input())",
    "print(open(0).read()[0])",
    "print(open('/dev/stdin').read(1))",
    "import os\nos.write(1, os.read(0, os.fstat(0).st_size)[:2])",
    "import os\nprint(input(), flush=True)\nprint('buffered')\ntry: os._exit(0)\nfinally: print(4, flush=True)",
    "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))\nprint(input())",
    "import sys, threading\nthreading.Thread(target=lambda: print(int(sys.stdin.buffer.readline()))).start()\nexit()",
  ]) {
    expect(await run(source), source).toMatchObject({ stdout: "3\n", status: 0, didRead: true });
  }
  const leavesAtOnce = await run("import os\nos._exit(3)");
  expect([leavesAtOnce.status, leavesAtOnce.spent]).toEqual([3, false]);
  expect(await run("\nimport numpy")).toEqual({ name: "Unsupported", line: 2, message: "numpy" });
  expect(await run("\nimport colections")).toMatchObject(crash("exception", 2));
  const leaves =
    "import math, os\nprint(hasattr(math, 'x'), 'x' in globals(), os.listdir())\nmath.x = x = open('f', 'w')";
  expect(await run(leaves)).toMatchObject({ stdout: "False False []\n", didRead: false });
  const noisy = "import sys\nsys.stderr.write('ab' * 9999)\nprint(1)";
  expect(await run(noisy, { stderrBytes: 3 })).toMatchObject({ stderr: "aba", stdout: "1\n" });

  expect(await run("x = 1\ny = (")).toMatchObject({ name: "CompileError", line: 2 });
  expect(await run("\nraise StopIteration")).toMatchObject(crash("exception", 2));
  expect(await run("def f():\n  return [][3]\nf()")).toMatchObject(crash("index", 2));
  const recursion = "import sys\nsys.setrecursionlimit(10**9)\ndef f():\n  f()\nf()";
  expect(await run(recursion)).toMatchObject(crash("stack", 4));
  expect(await run("\nwhile True: x = 1", BRIEFLY)).toMatchObject({ stopped: "timedOut", line: 2 });
  expect(await run("\nwhile True: print('a' * 999)")).toMatchObject({ stopped: "endless", line: 2 });
  expect(await run("a = []\nwhile True: a.append([0] * 10**7)", { runs: 1 })).toMatchObject(
    crash("memory", 2),
  );
});

test("C and C++ build as on the grading server, and each trap has its cause and line", async ({
  open,
  page,
}) => {
  await open();
  const run = runner(page, "cpp");
  // `body` is line 4.
  const cpp = (globals, body) =>
    `#include <bits/stdc++.h>\nusing namespace std;\n${globals}\nint main() { ${body} }`;
  const ownNames = cpp("int map[2], y1;", "/* 한글 */ cin >> map[0] >> y1; cout << map[0] + y1; map[0] = 9;");
  expect(await run(ownNames)).toMatchObject({ stdout: "5", status: 0, didRead: true });
  const onlyGcc = readFileSync(new URL("../node/programs/only-gcc.cpp", import.meta.url), "utf8");
  const ownMax = `#include <cstdio>\nusing namespace std;\ntemplate <class T> T max(T a, T b) { return a < b ? b : a; }
    int main() { printf("%d", max(getchar() - 35, 1)); }`;
  const newer = cpp("", "vector a{16, 1}; ranges::sort(a); cout << a[1];");
  for (const source of [onlyGcc, ownMax, newer]) expect(await run(source)).toMatchObject({ stdout: "16" });
  expect(await run(cpp("", "missing();"))).toMatchObject({ name: "CompileError", line: 4 });
  expect(await run(cpp("", "try {} catch (...) {}"))).toMatchObject({ name: "Unsupported", line: 4 });
  expect(await run(cpp("", "vector<int> v(2); return v[2];"))).toMatchObject(crash("index", 4));

  const c = runner(page, "c");
  expect(
    await c('#include <stdio.h>\nint runs[2000][2000];\nmain() { printf("%d", ++runs[7][7]); }'),
  ).toMatchObject({
    stdout: "1",
  });
  expect(await c('#include <stdio.h>\nvoid main() { puts("1"); }')).toMatchObject({
    stdout: "1\n",
    status: 1,
  });
  expect(await c("int a[4], i = 7;\nint main() { return a[i]; }")).toMatchObject({
    crash: { cause: "index", line: 2, message: "index 7 is out of bounds for 'int[4]'" },
    fault: { undefinedBehaviour: true },
  });
  expect(await c("int f() { return f() + 1; }\nint main() { f(); }")).toMatchObject(crash("stack", 1));
  expect(await c("int *p;\nint main() { return *p; }")).toMatchObject(crash("null", 2));
  expect(await c("#include <stdlib.h>\nint main() { while (1) malloc(1 << 24); }")).toMatchObject(
    crash("memory", 2),
  );
  expect(await c("int x;\nint main() { while (1) x++; }", BRIEFLY)).toMatchObject({
    stopped: "timedOut",
    line: 2,
  });
  expect(await c('#include <stdio.h>\nint main() { while (1) printf("%999d", 1); }')).toMatchObject({
    stopped: "endless",
    line: 2,
  });
});

test("JavaScript has the idioms of Node, starts afresh, and says how it failed", async ({ open, page }) => {
  await open();
  const run = runner(page, "javascript");
  const lines = "require('readline').createInterface({ input: process.stdin })";
  for (const source of [
    "console.log(require('fs').readFileSync('/dev/stdin').toString()[0])",
    "import { readFileSync as read } from 'node:fs'\nconsole.log(read(0, 'utf8')[0])",
    `const all = []; ${lines}.on('line', (l) => all.push(l)).on('close', () => { console.log(all[0]); process.exit() })`,
    `(async () => { for await (const line of ${lines}) return console.log(line) })()`,
    "process.stdin.once('data', (d) => console.log(Buffer.concat([d]).toString('utf8', 0, 1)))",
    "process.stdin.on('readable', () => { const d = process.stdin.read(); if (d) console.log(d[0] - 48) })",
    "const fs = require('fs'), b = Buffer.alloc(1); let n = 0\nwhile (fs.readSync(0, b, 0, 1)) n++; console.log(n - 17)",
    "require('fs').readFile('/dev/stdin', 'utf8', (_, s) => process.on('exit', () => console.log(s[0])))",
    "import fs, { openSync } from 'fs'; import 'util'\nconsole.log(fs.readFileSync(openSync('/dev/stdin'))[0] - 48); export {}",
    `const { log } = require('util'), r = ${lines}; require('events').once(r, 'line').then(([l]) => console.log(l))`,
    "try { console.log(require('fs').readFileSync(0, 'utf8')[0]); process.exit() } catch {} console.log(4)",
    "let n = require('fs').readFileSync(0).length\nif (n) do n--; while (n > 3); else for (;;);\nconsole.log(n)",
    "let s = ''; process.stdin.on('end', () => console.log(s[0])).on('data', (d) => s += d)",
  ]) {
    expect(await run(source), source).toMatchObject({ stdout: "3\n", status: 0, didRead: true });
  }
  expect(await run("console.log(typeof leaked); leaked = 1")).toMatchObject({ stdout: "undefined\n" });

  expect(await run("let a;\nlet b = (;\nlet c;")).toMatchObject({ name: "CompileError", line: 2 });
  expect(await run("(async () => {\nawait 1; throw new Error('late') })()")).toMatchObject(
    crash("exception", 2),
  );
  expect(await run("\n[[1]][2][0]")).toMatchObject(crash("index", 2));
  expect(await run("function f() {\nf() }\nf()")).toMatchObject(crash("stack", 2));
  expect(await run("const a = [];\nfor (;;) a.push(Array(1e6).fill(0))", { runs: 1 })).toMatchObject(
    crash("memory", 2),
  );
  expect(await run("\nfor (;;) console.log('a'.repeat(999))")).toMatchObject({ stopped: "endless", line: 2 });
  for (const loop of ["for (;;);", "while (1) {}", "do try { while (1); } catch {} while (1)"])
    expect(await run(`for (const a of [1]) {}\n${loop}`, BRIEFLY)).toMatchObject({
      stopped: "timedOut",
      line: 2,
    });
  // No loop of its own, so its worker is replaced.
  expect(await run("const f = (n) => n && f(n - 1) + f(n - 1); f(99)", BRIEFLY)).toMatchObject({
    stopped: "timedOut",
  });
  expect(await run("\nrequire('v8').serialize(1)")).toEqual({
    name: "Unsupported",
    line: 2,
    message: "v8.serialize",
  });
  expect(await run("console.log(1)")).toMatchObject({ stdout: "1\n" });
});

test("a program cannot reach a server", async ({ open, page }) => {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  await open();
  // The fixture would count even a refused request as one that left the page.
  page.removeAllListeners("request");
  const { stdout } = await runner(
    page,
    "javascript",
  )(`
    const request = new XMLHttpRequest();
    try { request.open("GET", "${url}/request", false); request.send(); } catch { console.log("refused"); }
    try { importScripts("${url}/script"); } catch { console.log("refused"); }
    fetch("${url}/fetch").catch(() => {});
    import("${url}/module").catch(() => {});`);
  await fetch(`${url}/control`);
  server.close().closeAllConnections();
  expect([stdout, heard]).toEqual(["refused\nrefused\n", ["/control"]]);
});
