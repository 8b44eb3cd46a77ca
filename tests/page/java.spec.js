// Java in the page, from disk and with no network. The machine itself is tested in tests/node/java.test.js.

import { expect, test } from "./fixtures.js";

const DIST = new URL("../../dist/index.html", import.meta.url).href;
const SLOW = { timeout: 120_000 };

/** It lets a tile that has just been made merge again. */
const MERGES_AGAIN = `import java.time.LocalDate;
import java.util.Scanner;

public class Solution {
    static int n, best;

    static int[][] move(int[][] board, int direction) {
        int[][] moved = new int[n][n];
        for (int line = 0; line < n; line++) {
            int[] tiles = new int[n];
            int count = 0, last = 0;
            for (int i = 0; i < n; i++) {
                int at = direction % 2 == 0 ? i : n - 1 - i;
                int tile = direction < 2 ? board[line][at] : board[at][line];
                if (tile == 0) continue;
                if (tile == last) {
                    tiles[count - 1] *= 2;
                    last = 2 * tile;
                } else {
                    tiles[count++] = tile;
                    last = tile;
                }
            }
            for (int i = 0; i < n; i++) {
                int at = direction % 2 == 0 ? i : n - 1 - i;
                if (direction < 2) moved[line][at] = tiles[i];
                else moved[at][line] = tiles[i];
            }
        }
        return moved;
    }

    static void search(int[][] board, int depth) {
        for (int[] row : board) for (int tile : row) best = Math.max(best, tile);
        if (depth == 5) return;
        for (int direction = 0; direction < 4; direction++) search(move(board, direction), depth + 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] board = new int[n][n];
        for (int[] row : board) for (int i = 0; i < n; i++) row[i] = in.nextInt();
        search(board, 0);
        System.out.println(best);
    }
}`;

const inMain = (statement) => `class Main {\npublic static void main(String[] args) {\n${statement}\n}\n}`;

test("Java is checked from disk with no network, and each way to fail has its line", async ({ browser }) => {
  test.setTimeout(240_000);
  const page = await browser.newPage({ offline: true });
  const $ = (selector) => page.locator(selector);
  async function check(source) {
    const file = { name: "Main.java", mimeType: "text/plain", buffer: Buffer.from(source) };
    await page.setInputFiles("#code-file", file);
    await expect($("[data-verdict]")).toHaveCount(0);
    await page.click("#run-check");
  }
  await page.goto(DIST);
  await page.click("#tab-check");

  await check(MERGES_AGAIN);
  await expect($("[data-verdict]")).toHaveAttribute("data-verdict", "wrong-answer", SLOW);
  await expect($("#panel-finding figcaption")).toHaveText(["Before", "✕ Yours", "✓ Right"]);

  for (const [statement, verdict, words] of [
    ['int n = "4";', "compile-error", "incompatible types"],
    ["args[4] = null;", "crashed", "Index 4 out of bounds for length 0"],
    ["args = null; args[0] = null;", "crashed", "NullPointerException"],
    ["main(args);", "crashed", "StackOverflowError"],
  ]) {
    await check(inMain(statement));
    await expect($("[data-verdict]")).toHaveAttribute("data-verdict", verdict, SLOW);
    await expect($("#check-report")).toContainText(words);
    await expect($(".marked-line")).toHaveText(statement);
  }

  await check(inMain("java.time.LocalDate.now();"));
  await expect($("#check-verdict")).toContainText("The page cannot run this program", SLOW);
  await expect($(".marked-line")).toHaveText("java.time.LocalDate.now();");
  await expect($("[data-verdict]")).toHaveCount(0);
  await page.close();
});
