// Reading a source, and what its runtime says of a crash.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readCrash } from "../../js/languages/crash.js";
import { decode } from "../../js/languages/encoding.js";
import { CompileError } from "../../js/languages/errors.js";
import { languageOfName, languageOfSource, plainSpaces } from "../../js/languages/languages.js";
import { linesThatOpenFiles, linesThatPrint } from "../../js/languages/lines.js";

test("a language is known by a file's name", () => {
  const names = ["a.py", "A.CPP", "b.c", "풀이.java", "x.mjs", "Main.kt", "python3", "a.out"];
  assert.deepEqual(names.map(languageOfName), [
    "python",
    "cpp",
    "c",
    "java",
    "javascript",
    "kotlin",
    undefined,
    undefined,
  ]);
});

test("a language is known by its source", () => {
  for (const [language, source] of [
    ["python", "n = int(input())\nprint(n)"],
    ["python", "import\u00a0sys\r\ndef\u00a0go(a):\r\n  pass\r\n"],
    [
      "c",
      '#include <stdio.h>\n// a new board\ntypedef struct fish { int d; } Fish;\nint main(void) { scanf("%d", &n); }',
    ],
    ["c", "#include <stdio.h>\n#include <stdbool.h>\nbool seen[4];\nint main() {}"],
    ["cpp", "#include <stdio.h>\nstruct Fish { int d; };\nFish all[16];\nint main() {}"],
    ["cpp", "#include <stdio.h>\nvoid swap(int &a, int &b) {}\nint main() {}"],
    ["cpp", "#include<bits/stdc++.h>\nconst int N = 20;\nint main() {}"],
    ["java", "import java.util.*;\nclass A { public static void main(String[] a) {} }"],
    ["javascript", "const text = require('fs').readFileSync(0);\nconsole.log(1)"],
    ["kotlin", "import java.io.*\nfun main() {\n  val n = readln().toInt()\n}"],
    ["kotlin", "import java.util.*;\nfun main() = with(System.`in`) {\n  System.out.println(1);\n}"],
    ["go", 'package main\n\nimport (\n\t"fmt"\n)\nconst size = 20\nfunc main() {}'],
    ["swift", "let n = Int(readLine()!)!\nvar best = 0\nprint(best)"],
    ["swift", "import Foundation\nprint(1)"],
    ["csharp", "using System;\nclass A { static void Main(string[] a) { const int n = 1; } }"],
    ["rust", "use std::io;\nfn main() {\n  let n = 1;\n}"],
    [
      "java",
      "package main;\nimport java.util.*;\n// Console.WriteLine\nclass A { String s = br.readLine(); }",
    ],
    ["python", "# fmt.Println\nimport sys\nprint('fn main(')"],
    [undefined, "3\n2 2 2\n4 4 4\n8 8 8"],
    [undefined, ""],
  ]) {
    assert.equal(languageOfSource(source), language, source);
  }
});

test("a blog's spaces become plain ones", () => {
  assert.equal(plainSpaces("\ufeffif\u00a0a:\n\u200b\n\u3000\u2003b\t# 상어"), "if a:\n\n  b\t# 상어");
});

test("text is read as UTF-8, UTF-16 or CP949, also when it is cut short", () => {
  assert.equal(decode(Buffer.from("\ufeff상어", "utf16le")), "상어");
  assert.equal(decode(Buffer.from("bbf3beee", "hex")), "상어");
  assert.equal(decode(Buffer.from("8c63b9e6b0a2c7cf", "hex")), "똠방각하");
  assert.equal(decode(Buffer.from("상어")), "상어");
  assert.equal(decode(Buffer.from("청소년 상어").subarray(0, -1)), "청소년 상\ufffd");
});

test("comments, standard error and what the grading server leaves out are no leftovers", () => {
  const source = `// freopen("a.txt", "r", stdin); printf("x");
#ifndef ONLINE_JUDGE
freopen("b.txt", "r", stdin);
#endif
freopen("c://d.txt", "r", stdin); /* cout << 1;
printf("y"); */ freopen("out.txt", "w", stdout);
fprintf(stderr, "z");
cout << best;`;
  const code = { language: "cpp", source };
  assert.deepEqual([linesThatOpenFiles(code), linesThatPrint(code)], [[5], [8]]);
});

test("a prompt is a print, and descriptor 0 is no file", () => {
  const code = { language: "python", source: "n = input('N: ')\ninput('')\nopen(0, 'r')\nprint(n)" };
  assert.deepEqual([linesThatOpenFiles(code), linesThatPrint(code)], [[], [1, 4]]);
});

test("a compiler's first error gives the line", () => {
  for (const output of [
    "main.cpp: In function 'int main()':\nmain.cpp:7:3: error: no\nmain.cpp:9:1: error: no",
    "main.cpp\nmain.cpp(7): error C2065: no",
    "Main.java:7: error: no",
    "Sorry: IndentationError: unexpected indent (main.py, line 7)",
  ]) {
    assert.equal(new CompileError(output).line, 7, output);
  }
  assert.equal(new CompileError("undefined reference to `main'").line, null);
});

test("a crash has a cause, and the program's own line", () => {
  for (const [cause, line, stderr, status = 1] of [
    [
      "stack",
      4,
      'Traceback (most recent call last):\n  File "/home/lib/main.py", line 4, in go\n  File "/usr/lib/python3.12/copy.py", line 136, in deepcopy\nRecursionError: too deep',
    ],
    [
      "index",
      8,
      'Exception in thread "main" java.lang.IndexOutOfBoundsException: 4\n\tat java.base/java.util.ArrayList.get(ArrayList.java:427)\n\tat boj.A.go(Main.java:8)\n\tat boj.A.main(Main.java:3)',
    ],
    [
      "null",
      2,
      "TypeError: Cannot read properties of undefined (reading '0')\n    at go (C:\\a\\main.cjs:2:9)",
    ],
    ...Object.entries({ input: "Scanner.throwFor", exception: "ArrayDeque.pop" }).map(([cause, method]) => [
      cause,
      5,
      `java.util.NoSuchElementException\r\n\tat java.base/java.util.${method}(A.java:937)\r\n\tat A.main(Main.java:5)`,
    ]),
    ["memory", null, "terminate called after throwing an instance of 'std::bad_alloc'", "SIGABRT"],
    ["bad-access", null, "depth 3", "SIGSEGV"],
    ["stack", null, "", 0xc00000fd],
    ["unknown", null, "", 3],
  ]) {
    const crash = readCrash({ stderr, status });
    assert.deepEqual([crash.cause, crash.line], [cause, line], stderr);
  }
});
