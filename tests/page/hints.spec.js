// Help in steps, and the fix that ends them.

import { readFileSync } from "node:fs";
import { expect, SAMPLE, test } from "./fixtures.js";

const SLOW = { timeout: 120_000 };
const FOUR_MOVES = readFileSync(new URL("../node/programs/four-moves.cjs", import.meta.url), "utf8");

test.describe.configure({ timeout: 240_000 });

async function check({ open, page, $ }, source, verdict) {
  await open(SAMPLE);
  await $("#tab-check").click();
  await expect($(".cm-lineNumbers")).toBeVisible();
  await page.setInputFiles("#code-file", {
    name: "main.js",
    mimeType: "text/plain",
    buffer: Buffer.from(source),
  });
  await $("#run-check").click();
  await expect($("#check-report")).toHaveAttribute("data-verdict", verdict, SLOW);
}

const savedCode = (page) => page.evaluate(() => JSON.parse(localStorage["tileshark.code.2048"]).source);

test("each hint gives one step more, and the fix is applied as one step of Undo", async ({
  open,
  page,
  $,
}) => {
  await check({ open, page, $ }, FOUR_MOVES, "wrong-answer");
  await expect($("#check-progress")).toBeHidden(SLOW);
  await expect($("[data-mistake]")).toBeVisible();
  await expect($(".marked-line, .source-line, .added-lines")).toHaveCount(0);

  await $("#next-hint").click();
  await expect($(".marked-line")).toContainText("depth === 4");
  await expect($("#fix-diff, .added-lines, #apply-fix:visible")).toHaveCount(0);

  await $("#next-hint").dblclick();
  await expect($(".removed-line")).toContainText("depth === 4");
  await expect($(".added-lines mark")).toHaveText("5");
  await expect($("#check-details")).toContainText(/With this change it passes all \d+ boards/);
  expect(await savedCode(page)).toBe(FOUR_MOVES);

  // The fix is for the text that was checked, and must not undo what has been typed since.
  await $(".cm-content").press("x");
  await expect($(".added-lines, #apply-fix:visible")).toHaveCount(0);
  await $(".cm-content").press("Backspace");
  await expect($(".added-lines")).toBeVisible();

  await $("#apply-fix").click();
  await expect($("#check-report")).toHaveAttribute("data-verdict", "passed", SLOW);
  expect(await savedCode(page)).toBe(FOUR_MOVES.replace("depth === 4", "depth === 5"));
  await $(".cm-content").press("ControlOrMeta+z");
  expect(await savedCode(page)).toBe(FOUR_MOVES);
});

test("Stop ends the search for a fix, and the report stands", async ({ browser, home }) => {
  const page = await browser.newPage();
  const [open, $] = [
    (fragment) => page.goto("about:blank").then(() => page.goto(home + fragment)),
    (selector) => page.locator(selector),
  ];
  // It stops the moment that the report is on show, however quick the search is.
  await page.addInitScript(() => {
    if (window !== top) return;
    const stop = () => document.querySelector("#stop-check").click();
    new MutationObserver(stop).observe(document, { subtree: true, attributeFilter: ["data-verdict"] });
  });
  await check({ open, page, $ }, FOUR_MOVES, "wrong-answer");
  await expect($("#fix-status")).toHaveText("The search for a fix was stopped.");
  await expect($("#check-progress")).toBeHidden();
  await expect($("#check-verdict")).toContainText("Wrong answer on board");
  await $("#next-hint").click();
  await expect($("#check-details")).toContainText("Advice: Check where the depth starts");

  await $("#all-hints").check();
  expect(await page.evaluate(() => localStorage["tileshark.v1"])).toBe('{"hints":"all"}');
  await check({ open, page, $ }, FOUR_MOVES, "wrong-answer");
  await expect($("#check-details")).toContainText("Advice:");
  await expect($("#next-hint")).toBeHidden();
  await page.close();
});

test("with no fix, the page says only that none was found", async ({ open, page, $ }) => {
  await check(
    { open, page, $ },
    'console.log(parseInt(require("fs").readFileSync(0, "utf8")));',
    "wrong-answer",
  );
  await expect($("#fix-status")).toHaveText("No fix was found.", SLOW);
  await expect($("#hints")).toBeHidden();
});
