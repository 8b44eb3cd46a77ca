// What another compiler or interpreter would refuse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { caveatsOf } from "../../js/languages/caveats.js";

const ALL = "#include <bits/stdc++.h>\nusing namespace std;\n";

test("a source is told what older runtimes refuse, on its line", () => {
  for (const [language, source, expected] of [
    ["python", "n = 1\ndef go(a: int, b: List[int]):\n  pass", "annotation 2 List Python 3.14"],
    ["python", "class Sea:\n  def copy(self) -> Sea:\n    pass", "annotation 2 Sea Python 3.14"],
    ["python", "class Sea:\n\n  cells: list[Fish]\nclass Fish: pass", "annotation 3 Fish Python 3.14"],
    ["python", "from itertools import *\nfor a, b in pairwise(row): pass", "newer 2 pairwise Python 3.10"],
    ["javascript", "// structuredClone(a)\nconst b = structuredClone(a);", "newer 2 structuredClone Node 17"],
    ["java", "class Main {\nrecord Fish(int size) {} }", "newer 2 record Java 16"],
    ["cpp", `${ALL}int main() { ranges::sort(a); }`, "newer 3 ranges::sort C++20"],
    ["cpp", "#include <iostream>\nint main() { memset(a, 0, 4); }", "header 2 memset <cstring>"],
    ["cpp", `${ALL}int n, a[2], map[4][4];`, "clash 3 map "],
    ["c", 'int main() {\nscanf_s("%d", &n); }', "microsoft 2 scanf_s "],
  ]) {
    const found = caveatsOf({ language, source }).map(({ kind, line, name, needs }) =>
      [kind, line, name, needs].join(" "),
    );
    assert.deepEqual(found, [expected], source);
  }
});

test("what runs everywhere has no caveat", () => {
  for (const [language, source] of [
    ["python", "from typing import List\ndef go(a: List[int], b: 'Sea') -> None:\n  rest: Deque = Sea()"],
    ["python", "from __future__ import annotations\ndef go(a: List[int]): pass"],
    ["python", "import typing\ndef go(a: typing.List[int], b=Max): return Sea\nif a: pass\nelse: Best = 1"],
    ["python", "def pairwise(row): pass\npairwise(row)\nmatch = {\n  key: Value,\n}"],
    ["python", "def go(\n  a,\n):\n  rest: Deque = 1\ndef at(a): return a[Low:High]"],
    ["javascript", "class Sea {\n  with(fish) {\n} }\nsea.with(fish); console.log('structuredClone(a)')"],
    ["java", "void record(int a) { switch (a) { case 1: run(() -> 1); } s.collect(Collectors.toList()); }"],
    [
      "cpp",
      "#include <memory.h>\n#define scanf_s scanf\nusing namespace std;\nint map[4];\nmemset(map); scanf_s();",
    ],
    [
      "cpp",
      `${ALL}struct Sea {\n  int map[4]; };\nint maxi, move(int d);\nint a[max(1, 2)];\nint go(int size, int n);`,
    ],
    [
      "cpp",
      `${ALL}struct Sea {\nint size; bool contains(int a); };\nint main() {\nint count = sea.contains(1); }`,
    ],
  ]) {
    assert.deepEqual(caveatsOf({ language, source }), [], source);
  }
});
