// Viewing a replay never edits the board.

import {
  BOARD_A,
  drag,
  expect,
  LINK_A,
  LINK_T,
  middle,
  SEA_T,
  SHARK,
  startEditing,
  test,
} from "./fixtures.js";

test("a click, a drag or a key on a replay edits nothing, and offers the way back", async ({
  open,
  page,
  $,
  cell,
}) => {
  await open(LINK_A);
  await expect($("#answer")).toHaveText("64");
  await $("#last-step").click();
  await cell(11).click({ button: "right" });
  await drag(page, cell(0), cell(3));
  await cell(11).focus();
  for (const key of ["8", "Delete", "Escape"]) await page.keyboard.press(key);
  await expect($("#offer")).toBeHidden();
  await cell(11).click();
  await expect($("#board-text")).toHaveValue(BOARD_A);
  await expect($("#answer")).toHaveText("64");
  await expect($("#step-count")).toHaveText("5 / 5");

  await $("#offer").click();
  await expect($("#step-count")).toHaveText("0 / 5");
  await expect($("#undo")).toBeDisabled();
  await cell(11).click();
  await expect($("#answer")).toHaveText("32");
});

test("a click on a replay that is playing pauses it", async ({ open, $, cell }) => {
  await open(LINK_T);
  await $("#play").click();
  await cell(0).click();
  await expect($("#play")).toHaveAccessibleName("Play");
  await expect($("#board-text")).toHaveValue(SEA_T);
});

test("after a click on a ringed fish, the keys step and bite", async ({ open, page, $, cell, button }) => {
  await open(`${LINK_T}&line=9.4.11.16&step=17`);
  await cell(5).click();
  await expect($("#caption")).toContainText("eats fish 6");
  await page.keyboard.press("ArrowRight");
  await expect($("#step-count")).toHaveText(/^19 /);
  await page.keyboard.press("1");
  await expect($("#caption")).toContainText("eats fish 2");
  await button("Fish 16").click();
  await expect($("#offer")).toBeVisible();
  await expect($("#board-text")).toHaveValue(SEA_T);
});

test("a cell that was edited gives the keys back once the replay starts", async ({ open, page, $, cell }) => {
  await startEditing(open, $, LINK_T);
  await cell(5).click();
  for (const key of ["KeyL", "KeyJ", "1"]) await page.keyboard.press(key);
  await expect($("#caption")).toContainText("eats fish 9");
  await expect($("#board-text")).toHaveValue(SEA_T);
});

test("the keyboard alone reads the cells of a replay, and bites", async ({ open, page, $, cell }) => {
  await open(`${LINK_T}&line=9.4.11.16&step=17`);
  await cell(0).focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect($("#caption")).toContainText("eats fish 6");
});

test("Undo brings back the user's line with the board", async ({ open, $, button }) => {
  await open(`${LINK_T}&line=9.4.11.16&step=17`);
  await button("Fish 6: reaches 18").click();
  await button("Sample 1").click();
  await expect($("#line-title")).toHaveText("Best line");
  await $("#undo").click();
  await expect($("#board-text")).toHaveValue(SEA_T);
  await expect($("#line-title")).toHaveText("Your line");
  await expect($("#caption")).toContainText("eats fish 6");
});

test("the first click on the top-left fish selects it, and the second turns it", async ({
  open,
  $,
  cell,
  button,
}) => {
  await open(SHARK);
  await button("Fish 16").click();
  await expect($("#notice")).toContainText("First pick a cell");
  await cell(0).click();
  await expect(cell(0)).toHaveAttribute("aria-selected", "true");
  await expect($("#answer")).toHaveText("33");
  await cell(0).click();
  await expect($("#answer")).toHaveText("28");
});

test("the mouse does not paint while the tools are out of sight", async ({ open, $, cell }) => {
  await open(LINK_A);
  await $("#tab-check").click();
  await cell(11).click();
  await expect($("#offer")).toHaveText("Edit the board");
  await expect($("#board-text")).toHaveValue(BOARD_A);
});

test("a double click outside a dialog closes it and no more", async ({ open, page, $, cell }) => {
  await page.setViewportSize({ width: 1800, height: 1100 });
  await startEditing(open, $, LINK_A);
  await $("#help").click();
  const { x, y } = await middle(cell(0));
  await page.mouse.dblclick(x - 60, y - 60);
  await expect($("#help-dialog")).toBeHidden();
  await expect(cell(0)).toBeFocused();
  await expect($("#board-text")).toHaveValue(BOARD_A);
});

test("a dialog stays open for its scrollbar, and for a selection dragged out of it", async ({
  open,
  page,
  $,
}) => {
  await open(SHARK);
  await $("#help").click();
  // Headless Chromium hides scrollbars. A border takes presses as one does, in the dialog's name.
  await $("#help-dialog").evaluate(({ style }) => Object.assign(style, { borderRightWidth: "12px" }));
  const { x, y, width } = await $("#help-dialog").boundingBox();
  for (const [from, to] of [
    [x + width - 6, x + width - 6],
    [x + 100, x - 50],
  ]) {
    await page.mouse.move(from, y + 100);
    await page.mouse.down();
    await page.mouse.move(to, y + 200);
    await page.mouse.up();
    await expect($("#help-dialog")).toBeVisible();
  }
  await page.mouse.click(x - 50, y + 100);
  await expect($("#help-dialog")).toBeHidden();
});

test("a first visit may paint, and a link, Play, a step or Done ends that", async ({
  open,
  page,
  $,
  cell,
}) => {
  const OPENING = "4\n8 32 0 16\n4 4 4 4\n16 4 4 16\n2 0 0 16";
  async function expectNoPainting(text) {
    await expect($("#edit")).toHaveText("Edit");
    for (let i = 0; i < 2; i++) await cell(5).click();
    await cell(5).focus();
    for (const key of ["Delete", "Enter", "8"]) await page.keyboard.press(key);
    await expect($("#board-text")).toHaveValue(text);
  }
  await open();
  await expect($("#edit")).toHaveText("Done");
  await $("#edit").click();
  await expectNoPainting(OPENING);
  await $("#edit").click();
  await $("#next-step").click();
  await $("#back-step").click();
  await expectNoPainting(OPENING);
  await $("#edit").click();
  await $("#last-step").click();
  await $("#play").click();
  await expectNoPainting(OPENING);
  await open(LINK_A);
  await expectNoPainting(BOARD_A);
});

test("after a step, no key reaches the control that was used before it", async ({ open, page, $ }) => {
  await open(LINK_A);
  for (const [control, key] of [
    ["#size", "ArrowUp"],
    ["#max-moves", "ArrowUp"],
    ["#random", "Enter"],
  ]) {
    await $(control).click();
    if (key !== "Enter") await page.keyboard.press("Escape");
    await expect($("#answer")).not.toBeEmpty();
    const [text, limit] = [await $("#board-text").inputValue(), await $("#max-moves").inputValue()];
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press(key);
    await expect($("#board-text")).toHaveValue(text);
    await expect($("#max-moves")).toHaveValue(limit);
  }
});
