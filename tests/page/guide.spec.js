import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { puzzleFor } from "../../js/check/puzzles.js";
import { scratch, tileshark } from "../node/helpers.js";
import { violations } from "./axe.js";
import { expect, fullBoard, openOtherWays, PHONE, SAMPLE, SHARK, test } from "./fixtures.js";

test.describe.configure({ timeout: 120_000 });

/** What a program with the first variant of a mistake prints. */
const making = (name, id) => (board) =>
  puzzleFor(name)
    .predict(board)
    .find((each) => each.id === id).answer;

/** Answers the board that is asked for, and returns it. */
async function round($, program, submit = () => $("#my-answer").press("Enter")) {
  const before = await $("#guide-rounds li").count();
  await expect($("#guide-submit")).toHaveAttribute("aria-disabled", "false", { timeout: 60_000 });
  const board = await $("#guide-board").textContent();
  await $("#my-answer").fill(`${program(board)}`);
  await submit();
  await expect($("#guide-rounds li")).toHaveCount(before + 1, { timeout: 60_000 });
  return board;
}

test("boards are offered until a mistake is named, by keyboard", async ({ open, page, $, button }) => {
  await open(SAMPLE);
  await openOtherWays($);
  await button("Give me a board").press("Enter");
  await expect(button("Copy the input")).toBeFocused({ timeout: 60_000 });
  do {
    await round($, making("2048", "merges-twice"));
    if (await $("#guide-form").isHidden()) break;
    await expect($("#my-answer")).toBeFocused();
    await expect($("[data-mistake]")).toHaveCount(0);
  } while ((await $("#guide-rounds li").count()) < 10);
  await expect($("#guide-status")).toContainText("This mistake is consistent with your answers");
  await expect($("#guide-status")).toBeFocused();

  await page.reload();
  const card = $('[data-mistake="merges-twice"]');
  await expect(card.locator("figcaption")).toHaveText([/By the rules/, /With the mistake/], {
    timeout: 60_000,
  });
  await expect($("[data-mistake]")).toHaveCount(1);
  await button("Show in the replay").click();
  const failing = await $("#board-text").inputValue();
  await button("Start again with changed code").click();
  await expect($("#guide-rounds li")).toHaveCount(0);
  expect(await $("#guide-board").textContent()).toBe(failing.trimEnd());
});

test("a wrong answer opens its board, and a mistyped one is taken back @disk", async ({
  open,
  $,
  button,
}) => {
  const right = (board) => puzzleFor("shark").solve(board).answer;
  await open(SHARK);
  await openOtherWays($);
  await button("Give me a board").click();
  const first = await round($, right);
  await expect($("#guide-status")).toContainText(/is right.*proves/);
  await expect($("#answer")).toHaveText("33");

  const second = await round($, () => 999);
  await expect($("#guide-status")).toContainText(`999; expected ${right(second)}. No known mistake`);
  await expect($("#guide-status")).toContainText("Too high on 1 board, too low on 0.");
  await expect($("#board-text")).toHaveValue(second);
  await button("Take back: board 2").click();
  await expect($("#guide-rounds li")).toHaveCount(1);
  expect(await round($, right)).toBe(second);
  await expect($("#guide-status")).not.toContainText("expected");

  await button("Take back: board 1").click();
  await expect($("#guide-board")).toHaveText(first);
  await button("It crashes, hangs or prints no number").click();
  await expect($("#guide-status")).toContainText("no answer; expected");
});

test("the board on show can be answered, if the grading server could give it", async ({
  open,
  $,
  button,
}) => {
  await open(fullBoard(21, 5));
  await openOtherWays($);
  await button("Use the board on show").click();
  await expect($("#guide-own-error")).toContainText("The grading server never gives");
  await expect($("#guide-form")).toBeHidden();

  await open(SHARK);
  await openOtherWays($);
  await button("Use the board on show").click();
  await $("#my-answer").fill("30 31");
  await button("Check").click();
  await expect($("#my-answer-error")).toContainText("not an answer");
  await expect($("#my-answer")).toHaveValue("30 31");
  await round($, () => "３０");
  await expect($("[data-mistake]")).toHaveCount(0);
  while (await $("#guide-form").isVisible()) await round($, making("shark", "turns-clockwise"));
  await button("Show in the replay").click();
  await expect($("#caption")).toContainText(/Fish \d+ faces/);

  await $("#puzzle-2048").click();
  await expect($("#guide-rounds li")).toHaveCount(0);
  await expect($("#guide-form")).toBeHidden();

  await button("Use the board on show").click();
  await $("#my-answer").fill("3 1");
  await button("Check").click();
  await expect($("#my-answer-error")).toContainText("not an answer");
  await $("#puzzle-shark").click();
  await expect($("#my-answer")).toHaveValue("");
  await $("#puzzle-2048").click();
  await expect($("#my-answer-error")).toBeEmpty();
});

test("the command follows the language and the problem", async ({ open, $ }) => {
  await open(SAMPLE);
  await openOtherWays($);
  await expect($("#command-text")).toHaveText("node tileshark.mjs check 12100 Main.java");
  await $("#check-moves").selectOption("10");
  await $("#code-file").setInputFiles({
    name: "a.kt",
    mimeType: "text/plain",
    buffer: Buffer.from("fun main() {}"),
  });
  await expect($("#command-text code")).toHaveText("node tileshark.mjs check 12094 Main.kt");
  await $("#puzzle-shark").click();
  await $("#command-language").selectOption("other");
  await expect($("#command-text")).toHaveText("node tileshark.mjs check 19236 YOUR_COMMAND");
});

test("the zip holds the files of `tileshark cases` @disk", async ({ open, page, $ }) => {
  for (const [problem, link] of [
    ["12100", SAMPLE],
    ["12094", SAMPLE.replace("moves=5", "moves=10")],
    ["19236", SHARK],
  ]) {
    await open(link);
    await openOtherWays($);
    const [file] = await Promise.all([page.waitForEvent("download"), $("#download-tests").click()]);
    expect(file.suggestedFilename()).toBe(`tileshark-${problem}-tests.zip`);
    const zipped = Object.entries(unzipSync(readFileSync(await file.path())));

    const folder = scratch();
    expect(tileshark(["cases", problem, folder]).status).toBe(0);
    const written = readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]);
    expect(zipped.map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual(written.sort());
  }
});

test.describe("a Korean phone", () => {
  test.use({ ...PHONE, locale: "ko-KR" });

  test("keeps the outcome and the next board in view, with no axe violation", async ({ open, page, $ }) => {
    async function audit() {
      expect(await violations(page, { within: "#other-ways" })).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    }
    const tapRound = () => round($, making("shark", "turns-clockwise"), () => $("#guide-submit").tap());
    await open(SHARK);
    await openOtherWays($);
    await $("#guide-start").tap();
    await tapRound();
    for (const id of ["#guide-status", "#guide-form"]) await expect($(id)).toBeInViewport({ ratio: 0.99 });
    await audit();
    while (await $("#guide-form").isVisible()) await tapRound();
    await expect($("#guide-status")).toContainText("들어맞습니다");
    await expect($('[data-mistake="turns-clockwise"] figure')).toHaveCount(2);
    await audit();
  });
});
