// Code to begin with: it reads the input and prints an answer, and leaves the puzzle to the learner.

/** @import { Language } from "../../../js/languages/languages.js" */
/** @import { Board } from "../../types.js" */

/**
 * Each language's program, with a place for its globals and one for its reading.
 * @type {Partial<Record<Language, (globals: string, reading: string, note: string) => string>>}
 */
const PROGRAMS = {
  python: (_, reading, note) => `${reading}

answer = 0
# ${note}

print(answer)
`,

  cpp: (globals, reading, note) => `#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int ${globals};

int main() {
    ${reading}

    int answer = 0;
    // ${note}

    cout << answer << "\\n";
    return 0;
}
`,

  c: (globals, reading, note) => `#include <stdio.h>
#include <string.h>

int ${globals};

int main(void) {
    ${reading}

    int answer = 0;
    // ${note}

    printf("%d\\n", answer);
    return 0;
}
`,

  java: (_, reading, note) => `import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ${reading}

        int answer = 0;
        // ${note}

        System.out.println(answer);
    }
}
`,

  kotlin: (_, reading, note) => `fun main() {
    ${reading}

    var answer = 0
    // ${note}

    println(answer)
}
`,

  javascript: (_, reading, note) => `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const rows = lines.map((line) => line.trim().split(/\\s+/).map(Number));
${reading}

let answer = 0;
// ${note}

console.log(answer);
`,
};

const GLOBALS = { 2048: "n, board[20][20]", shark: "fish[4][4], direction[4][4]" };

/** @type {Record<Board["puzzle"], Partial<Record<Language, string>>>} */
const READING = {
  2048: {
    python: `n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]`,
    cpp: `cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> board[r][c];`,
    c: `scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);`,
    java: `int n = in.nextInt();
        int[][] board = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) board[r][c] = in.nextInt();`,
    kotlin: `val n = readln().trim().toInt()
    val board = Array(n) { readln().trim().split(" ").map(String::toInt).toIntArray() }`,
    javascript: `const n = rows[0][0];
const board = rows.slice(1);`,
  },
  shark: {
    python: `rows = [list(map(int, input().split())) for _ in range(4)]
fish = [row[0::2] for row in rows]
direction = [row[1::2] for row in rows]`,
    cpp: `for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) cin >> fish[r][c] >> direction[r][c];`,
    c: `for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) scanf("%d %d", &fish[r][c], &direction[r][c]);`,
    java: `int[][] fish = new int[4][4], direction = new int[4][4];
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                fish[r][c] = in.nextInt();
                direction[r][c] = in.nextInt();
            }
        }`,
    kotlin: `val rows = List(4) { readln().trim().split(" ").map(String::toInt) }
    val fish = Array(4) { r -> IntArray(4) { c -> rows[r][2 * c] } }
    val direction = Array(4) { r -> IntArray(4) { c -> rows[r][2 * c + 1] } }`,
    javascript: `const fish = rows.map((row) => row.filter((_, i) => i % 2 === 0));
const direction = rows.map((row) => row.filter((_, i) => i % 2 === 1));`,
  },
};

export const STARTER_LANGUAGES = /** @type {Language[]} */ (Object.keys(PROGRAMS));

/**
 * @param {Board["puzzle"]} puzzle
 * @param {Language} language
 * @param {string} note The comment where the learner's part goes.
 */
export const starter = (puzzle, language, note) =>
  PROGRAMS[language]?.(GLOBALS[puzzle], `${READING[puzzle][language]}`, note) ?? "";
