// The page's main job: a wrong program in each language, checked as far as its marked line.

import assert from "node:assert/strict";
import { until } from "./until.js";

/**
 * Each fails on the first sample, which keeps a check short, in the line that ends with its comment.
 * They are still built twice, and watched.
 */
const PROGRAMS = {
  "main.py": `n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
print(board[n][0])  # here`,
  "main.js": `const [n, ...board] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
for (let row = 0; row < n; ) board[row].split(" "); // here`,
  "main.c": `#include <stdio.h>
int n, board[3][3];
int main() {
  scanf("%d", &n);
  return board[n][0]; // here
}`,
  "main.cpp": `#include <bits/stdc++.h>
int main() {
  int n;
  std::cin >> n;
  std::vector<int> row(n);
  std::cout << row[n]; // here
}`,
  "Main.java": `public class Main {
  public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println((new int[n][])[0][0]); // here
  }
}`,
};

const CHECK_MS = 240_000;

export async function checkEachLanguage({ evaluate, click }) {
  const text = (selector) => evaluate(`document.querySelector('${selector}')?.textContent ?? ""`);
  await click("#puzzle-2048");
  await click("#tab-check");
  await until(async () => assert.ok(await text(".cm-lineNumbers")));
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const started = performance.now();
    await evaluate(`((files, input) => {
      files.items.add(new File([${JSON.stringify(source)}], "${name}"));
      input.files = files.files;
      input.dispatchEvent(new Event("change"));
    })(new DataTransfer(), document.querySelector("#code-file"))`);
    await until(async () => assert.equal(await text("[data-verdict]"), ""));
    await click("#run-check");
    await until(
      async () =>
        assert.ok(
          await text("[data-verdict]"),
          `${name}: ${await text("#check-bar")}${await text("#check-verdict")}`,
        ),
      CHECK_MS,
    );
    await until(async () => {
      await evaluate(`document.querySelector("#next-hint")?.click()`);
      assert.match(await text(".marked-line"), / here$/, await text("#check-report"));
    });
    console.log(`  ${name}: ${Math.round((performance.now() - started) / 1000)} s`);
  }
}
