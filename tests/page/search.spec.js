import { expect, fullBoard, LINK_A, SAMPLE, test } from "./fixtures.js";

const ENDLESS = fullBoard(32, 30);

test("a long search shows progress, and can be stopped and taken up again @disk", async ({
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

test("at the time limit the best so far is unproven, and a longer search never loses it", async ({
  open,
  page,
  $,
  button,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      // The longer search is given nothing to find.
      const isLonger = job.timeLimitMs > 10_000;
      if (!isLonger) post.call(this, { ...job, timeLimitMs: job.timeLimitMs / 50 });
      else this.onmessage({ data: { status: "searching", answer: 1024, line: [], upperBound: 2 ** 20 } });
    };
  });
  await open(ENDLESS);
  await expect($("#answer-note")).toHaveText("Time limit reached.");
  await expect($("#unproven")).toBeVisible();
  await expect($("#answer")).toBeEmpty();
  await expect($("#choices b")).toHaveText(Array(4).fill(/^≥ \d+$/));
  const bounds = await $("#bounds").textContent();
  const [best, bound] = bounds.match(/\d+/g).map(Number);
  expect(bound).toBeGreaterThan(best);

  await button("Search longer").click();
  await expect($("#bounds")).toHaveText(bounds);
  await button("Stop").click();
  await expect($("#answer-note")).toHaveText("Search stopped.");
  await expect($("#bounds")).toHaveText(bounds);
  await expect($("#line b").last()).toHaveText(`${best}`);
  const reaches = await $("#choices b").allTextContents();
  expect(Math.max(...reaches.map((reach) => Number(reach.slice(2))))).toBe(best);
});

test("a better line that turns up among the choices becomes the best so far", async ({ open, page, $ }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      const data = { status: "timed-out", answer: 32, line: [], upperBound: 256 };
      if (job.eachMove) post.call(this, job);
      else setTimeout(() => this.onmessage({ data }));
    };
  });
  await open(LINK_A);
  await expect($("#bounds")).toHaveText("64 ≤ ? ≤ 256");
  await expect($("#line b").last()).toHaveText("64");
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
  await open(SAMPLE);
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
  await open(SAMPLE);
  await expect($("#answer-note")).toContainText("could not run");
  await $("#puzzle-shark").click();
  await expect($("#answer")).toHaveText("33");
});

test("says so when wasm cannot start @disk", async ({ page, home, $ }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(home);
  await expect($("#cannot-start")).toBeVisible();
  await expect($("#cannot-start")).toContainText("It needs WebAssembly");
  await expect($("#app")).toBeHidden();
});
