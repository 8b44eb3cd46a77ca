// The workspace, as a learner uses it. JavaScript stands for all languages here, since it starts at once.

import { readFileSync } from "node:fs";
import { check, choose, expect, openWorkspace, PHONE, SAMPLE_2048, SHARK, SLOW, test } from "./fixtures.js";

const DIST = new URL("../../dist/index.html", import.meta.url).href;

test.describe.configure({ timeout: 240_000 });

/** The command's test program, with one of its bugs switched on. */
const solution = (bug) =>
  readFileSync(new URL("../node/programs/game2048.cjs", import.meta.url), "utf8").replace(
    "process.argv[2]",
    JSON.stringify(bug),
  );

test("a wrong program's board opens in the replay, and is tried first once it is fixed", async ({
  open,
  page,
  $,
}) => {
  await openWorkspace(open, page);
  await choose(page, "main.js", solution("merge-again"));
  await expect($("[data-verdict]")).toHaveCount(0);
  await check(page, "wrong-answer");
  await expect($("#check-report [data-mistake]")).toHaveAttribute("data-mistake", "merges-twice");
  const board = await $("#failing-board").textContent();
  await expect($("#board-text")).toHaveValue(board);

  await check(page, "wrong-answer");
  await expect($("#check-verdict")).toContainText("on board 1 ");
  await $("#undo").click();
  await expect($("#board-text")).toHaveValue(SAMPLE_2048);

  await choose(
    page,
    "main.js",
    solution("none").replace("const start", "if (n === 1) throw 0;\nconst start"),
  );
  await check(page, "crashed");
  await expect($("#check-report")).toContainText("The board that failed last time now passes.");
});

test("pasted code is detected, loses its blog spaces, and outlives a reload beside the settings", async ({
  open,
  page,
  $,
}) => {
  const source = "const\u00a0a = [[1]];\u200b\nconsole.log(a[2][0]);";
  await openWorkspace(open, page);
  await $("#language").click();
  await $(".cm-content").fill(source);
  await expect($("#code-language option:checked")).toContainText("JavaScript");
  await page.keyboard.press("ControlOrMeta+Shift+Enter");
  await expect($("[data-verdict=crashed]")).toContainText("2번째 줄", SLOW);
  await expect($(".marked-line")).toHaveText("console.log(a[2][0]);");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await expect($("#check-stale")).not.toBeEmpty();
  await expect($(".marked-line")).toHaveText("console.log(a[2][0]);");

  await $("#code-language").selectOption("python");
  await $("#puzzle-shark").click();
  await expect($(".cm-placeholder")).toBeVisible();
  await openWorkspace(open, page);
  await expect($(".cm-line").last()).toHaveText("console.log(a[2][0]);");
  await expect($("#code-language")).toHaveValue("python");
  await expect($("#check-verdict")).toBeEmpty();
  expect(await page.evaluate(() => localStorage.getItem("tileshark.v1"))).toBe('{"language":"ko"}');
  expect(page.url()).not.toContain("console");
});

test("a dropped CP949 file is read, and one that is no code leaves the code alone", async ({
  open,
  page,
  $,
}) => {
  await openWorkspace(open, page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["// ", Uint8Array.of(0xc7, 0xd1, 0xb1, 0xdb)], "Main.kt"));
    return transfer;
  });
  await $(".cm-content").dispatchEvent("drop", { dataTransfer });
  await expect($(".cm-content")).toHaveText("// 한글");
  await choose(page, "a.exe", "MZ\0\0");
  await expect($("#code-refusal")).toContainText("a.exe was not opened");
  await expect($(".cm-content")).toHaveText("// 한글");
  await expect($("#command-text")).toBeVisible();
  await $("#run-check").click();
  await expect($("#code-refusal")).toContainText("Kotlin does not run in this page");
});

test("the first failing board shows while the check goes on, and Stop keeps it", async ({
  open,
  page,
  $,
}) => {
  await openWorkspace(open, page);
  await choose(
    page,
    "main.js",
    `
    if (require("fs").readFileSync(0, "utf8").trim() !== ${JSON.stringify(SAMPLE_2048)}) for (;;);
    console.log(2);`,
  );
  await $("#run-check").click();
  await expect($("#failing-board")).toHaveText(SAMPLE_2048, SLOW);
  await expect($("#check-stage")).toContainText("Shrinking");
  await $("#stop-check").click();
  await expect($("#check-verdict")).toContainText("Stopped");
  await expect($("#failing-board")).toHaveText(SAMPLE_2048);
  await expect($("[data-verdict]")).toHaveCount(0);

  await choose(page, "main.js", `console.log("<img src=x> <b>16</b>")`);
  await check(page, "bad-output");
  await expect($("#check-details")).toContainText("<img src=x> <b>16</b>");
});

