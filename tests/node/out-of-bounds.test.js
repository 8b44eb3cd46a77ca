// The line on which C or C++ reaches outside an array, from the command's own compiler.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyDraft } from "../../js/check/check.js";
import { findOutOfBounds } from "../../js/check/out-of-bounds.js";
import { prepare } from "../../js/cli/prepare.js";
import { CompileError } from "../../js/languages/errors.js";
import { scratch, tileshark } from "./helpers.js";

const skip = await prepare({ language: "c", source: "int main() {}", checksIndexes: true }).then(
  (program) => void program.dispose(),
  () => "this compiler has no sanitizers",
);

test("each kind of access is given its own line, and a leak is none", { skip }, async (t) => {
  const source = `#include <cstdio>
    #include <cstring>
    #include <vector>
    int grid[4][4], row[4];
    int at(int *p, int i) { return p[i]; }
    int main() {
      int kind, i, *heap = new int[4]();
      std::vector<int> list(4);
      list.reserve(8);
      scanf("%d %d", &kind, &i);
      if (kind == 0) printf("%d", grid[0][i]);
      if (kind == 1) list[i] = 1;
      if (kind == 2) printf("%d", list.at(i));
      if (kind == 3) memset(row, 1, (i + 1) * sizeof(int));
      if (kind == 4) printf("%d", at(heap, i));
    }`;
  const program = await prepare({ language: "cpp", source, checksIndexes: true });
  t.after(program.dispose);
  for (const [kind, line] of [11, 12, 13, 14, 5].entries()) {
    const [inside, outside] = await Promise.all(
      [3, 4].map((i) => program.run(`${kind} ${i}`, { seconds: 60 })),
    );
    assert.deepEqual(
      [inside.status, inside.crash, outside.crash?.line],
      [0, undefined, line],
      outside.stderr,
    );
  }
});

test("the command gives the line of a program that only answers wrongly", { skip }, () => {
  const cwd = scratch();
  const source =
    '#include <stdio.h>\nint a[2][1], n;\nint main() { scanf("%d", &n);\nprintf("%d", a[0][n > 0]); }';
  writeFileSync(join(cwd, "a.c"), source);
  const { verdict, outOfBounds } = JSON.parse(tileshark(["check", "2048", "a.c", "--json"], { cwd }).stdout);
  assert.deepEqual([verdict, outOfBounds], ["wrong-answer", { line: 4 }]);
});

test("a compiler with no sanitizers costs the line and nothing else", async () => {
  const report = { ...emptyDraft({ name: "2048" }, {}), verdict: "crashed", failure: { board: "1\n2\n" } };
  const refuse = () => Promise.reject(new CompileError("cannot find -lasan"));
  assert.equal(await findOutOfBounds({ language: "c", source: "" }, refuse, report, {}), null);
});
