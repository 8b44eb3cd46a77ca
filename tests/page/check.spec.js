import { expect, openOtherWays, SAMPLE, SHARK, test } from "./fixtures.js";

/** One move from 2 2 4 makes 4 4, unless a tile merges twice. */
const ONE_MOVE = "#v=1&puzzle=2048&n=3&moves=1&board=112-000-000";
const AFTER_FIRST_ROUND = "S 2 9 10\n6 12 1 14\n16 5 15 13\n3 4 11 8";

test("prints are judged only against the board that they were typed for", async ({
  open,
  page,
  $,
  button,
}) => {
  await open(ONE_MOVE);
  await openOtherWays($);
  await $("#my-prints").fill("4 4 0\n0 0 0\n0 0 0");
  await $("#board-text").fill("2\n4 4\n0 0");
  await expect($("#answer")).toHaveText("8");
  await $("#my-prints").pressSequentially("\n");
  await page.reload();
  await expect($("#my-prints-status")).toContainText("for another board");
  await button("Open that board").click();
  await expect($("#my-prints-status")).toContainText("can occur");
  await $("#board-text").fill("3\n4 4 0\n0 0 0\n0 0 0");
  await button("It is for this board").click();
  await expect($("#my-prints-status")).toContainText("can occur");
});

test("printed 2048 boards are read up to the first that cannot occur", async ({ open, $ }) => {
  const right = "left\n4 2 0\n8 4 0\n16 8 0\nright\n0 2 4\n0 4 8\n0 8 16\n";
  await open(SAMPLE);
  await openOtherWays($);
  await $("#my-prints").fill(right);
  await expect($("#my-prints-status")).toContainText("2 boards read, and all can occur");
  await $("#my-prints").fill(`${right}left\n2 4 0\n4 8 0\n8 6 0`);
  await expect($("#my-prints-status")).toHaveText("Board 3, from line 10, is the first that cannot occur.");
  await expect($("#my-prints-details figcaption")).toHaveText([
    /By the rules.*your board from line 6, moved left/,
    /Yours.*printed from line 10/,
  ]);
  await expect($("#my-prints-details li")).toHaveText(["Row 3, column 2: ✓ 16 / ✕ 6"]);
  await expect($("#my-prints-details .differing")).toHaveCount(2);
  await $("#my-prints-details").getByRole("button", { name: "Go to line 10" }).click();
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  expect(await $("#my-prints").evaluate(selected)).toBe("2 4 0");
  await $("#my-prints").fill("hello");
  await expect($("#my-prints-status")).toContainText("no printed board");
});

test("prints that can all occur are told what they lack, and no cause", async ({ open, page, $ }) => {
  await open("#v=1&puzzle=2048&n=3&moves=1&board=112-000-000");
  await openOtherWays($);
  await $("#my-prints").fill("2 2 4\n0 0 0\n0 0 0\n\n8 0 0\n0 0 0\n0 0 0\n");
  await expect($("#my-prints-status")).toContainText("Board 2, from line 5");
  await expect($("#my-prints-details figcaption")).toHaveText([/By the rules/, /Yours/]);
  await $("#moves-5").click();
  await $("#my-prints").fill("2 2 4\n0 0 0\n0 0 0\n\n4 4 0\n0 0 0\n0 0 0\n");
  await expect($("#my-prints-details")).toContainText("No print holds the answer's tile.");

  await page.evaluate((link) => location.assign(link), SHARK);
  await openOtherWays($);
  await $("#my-prints").fill(AFTER_FIRST_ROUND);
  await expect($("#my-prints-details")).toContainText(/The best hunt eats 7 and then \d+/);
});

test("prints are told which input they are held against, and those of another are not accused", async ({
  open,
  $,
}) => {
  await open(SAMPLE);
  await openOtherWays($);
  for (const text of ["2 0 2\n0 4 0\n8 0 0\n", "2 0 2 4 0 8\n".repeat(6)]) {
    await $("#my-prints").fill(text);
    await expect($("#my-prints-status")).toContainText(/no (printed )?board/i);
    await expect($("#my-prints-details")).toHaveText("Held against the input 3 / 2 2 2 / 4 4 4 / 8 8 8");
  }
});

test("of prints over 1 MB, the start is checked", async ({ open, $ }) => {
  await open(SAMPLE);
  await openOtherWays($);
  await $("#my-prints").evaluate((box) => {
    box.value = `4 2 0\n8 4 0\n16 8 0\n${"가".repeat(4000)}\n`.repeat(100);
    box.dispatchEvent(new Event("input"));
  });
  await expect($("#my-prints-status")).toContainText(/only its start was checked. 88 boards read/);
});

test("a printed shark grid is drawn as printed, and outlives a reload", async ({ open, page, $ }) => {
  await open(SHARK);
  await openOtherWays($);
  await $("#my-prints").fill(
    `${AFTER_FIRST_ROUND}\n\n${AFTER_FIRST_ROUND.replace("S", "-1").replace("11", "8")}`,
  );
  await $("#puzzle-2048").click();
  await expect($("#my-prints")).toHaveValue("");
  await page.reload();
  await $("#puzzle-shark").click();
  await expect($("#my-prints-status")).toContainText("Board 2, from line 6");
  await expect($("#my-prints-details li")).toHaveText(["Row 4, column 3: ✓ Fish 11, down-left / ✕ Fish 8"]);
  await expect($("#my-prints-details figure").last().locator("text", { hasText: /^8$/ })).toHaveCount(2);
});