test("on a phone the report comes into view", async ({ browser, home }) => {
  const page = await browser.newPage(PHONE);
  await page.goto(home + SHARK);
  await page.tap("#tab-check");
  await choose(page, "main.js", "\nlet a = (;");
  await check(page, "compile-error");
  await expect(page.locator(".source-line")).toBeInViewport();
  await page.tap(".source-line");
  await expect(page.locator(".marked-line")).toBeInViewport();
  await page.close();
});

/** It lets a tile that has just been made merge again. */
const MERGES_AGAIN = `def move(board, turns):
    for _ in range(turns):
        board = [list(row) for row in zip(*board[::-1])]
    for row in board:
        tiles = []
        for tile in filter(None, row):
            tiles.append(tiles.pop() * 2 if tiles[-1:] == [tile] else tile)
        row[:] = tiles + [0] * (len(row) - len(tiles))
    for _ in range(-turns % 4):
        board = [list(row) for row in zip(*board[::-1])]
    return board

def search(board, depth):
    if depth == 5:
        return max(map(max, board))
    return max([search(move([row[:] for row in board], turns), depth + 1) for turns in range(4)])

print(search([list(map(int, input().split())) for _ in range(int(input()))], 0))`;

test("Python and C++ run from disk with no network, and a finding shows above the fold", async ({
  browser,
}) => {
  const page = await browser.newPage({ offline: true, viewport: { width: 1366, height: 650 } });
  await page.goto(DIST);
  await page.click("#tab-check");
  await choose(page, "main.py", MERGES_AGAIN);
  await check(page, "wrong-answer");
  await expect(page.locator("#panel-finding figcaption")).toHaveText(["Before", "✕ Yours", "✓ Right"]);
  const marked = page.locator(".marked-line, .marked-region");
  await expect(marked).toHaveCount(0);
  await page.click("#next-hint");
  await expect(marked.first()).toContainText(/move|row|tile/);
  await expect(marked.first()).toBeInViewport();
  const show = page.locator("#panel-finding").getByRole("button", { name: "Show in the replay" });
  await expect(show).toBeInViewport({ ratio: 1 });
  await page.click("#view-replay");
  await page.fill("#board-text", SAMPLE_2048);
  await page.click("#view-finding");
  await show.click();
  await expect(page.locator("#board-text")).toHaveValue(await page.textContent("#failing-board"));

  await choose(
    page,
    "main.cpp",
    "#include <iostream>\nint a[2], n;\nint main() {\nstd::cin >> n;\nreturn a[n];\n}",
  );
  await check(page, "crashed");
  await expect(page.locator(".marked-line")).toHaveText("return a[n];");
  await expect(page.locator("#check-report")).toContainText("undefined behaviour that a native build hides");
  await page.close();
});

test("pasted Go is shown its command, and C that looks like C++ is checked as C", async ({
  open,
  page,
  $,
}) => {
  await openWorkspace(open, page);
  await $(".cm-content").fill('package main\nimport "fmt"\nconst size = 20\nfunc main() { fmt.Println(1) }');
  await $("#run-check").click();
  await expect($("#code-refusal")).toContainText("Go");
  await expect($("#command-text")).toContainText("go build");

  await $(".cm-content").fill(
    '#include <stdio.h>\nint new[1];\nvoid main() { scanf("%d", new); puts("16"); }',
  );
  await check(page, "crashed");
  await expect($("#check-report")).toContainText(/because of line 3.*Write int main.*as C but not as C\+\+/s);
  await expect($(".marked-line")).toContainText("void main");
});

test("index.html alone says what it lacks, and keeps the code @disk", async ({ open, page, home, $ }) => {
  test.skip(!home.startsWith("file:"));
  await open();
  page.removeAllListeners("request");
  await $("#tab-check").click();
  await expect($("#code-refusal")).toContainText("“workspace” is not beside this page");
  await $("#editor textarea").fill("print(input())");
  await $("#run-check").click();
  await expect($("#check-verdict")).toContainText("workspace/python.js did not load");
  await expect($("[data-verdict]")).toHaveCount(0);
  await page.reload();
  await expect($("#editor textarea")).toHaveValue("print(input())");
});
