import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyDraft } from "../../js/check/check.js";
import { withFix } from "../../js/check/fix.js";
import { findHarm } from "../../js/check/harm.js";
import { puzzleFor } from "../../js/check/puzzles.js";
import { prepare } from "../../js/cli/prepare.js";
import { scratch, tileshark } from "./helpers.js";

const RIGHT_SHARK = readFileSync(new URL("../corpus/shark/on-copies.py", import.meta.url), "utf8");

// Right solutions of 2048 in two moves, which are quick to prove. Each test breaks one, and expects it back.
const RIGHT = {
  python: `from copy import deepcopy
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

def push(board):
    for r in range(n):
        tiles, out = [t for t in board[r] if t], []
        while tiles:
            tile = tiles.pop(0)
            if tiles and tiles[0] == tile:  # 합치기
                tile += tiles.pop(0)
            out.append(tile)
        board[r][:] = out + [0] * (n - len(out))

def search(board, moves):
    if moves == 2:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        board = [list(row) for row in zip(*board[::-1])]
        child = deepcopy(board)
        push(child)
        best = max(best, search(child, moves + 1))
    return best

print(search(board, 0))
`,
  c: `#include <stdio.h>
#include <string.h>
int n, best, a[20][20];
void up(void) {
  for (int c = 0; c < n; c++) {
    int at = 0, open = 0;
    for (int r = 0; r < n; r++) {
      int tile = a[r][c];
      a[r][c] = 0;
      if (tile && tile == open) {
        a[at - 1][c] *= 2;
        open = 0;
      } else if (tile) a[at++][c] = open = tile;
    }
  }
}
void search(int moves) {
  int was[20][20];
  for (int i = 0; i < n * n; i++) if (best < a[i / n][i % n]) best = a[i / n][i % n];
  if (moves == 2) return;
  for (int turn = 0; turn < 4; turn++) {
    memcpy(was, a, sizeof a);
    up();
    search(moves + 1);
    for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) a[c][n - 1 - r] = was[r][c];
  }
}
int main(void) {
  scanf("%d", &n);
  for (int i = 0; i < n * n; i++) scanf("%d", &a[i / n][i % n]);
  search(0);
  printf("%d", best);
}
`,
  java: `import java.util.*;
public class Main {
  static int n, best;
  static void search(int[][] board, int moves) {
    for (int[] row : board) for (int tile : row) best = Math.max(best, tile);
    if (moves == 2) return;
    for (int way = 0; way < 4; way++) {
      int[][] next = new int[n][n];
      for (int line = 0; line < n; line++) {
        int at = 0, open = 0;
        for (int i = 0; i < n; i++) {
          int k = way % 2 == 0 ? i : n - 1 - i;
          int tile = way < 2 ? board[line][k] : board[k][line];
          if (tile == 0) continue;
          if (tile == open) {
            next[line][at - 1] *= 2;
            open = 0;
          } else next[line][at++] = open = tile;
        }
      }
      search(next, moves + 1);
    }
  }
  public static void main(String[] args) {
    Scanner in = null;
    in = new Scanner(System.in);
    n = in.nextInt();
    int[][] board = new int[n][n];
    for (int i = 0; i < n * n; i++) board[i / n][i % n] = in.nextInt();
    search(board, 0);
    System.out.println(best);
  }
}
`,
  javascript: `import fs, { readFileSync } from "fs";
export const [n, ...tiles] = readFileSync("/dev/stdin", "utf8").trim().split(/\\s+/).map(Number);
function left(row) {
  const out = [];
  for (let i = 0; i < row.length; i++) {
    if (row[i] === row[i + 1]) {
      out.push(row[i] * 2);
      i++;
    } else out.push(row[i]);
  }
  return out;
}
function right(row) {
  const out = [];
  for (let i = row.length - 1; i >= 0; i--) {
    if (row[i] === row[i - 1]) {
      out.push(row[i] * 2);
      i--;
    } else out.push(row[i]);
  }
  return out;
}
function search(board, moves) {
  if (moves === 2) return Math.max(...board.flat());
  const turned = board.map((row, r) => row.map((_, c) => board[c][r]));
  const push = (rows, slide) => rows.map((row) => Object.assign(Array(n).fill(0), slide(row.filter(Boolean))));
  return Math.max(...[board, turned].flatMap((rows) => [left, right].map((slide) => search(push(rows, slide), moves + 1))));
}
console.log(search(Array.from({ length: n }, (_, r) => tiles.slice(r * n, r * n + n)), 0));
`,
};

