// Writing a solution in the page: the statement, starter code, Run, and what a check adds to them.

import { readFileSync } from "node:fs";
import {
  check,
  choose,
  expect,
  openWorkspace,
  PHONE,
  SAMPLE_2048,
  SHARK,
  SLOW,
  test,
  write,
} from "./fixtures.js";

test.describe.configure({ timeout: 240_000 });

const plain = (name) => readFileSync(new URL(`../../www/check/plain/${name}`, import.meta.url), "utf8");
const RIGHT = plain("2048.cjs");
const FOUR_MOVES = RIGHT.replace("MOVES = 5", "MOVES = 4");
const READ = 'const text = require("fs").readFileSync(0, "utf8");\n';

async function run(page, status) {
  await page.click("#run-code");
  await expect(page.locator("#run-status")).toContainText(status, SLOW);
}

test("the statement has every rule, drawn examples and the samples, in both languages", async ({
  open,
  $,
}) => {
  await open(SHARK);
  await $("#rules").click();
  await expect($("#panel-problem")).toContainText("A fish swims into an empty cell");
  await expect($("#panel-problem figcaption")).toHaveText([
    /eats fish 7/,
    /changes places with fish 15/,
    /faces the shark, turns/,
    /eats fish 15/,
    /empty/,
    /goes home/,
  ]);
  await expect($(".sample div:last-child pre")).toHaveText(["33", "43", "76", "39"]);
  await $("#language").click();
  await expect($("#panel-problem")).toContainText("물고기는 빈칸으로도 이동할 수 있습니다");
  await $(".sample >> nth=2").getByRole("button", { name: "재생하기" }).click();
  await expect($("#answer")).toHaveText("76");
  await expect($("#grid")).toBeVisible();
});

test("the screen fits the window, with a hundred columns, and its panes can be resized", async ({
  open,
  page,
  $,
}) => {
  await openWorkspace(open, page);
  await write(page, "x".repeat(100));
  const overflow = (element) => [
    element.scrollWidth - element.clientWidth,
    element.scrollHeight - element.clientHeight,
  ];
  expect(await $("html").evaluate(overflow)).toEqual([0, 0]);
  expect(await $(".cm-scroller").evaluate(overflow)).toEqual([0, 0]);
  await expect($("#command-text")).toBeHidden();

  const before = await $("#editor").boundingBox();
  await $("#split-sides").hover();
  await page.mouse.down();
  await page.mouse.move(before.x + 100, 300);
  await page.mouse.up();
  await $("#split-editor").press("ArrowUp");
  const after = await $("#editor").boundingBox();
  expect(after.width).toBeLessThan(before.width - 90);
  expect(after.height).toBeLessThan(before.height);
  expect(await $("html").evaluate(overflow)).toEqual([0, 0]);
});

test("starter code runs as it is, and the editor completes and finds", async ({ open, page, $, button }) => {
  await openWorkspace(open, page);
  await button("JavaScript").click();
  await expect($("#panel-problem")).toBeVisible();
  await page.keyboard.type("answer = boa");
  await expect($(".cm-tooltip-autocomplete")).toContainText("board");
  // The list ignores keys for a moment after it opens.
  await page.waitForTimeout(150);
  await page.keyboard.press("Tab");
  await page.keyboard.type("[n - 1][0] * 2;");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect($("[data-output]")).toHaveText("16", SLOW);
  await expect($("#run-status")).toHaveText("The output is the right answer.");
  await page.keyboard.press("ControlOrMeta+KeyF");
  await page.keyboard.type("answer");
  await expect($(".cm-searchMatch")).toHaveCount(4);
});

test("Run shows both streams, the right answer and the time, and changes no board", async ({
  open,
  page,
  $,
}) => {
  await openWorkspace(open, page);
  await write(page, `${READ}console.error("<b>read</b>");\nconsole.log("size", text[0]);\nconsole.log(8);`);
  await $("#run-input").fill("2\n4 4\n0 0");
  await run(page, "The last line is the right answer");
  await expect($("[data-output]")).toHaveText("size 2\n8");
  await expect($("#run-stderr")).toHaveText("<b>read</b>");
  await expect($("#run-answer")).toHaveText("8");
  await expect($("#run-time")).toHaveText(/^\d+ ms$/);

  await $("#run-input").fill("hello");
  await run(page, "It ran to its end");
  await expect($("#run-details")).toContainText("This input has no right answer");
  await expect($("#board-text")).toHaveValue(SAMPLE_2048);
  await expect($("#undo")).toBeDisabled();
  await expect($("[data-verdict]")).toHaveCount(0);

  await $("#board-text").fill("1\n64");
  await $("#run-on").selectOption("board");
  await expect($("#run-input")).toHaveValue("1\n64");
  await $("#run-code").click();
  await expect($("#run-answer")).toHaveText("64");
});

test("Run tries every sample, and opens the first that is wrong", async ({ open, page, $ }) => {
  await openWorkspace(open, page, SHARK);
  await write(page, `${READ}console.log(text.startsWith("7") ? 33 : 76);`);
  await run(page, "not the right answer");
  await expect($("#run-samples button")).toHaveText(["✓ Sample 1", "✕ Sample 2", "✓ Sample 3", "✕ Sample 4"]);
  await expect($("#run-answer")).toHaveText("43");
  await expect($("#run-input")).toHaveValue(/^16 7 /);
});

