import { expect, LEFTWARDS, test } from "./fixtures.js";

// Playwright's clock would outlive the test in a reused window.
test.use({ reuseContext: false });

test("plays at the chosen speed, pauses, and stops at the end", async ({ open, page, $ }) => {
  await page.clock.install();
  await open(LEFTWARDS);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Equal");
  await expect($("#speed")).toHaveValue("2");
  await page.keyboard.press("Space");
  await page.clock.runFor(700);
  await $("#play").click();
  await page.clock.runFor(5000);
  await expect($("#step-count")).toHaveText("2 / 3");
  await $("#first-step").click();
  await $("#play").click();
  await expect($("#play")).toHaveAccessibleName("Pause");
  await page.clock.runFor(5000);
  await expect($("#step-count")).toHaveText("3 / 3");
  await expect($("#play")).toHaveAccessibleName("Play");
});

test("a worker that never loads is waited for, and then given up", async ({ open, page, $ }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await open();
  await expect($("#answer-note")).toHaveText("Searching…");
  await expect($("#answer-note")).toBeVisible();
  await page.clock.fastForward(30_000);
  await expect($("#answer-note")).toContainText("could not run");
  await expect($("#search-action")).toBeVisible();
});
