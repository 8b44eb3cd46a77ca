import { exploreShark, parseShark } from "../../dist/tileshark.js";
import { CHAIN, expect, LEFTWARDS, LINK_A, SAMPLE, SAMPLE_SHARK, SHARK, test } from "./fixtures.js";

test("steps by button, scrubber and key", async ({ open, page, $, cell }) => {
  const expectStep = (step) => expect($("#step-count")).toHaveText(`${step} / 3`);
  await open(LEFTWARDS);
  await $("#next-step").click();
  await expect($("#caption")).toHaveText("Move 1: the tiles slide left and 1 pair merges; the largest is 8.");
  await $("#last-step").click();
  await expect($("#caption")).toContainText("the largest is 16, the answer.");
  await expect(cell(0)).toHaveAccessibleName("Row 1, column 1: 16");
  await expect($("#next-step")).toBeDisabled();
  await $("#back-step").click();
  await expectStep(2);
  await $("#first-step").click();
  await expectStep(0);
  await $("#scrubber").fill("2");
  await expectStep(2);
  await $("#play").focus();
  for (const [key, step] of Object.entries({
    Home: 0,
    ArrowRight: 1,
    End: 3,
    ArrowLeft: 2,
    KeyJ: 1,
    KeyH: 0,
  })) {
    await page.keyboard.press(key);
    await expectStep(step);
  }
});

test("keys work while typing Hangul is switched on", async ({ open, $, cell }) => {
  await open(LEFTWARDS);
  await cell(0).dispatchEvent("keydown", { key: "ㅣ", code: "KeyL" });
  await cell(0).dispatchEvent("keydown", { key: "Process", code: "KeyL" });
  await expect($("#step-count")).toHaveText("2 / 3");
});

/** Clicks, and returns where each moving part of the picture starts from. */
const motionOf = (control) =>
  control.evaluate(async (button) => {
    button.click();
    await null;
    return document
      .querySelector("#picture")
      .getAnimations({ subtree: true })
      .map(({ effect }) => [effect.target.textContent, effect.getKeyframes()[0].transform]);
  });

test("tiles slide from where they were, forwards and back", async ({ open, $ }) => {
  await open(LEFTWARDS);
  expect(await motionOf($("#next-step"))).toContainEqual([
    "248",
    expect.stringContaining("translate(250px, 0px)"),
  ]);
  expect(await motionOf($("#back-step"))).toContainEqual([
    "248",
    expect.stringContaining("translate(-250px, 0px)"),
  ]);
});

test("nothing moves under reduced motion", async ({ open, page, $ }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const link of [LEFTWARDS, SHARK]) {
    await open(link);
    expect(await motionOf($("#next-step"))).toEqual([]);
    await expect($("#step-count")).toHaveText(/^1 /);
  }
});

test("each move shows what it can reach, and one click returns to the best line", async ({
  open,
  page,
  $,
  button,
}) => {
  await open(CHAIN);
  await expect($("#choices b")).toHaveText(["8", "★ 16", "★ 16", "8"]);
  await button("Down: reaches 8").click();
  await expect($("#line-title")).toHaveText("Your line");
  await expect($("#caption")).toContainText("slide down and nothing merges");
  await expect($("#choices b")).toHaveText(["8", "8", "8", "8"]);
  await button("Down (no change): reaches 8").click();
  await button("Left: reaches 8").click();
  await expect($("#choices")).toHaveText("No moves are left.");
  await expect($("#answer")).toHaveText("16");
  await $("#best-line").click();
  await expect($("#line-title")).toHaveText("Best line");
  await expect($("#step-count")).toHaveText("0 / 3");
  await page.keyboard.press("ArrowRight");
  await expect($("#step-count")).toHaveText("1 / 3");
});

test("a move played before its value is known goes on with the best once it is", async ({
  open,
  page,
  $,
}) => {
  await open(LINK_A);
  await expect($("#choices b")).not.toContainText(["…"]);
  // The second comes before any worker can have answered.
  await page.evaluate(() => {
    for (const code of ["KeyD", "KeyW"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
  });
  await expect($("#line-title")).toHaveText("Your line");
  await expect($("#step-count")).toHaveText("2 / 5");
});

test("the shark's replay explains each fish", async ({ open, $, cell }) => {
  await open(SHARK);
  for (const caption of [
    "The shark enters at the top left, eats fish 7 and takes its direction, down-right, for a sum of 7.",
    "Fish 1 faces up-right and changes places with fish 15.",
    "Fish 2 faces the shark, turns to face down-left and changes places with fish 3.",
    "Fish 3 faces the wall and the shark, turns to face down-left and changes places with fish 2.",
  ]) {
    await $("#next-step").click();
    await expect($("#caption")).toHaveText(caption);
  }
  await expect(cell(0)).toHaveAccessibleName("Row 1, column 1: Shark, down-right");
  await $("#last-step").click();
  await expect($("#caption")).toHaveText(
    "Looking right, the shark faces the wall, so it goes home with a sum of 33.",
  );
});

test("the shark steps by bite, and takes any prey in sight", async ({ open, page, $, cell }) => {
  await open(SHARK);
  await $("#by-bite").click();
  await $("#next-step").click();
  await $("#next-step").click();
  await expect($("#caption")).toContainText("can eat fish 12, 15 or 8.");
  await expect($("#choices b")).toHaveText(["25", "★ 33", "15"]);
  await cell(15).click();
  await expect($("#caption")).toContainText("eats fish 8");
  await expect($("#board-text")).toHaveValue(SAMPLE_SHARK);
  await page.keyboard.press("KeyB");
  await expect($("#caption")).toContainText("can eat fish 12, 15 or 8.");
});

test("the tree holds every hunt, marks the best, and opens any", async ({ open, $, button }) => {
  const size = ({ next }) => next.reduce((sum, hunt) => sum + size(hunt), 1);
  await open(SHARK);
  await expect($("#tree button.best")).toHaveText(["7", "15", "11"]);
  await button("7 → 12 → 6: sum 25, reaches 25").click();
  await expect($("#caption")).toContainText("eats fish 6");
  await expect($("#line b")).toHaveText(["0", "7", "19", "25"]);
  await button("Sample 3").click();
  const hunts = exploreShark(parseShark(await $("#board-text").inputValue()));
  await expect($("#tree button")).toHaveCount(size(hunts));
});

test("after a click on a tab, the arrows step the replay", async ({ open, page, $ }) => {
  await open();
  await $("#puzzle-shark").click();
  await page.keyboard.press("ArrowRight");
  await expect($("#caption")).toContainText("eats fish 7");
});

test("moves that all tie get no star", async ({ open, $ }) => {
  await open(SAMPLE);
  await expect($("#choices b")).toHaveText(["16", "16", "16", "16"]);
});

test("a line is the user's only if they played it, and it leaves the best one", async ({ open, page, $ }) => {
  for (const [line, title] of [
    ["7.15.11", "Best line"],
    ["7.15", "Start of the best line"],
    ["7.12", "Another line"],
  ]) {
    await open(`${SHARK}&line=${line}`);
    await expect($("#line-title")).toHaveText(title);
  }
  await page.keyboard.type("13");
  await expect($("#line-title")).toHaveText("Your line");
  await $("#tree button.best").first().click();
  await expect($("#line-title")).toHaveText("Best line");
});