test("boards in the output are held against the rules", async ({ open, page, $ }) => {
  await openWorkspace(open, page);
  const printing = (last) => `${READ}console.log("4 2 0\\n8 4 0\\n16 8 0\\n\\n0 2 4\\n0 4 8\\n${last}");`;
  await write(page, printing("0 8 16"));
  await run(page, "It ran to its end");
  await expect($("#run-prints")).toContainText("can occur");
  await write(page, printing("0 8 6"));
  await $("#run-code").click();
  await expect($("#run-prints")).toContainText("Board 2, from line 5");
  await $("#run-details").getByRole("button", { name: "Go to line 5" }).click();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe("0 2 4");
});

test("Run marks a crash, keeps what was printed before it, and can be stopped", async ({ open, page, $ }) => {
  await openWorkspace(open, page);
  await write(page, 'console.log("before");\nconst a = [];\na[0][0] = 1;');
  await run(page, "crashed on line 3");
  await expect($("[data-output]")).toHaveText("before");
  await expect($(".marked-line")).toHaveText("a[0][0] = 1;");
  await write(page, "console.log(1);\nlet a = (;");
  await run(page, "does not compile");
  await write(page, "console.log(1);\nfor (;;);");
  await $("#run-code").click();
  await $("#stop-check").click();
  await expect($("#run-status")).toHaveText("Stopped.");
});

test("a check marks debug prints alone, and keeps the last real failing board", async ({ open, page, $ }) => {
  await openWorkspace(open, page);
  await choose(page, "main.js", FOUR_MOVES);
  await check(page, "wrong-answer");
  const board = await $("#failing-board").textContent();
  await choose(page, "main.js", FOUR_MOVES.replace("search(rows", 'console.log("n", n);\nsearch(rows'));
  await check(page, "bad-output");
  await expect($(".marked-line")).toHaveText(['console.log("n", n);']);
  await expect($("#board-text")).toHaveValue(board);
  await $("#run-on").selectOption("failing");
  await expect($("#run-input")).toHaveValue(board);
});

test("a pass is timed beside a plain solution, and a stall is named", async ({ open, page, $ }) => {
  await openWorkspace(open, page, SHARK);
  const stall =
    "if (numbers[0] === 7 && numbers[2] === 2) for (const end = Date.now() + 900; Date.now() < end; );";
  await choose(page, "main.js", plain("shark.cjs") + stall);
  await check(page, "passed");
  await expect($("#check-pace")).toContainText(
    /Slowest board.*Yours\d{3,} ms.*plain solution in JavaScript\d+ ms/,
  );
  await expect($("#check-slow")).toContainText("times as long");
});

test("my run is stepped beside the right one, and lights the fault's line only when asked", async ({
  open,
  page,
  $,
  button,
}) => {
  await openWorkspace(open, page, SHARK);
  await choose(page, "main.py", plain("shark.py").replace("+ turn", "- turn"));
  await check(page, "wrong-answer");
  await expect($("#panel-finding figure")).toHaveCount(3);
  await expect($("#caption")).toContainText("turns to face");
  await $("#view-trail").click();
  await expect($("#trail-caption")).toContainText("Position 1 of");
  await expect($("#trail-boards .differing").first()).toHaveAttribute("d", "");
  await expect($("#trail-legend span")).toHaveText(["made", "not seen"]);
  await $("#trail-last").click();
  await expect($("#trail-boards figcaption")).toHaveText(["✕ Yours", "✓ Right"]);
  await expect($(".lit-line")).toHaveCount(0);
  await button("Show the line (a hint)").click();
  await expect($(".lit-line")).toContainText("sea");
});

test("a line is found again after edits made during the check", async ({ open, page, $ }) => {
  await openWorkspace(open, page);
  await write(page, `${READ}for (const end = Date.now() + 500; Date.now() < end; );\nnull.x;`);
  await $("#run-check").click();
  await $(".cm-content").press("ControlOrMeta+Home");
  await page.keyboard.insertText("// one\n// two\n");
  await expect($("#check-progress")).toBeVisible();
  await $("[data-verdict] .source-line").first().click(SLOW);
  await page.keyboard.insertText("/* here */");
  await expect($(".marked-line")).toHaveText("/* here */null.x;");
});

test("on a phone a running check stays in view, wherever the page is", async ({ browser, home }) => {
  const page = await browser.newPage(PHONE);
  await page.goto(home + SHARK);
  await page.tap("#tab-check");
  await choose(page, "main.js", "for (;;);");
  await page.tap("#run-check");
  for (const move of [() => page.evaluate(() => scrollTo(0, 0)), () => page.tap("#tab-problem")]) {
    await move();
    for (const id of ["#check-bar", "#stop-check"])
      await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await page.tap("#stop-check");
  await expect(page.locator("#check-progress")).toBeHidden();
  await page.close();
});