const TWO_MOVES = puzzleFor("2048", 2);
const loadWatcher = () => import("../../dist/watch.js");

/** The search alone, with no finding to start from. */
function mend(
  language,
  source,
  { puzzle = TWO_MOVES, board = puzzle.samples[0], ...options } = {},
  build = prepare,
) {
  const report = {
    ...emptyDraft(puzzle, { seconds: 600 }),
    verdict: "wrong-answer",
    failure: { board, expected: puzzle.solve(board).answer },
  };
  return withFix(puzzle, { language, source }, build, report, {
    jobs: 2,
    fixSeconds: 600,
    loadWatcher,
    ...options,
  });
}

const CASES = [
  [
    "a shallow copy, with the import that it needs",
    "python",
    [
      ["from copy import deepcopy\n", ""],
      ["deepcopy(board)", "board[:]"],
    ],
    ["copy"],
  ],
  [
    "two bugs that partly hide each other",
    "python",
    [
      ["moves == 2", "moves == 1"],
      ["deepcopy(board)", "board[:]"],
    ],
    ["copy", "number"],
  ],
  ["tiles taken from the wrong end", "python", [["tile = tiles.pop(0)", "tile = tiles.pop()"]], ["operator"]],
  ["a statement that is missing", "c", [["        open = 0;\n", ""]], ["insert"]],
  [
    "a loop's start, beside a variable that starts as null",
    "java",
    [["int line = 0", "int line = 1"]],
    ["bound"],
  ],
  ["the same bug in twin blocks", "javascript", [[/\* 2/g, "* 3"]], ["number"]],
];

for (const [name, language, bugs, kinds] of CASES) {
  test(`${language}: mends ${name}`, async () => {
    const { fix, edits } = await mend(
      language,
      bugs.reduce((text, bug) => text.replace(...bug), RIGHT[language]),
    );
    assert.equal(fix?.source, RIGHT[language]);
    assert.deepEqual(edits.map(({ kind }) => kind).sort(), kinds);
    assert.ok(fix.boards > 300);
  });
}

test("C++ is mended among macros, and beside a block that the parser misreads", async () => {
  const macros = `#define FOR(i, a, b) for (int i = a; i < b; i++)
#define rep(i, n) FOR(i, 0, n)
#define FAST setbuf(stdout, 0);
#define END }`;
  const misread = "void misread(int n) { if (n) { best++; n++; } if (best) { n--; } END\n";
  const right = (RIGHT.c + misread)
    .replace("void up", `${macros}\n$&`)
    .replace("  int was", "  FAST\n$&")
    .replace("for (int turn = 0; turn < 4; turn++)", "rep(turn, 4)");
  const { fix } = await mend("cpp", right.replace("moves == 2", "moves == 1"));
  assert.equal(fix?.source, right);
});

test("a limit that has a name is mended", async () => {
  const right = `limit = 2\n${RIGHT.python.replace("moves == 2", "moves == limit")}`;
  assert.equal((await mend("python", right.replace("limit = 2", "limit = 5"))).fix?.source, right);
});

test("a term that is missing from a sum is added", async () => {
  const wrong = RIGHT_SHARK.replace("    total += fish\n", "");
  const { fix } = await mend("python", wrong, { puzzle: puzzleFor("shark") });
  assert.equal(fix?.source.replace("    total += fish\n", ""), wrong);
});

test("a crash late in a long run is mended", async () => {
  const right = RIGHT_SHARK.replace("best = 0", "best = 0\nsums = [0] * 137").replace(
    "    total += fish\n",
    "$&    sums[total] = total\n    total = sums[total]\n    for _ in range(900): pass\n",
  );
  const shark = puzzleFor("shark");
  const board = shark.rare.find((it) => shark.solve(it).answer === 136);
  const { fix } = await mend("python", right.replace("137", "136"), { puzzle: shark, board });
  assert.ok(fix);
});

test("C is mended where it cannot fork, as on Windows and in the page", async () => {
  const unforked = (code) =>
    prepare({ ...code, source: code.source.replace("#if defined(_WIN32)", "#if 1"), checksIndexes: false });
  const { fix } = await mend("c", RIGHT.c.replace("moves == 2", "moves == 1"), {}, unforked);
  assert.equal(fix?.source, RIGHT.c);
});

