import { expect, fullBoard, test } from "./fixtures.js";

const ENDLESS = fullBoard(32, 30);

test("a long search shows progress, and can be stopped and taken up again", async ({
  open,
  page,
  $,
  button,
}) => {
  await open(ENDLESS);
  await expect($("#progress")).toBeVisible();
  await button("Stop").click();
  await expect($("#answer-note")).toHaveText("Search stopped.");
  await expect($("#unproven")).toBeVisible();
  await expect($("#answer")).toBeEmpty();
  expect(page.url()).not.toContain("line=");
  await button("Search longer").click();
  await expect($("#progress")).toBeVisible();
});

test("at the time limit the best so far and the bound are shown as unproven", async ({ open, page, $ }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      post.call(this, { ...job, timeLimitMs: job.timeLimitMs / 50 });
    };
  });
  await open(ENDLESS);
  await expect($("#answer-note")).toHaveText("Time limit reached.");
  await expect($("#unproven")).toBeVisible();
  await expect($("#answer")).toBeEmpty();
  const [best, bound] = (await $("#bounds").textContent()).match(/\d+/g).map(Number);
  expect(bound).toBeGreaterThan(best);
  await expect($("#line b").last()).toHaveText(`${best}`);
  await expect($("#choices b").first()).toHaveText(/^≥ \d+$/);
});

test("a newer edit ends the running search", async ({ open, page, $ }) => {
  await open(ENDLESS);
  await expect($("#progress")).toBeVisible();
  const ended = new Promise((resolve) => page.workers().at(-1).on("close", resolve));
  await $("#board-text").fill("2\n2 2\n0 0");
  await expect($("#answer")).toHaveText("4");
  await ended;
  await expect($("#unproven")).toBeHidden();
});

test("the old answer is gone before the browser can draw the new board", async ({ open, $ }) => {
  await open();
  await expect($("#answer")).toHaveText("16");
  const shown = await $("#board-text").evaluate(async (box) => {
    box.value = "1\n64";
    box.dispatchEvent(new Event("input"));
    await null;
    return document.querySelector("#answer").textContent;
  });
  expect(shown).toBe("");
  await expect($("#answer")).toHaveText("64");
});

test("says so when no worker can start, and the shark still works", async ({ open, page, $ }) => {
  await page.addInitScript(() => delete window.Worker);
  await open();
  await expect($("#answer-note")).toContainText("could not run");
  await $("#puzzle-shark").click();
  await expect($("#answer")).toHaveText("33");
});

test("says so when wasm cannot start", async ({ page, home, $ }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(home);
  await expect($("#cannot-start")).toBeVisible();
  await expect($("#cannot-start")).toContainText("It needs WebAssembly");
  await expect($("#app")).toBeHidden();
});