test("every other line stays byte for byte", async () => {
  const pasted = (text) =>
    `\ufeff${text.replaceAll("\n", "\r\n").replace("    best = 0", "\u00a0\u00a0\u00a0\u00a0best\u200b = 0")}`;
  const { fix } = await mend(
    "python",
    pasted(RIGHT.python.replace("        push(child)\n", "        push(child)\n        break\n")),
  );
  assert.equal(fix?.source, pasted(RIGHT.python));
  assert.deepEqual(fix.lines, [23]);
});

test("an edit that passes by reading outside an array is no fix", async () => {
  // With two moves the answers are right, but a board of 20 reads a row that is not there.
  const source = RIGHT.c
    .replace("moves == 2", "moves == 1")
    .replace("int tile = a[r][c];", "int tile = a[r][c] + (a[r + 1][c] < 0);");
  const stopper = new AbortController();
  let proofs = 0;
  const onProgress = ({ stage, done }) =>
    stage === "proving" && done === 0 && ++proofs === 2 && stopper.abort();
  const { fix } = await mend("c", source, { onProgress, signal: stopper.signal });
  assert.doesNotMatch(fix?.source ?? "", /a\[r \+ 1\]/);
  assert.ok(proofs > 0);
});

test("the search ends when it is stopped, or when its time is up", async () => {
  const hopeless = "n = int(input())\nwhile n: n = n * 2 % 7 + 1\n";
  assert.deepEqual((await mend("python", hopeless, { signal: AbortSignal.timeout(50) })).noFix, {
    why: "stopped",
  });
  assert.deepEqual((await mend("python", hopeless, { fixSeconds: 0.2 })).noFix, { why: "not-found" });
  assert.deepEqual((await mend("python", hopeless, { fixSeconds: 0 })).noFix, { why: "not-asked" });
});

test("the command gives the fix in its JSON, unless the source writes files", () => {
  const cwd = scratch();
  const wrong = RIGHT.c.replace("moves == 2", "moves == 1");
  const fixOf = (source) => {
    writeFileSync(join(cwd, "a.c"), source);
    return JSON.parse(
      tileshark(["check", "2048", "--moves", "2", "a.c", "--json", "--fix-seconds", "600"], { cwd }).stdout,
    ).fix;
  };
  const { boards, ...fix } = fixOf(wrong);
  assert.deepEqual(fix, { source: RIGHT.c, lines: [20] });
  assert.ok(boards > 300);
  assert.equal(fixOf(`${wrong}void tidy(void) { remove("log.txt"); }\n`), null);
});

test("sources that start processes or change files are told from those that only look so", () => {
  const does = (language, source) => findHarm({ language, source })?.does;
  for (const [language, source, expected] of [
    ["python", "import subprocess", "starts-processes"],
    ["python", "os.system('cls')", "starts-processes"],
    ["python", "sys.stdout = open('out.txt', 'w')", "changes-files"],
    ["python", "os.remove(name)", "changes-files"],
    ["python", "fish.remove(3)  # os.system\nopen(0)\nopen('/dev/stdin', 'rb')", undefined],
    ["cpp", 'system("cls");', "starts-processes"],
    ["cpp", 'freopen("out.txt", "w", stdout);', "changes-files"],
    ["cpp", "ofstream log(name);", "changes-files"],
    ["c", 'remove("a.txt");', "changes-files"],
    [
      "cpp",
      'system("pause"); freopen("in.txt", "r", stdin); v.erase(remove(v.begin(), v.end(), 0), v.end());',
      undefined,
    ],
    ["java", "new ProcessBuilder(list)", "starts-processes"],
    ["java", 'new PrintWriter("out.txt")', "changes-files"],
    ["java", "new PrintWriter(System.out); fish.remove(3); text.delete(0, 1);", undefined],
    ["javascript", 'require("node:child_process")', "starts-processes"],
    ["javascript", 'fs.writeFileSync("out.txt", best)', "changes-files"],
    ["javascript", "fs.writeFileSync(1, text); /\\d/.exec(line)", undefined],
  ])
    assert.equal(does(language, source), expected, source);
  assert.equal(findHarm({ language: "python", source: "'''\n\n'''\nimport shutil" }).line, 4);
});
