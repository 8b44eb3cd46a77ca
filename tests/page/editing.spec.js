import { solveShark } from "../../dist/tileshark.js";
import {
  drag,
  expect,
  SAMPLE,
  SAMPLE_2048,
  SAMPLE_SHARK,
  SHARK,
  startEditing,
  test,
  visit,
} from "./fixtures.js";

test("paints and erases by click and by drag, and undoes a drag as one @disk", async ({
  open,
  page,
  $,
  cell,
  button,
}) => {
  await open(SAMPLE);
  await button("64").click();
  await drag(page, cell(0), cell(2));
  await expect($("#board-text")).toHaveValue("3\n64 64 64\n4 4 4\n8 8 8");
  await expect($("#answer")).toHaveText("128");
  await cell(0).click();
  await cell(3).click({ button: "right" });
  await button("Erase").click();
  await cell(6).click();
  await expect($("#board-text")).toHaveValue("3\n0 64 64\n0 4 4\n0 8 8");
  for (let i = 0; i < 4; i++) await page.keyboard.press("Control+KeyZ");
  await expect($("#board-text")).toHaveValue(SAMPLE_2048);
  await expect($("#undo")).toBeDisabled();
  await $("#redo").click();
  await expect($("#board-text")).toHaveValue("3\n64 64 64\n4 4 4\n8 8 8");
});

test("types tiles, and refuses a finished number that is no tile", async ({ open, page, $, cell }) => {
  await startEditing(open, $, SAMPLE);
  await cell(0).focus();
  await page.keyboard.type("128");
  await expect($("#answer")).toHaveText("128");
  for (const key of ["ArrowRight", "Delete", "ArrowDown", "1", "2", "Enter"]) await page.keyboard.press(key);
  await expect($("#notice")).toContainText("row 2, column 2: 12 is not a power of two");
  await expect($("#board-text")).toHaveValue("3\n128 0 2\n4 4 4\n8 8 8");
  await page.keyboard.type("16");
  await page.keyboard.press("Escape");
  await expect($("#board-text")).toHaveValue("3\n128 0 2\n4 4 4\n8 8 8");
});

test("a number that changed nothing in the end leaves nothing to undo", async ({ open, page, $, cell }) => {
  await startEditing(open, $, SAMPLE);
  await cell(0).focus();
  await page.keyboard.type("12\n");
  await expect($("#notice")).toContainText("12 is not a power of two");
  await expect($("#undo")).toBeDisabled();
});

test("refuses a tile that makes the sum too large, and keeps the board", async ({ open, page, $, cell }) => {
  await startEditing(open, $, "#v=1&puzzle=2048&n=2&moves=5&board=v0-00");
  await cell(1).focus();
  await page.keyboard.type("2147483648\n");
  await expect($("#notice")).toContainText("add up to 4294967296");
  await expect($("#board-text")).toHaveValue("2\n2147483648 0\n0 0");
});

test("a link opened in the middle of a number or a drag ends it", async ({ open, page, $, cell }) => {
  await startEditing(open, $, SAMPLE);
  await cell(8).focus();
  await page.keyboard.type("12");
  await visit(page, SHARK);
  await expect($("#answer")).toHaveText("33");
  await $("#edit").click();
  await cell(1).hover();
  await page.mouse.down();
  await expect($("#board-text")).toHaveValue(SAMPLE_SHARK);
  await visit(page, "#v=1&puzzle=2048&n=2&moves=5&board=50-00");
  await expect($("#answer")).toHaveText("32");
  await cell(3).hover();
  await page.mouse.up();
  await expect($("#board-text")).toHaveValue("2\n32 0\n0 0");
});

test("resizing keeps what fits, even by way of a smaller size", async ({ open, $ }) => {
  await open(SAMPLE);
  await $("#size").selectOption("2");
  await expect($("#board-text")).toHaveValue("2\n2 2\n4 4");
  await $("#size").selectOption("4");
  await expect($("#board-text")).toHaveValue("4\n2 2 2 0\n4 4 4 0\n8 8 8 0\n0 0 0 0");
  await $("#size").selectOption("32");
  await expect($("[data-cell]")).toHaveCount(1024);
  await expect($("#answer")).toHaveText("16");
});

test("the move limit changes the answer, and outlives a sample", async ({ open, $, button }) => {
  await open(`#v=1&puzzle=2048&n=8&moves=5&board=11234567${"-00000000".repeat(7)}`);
  await expect($("#answer")).toHaveText("128");
  await $("#moves-10").click();
  await expect($("#answer")).toHaveText("256");
  await $("#max-moves").selectOption("6");
  await expect($("#answer")).toHaveText("128");
  await button("Sample").click();
  await expect($("#max-moves")).toHaveValue("6");
});

test("fish change places and turn, by pointer and by key", async ({ open, page, $, cell, button }) => {
  const expectCell = (index, content) =>
    expect(cell(index)).toHaveAccessibleName(new RegExp(`: ${content}$`));
  await startEditing(open, $, SHARK);
  await cell(1).click();
  await button("Fish 16").click();
  await expectCell(1, "Fish 16, up");
  await expectCell(12, "Fish 2, left");
  await button("5: down").click();
  await expectCell(1, "Fish 16, down");
  await cell(1).click();
  await expectCell(1, "Fish 16, down-right");

  await drag(page, cell(0), cell(3));
  await expect($("#board-text")).toHaveValue(/^9 8 16 6 15 6 7 6\n/);
  await page.keyboard.type("12");
  await page.keyboard.press("KeyQ");
  await expectCell(3, "Fish 12, up-left");
  await expectCell(5, "Fish 1, up-right");
  await expectCell(15, "Fish 7, down-right");
  await page.keyboard.type("17\n");
  await expect($("#notice")).toContainText("17 is not a fish");
  await expectCell(3, "Fish 12, up-left");
});

test("Clear empties the board, and Random deals lively ones", async ({ open, $ }) => {
  await open(SAMPLE);
  await $("#clear").click();
  await expect($("#answer")).toHaveText("0");
  await $("#random").click();
  await expect($("#answer-note")).toHaveText(/Made in [2-5] moves/);
  await $("#puzzle-shark").click();
  for (let i = 0; i < 5; i++) {
    await $("#random").click();
    const { answer, eaten } = solveShark((await $("#board-text").inputValue()).split(/\s/).map(Number));
    expect(eaten.length).toBeGreaterThan(2);
    await expect($("#answer")).toHaveText(`${answer}`);
  }
});

test("Escape takes back a drag", async ({ open, page, $, cell }) => {
  await startEditing(open, $, SAMPLE);
  await cell(3).hover();
  await page.mouse.down();
  await cell(8).hover();
  await expect($("#board-text")).not.toHaveValue(SAMPLE_2048);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expect($("#board-text")).toHaveValue(SAMPLE_2048);
  await expect($("#undo")).toBeDisabled();
});

test("each size is one step of undo", async ({ open, $ }) => {
  await open(SAMPLE);
  await $("#size").selectOption("6");
  await $("#next-step").click();
  await $("#size").selectOption("2");
  await $("#undo").click();
  await expect($("#size")).toHaveValue("6");
  await expect($("#step-count")).toHaveText(/^1 /);
});

test("after a size is picked with the mouse, the keys are the replay's", async ({ open, page, $ }) => {
  await open(SAMPLE);
  await $("#size").click();
  await page.keyboard.press("Escape");
  await expect($("#answer")).toHaveText("16");
  await page.keyboard.press("ArrowRight");
  await expect($("#step-count")).toHaveText("1 / 1");
  await page.keyboard.press("1");
  await expect($("#step-count")).toHaveText("2 / 2");
  await expect($("#size")).toHaveValue("3");
});

test("the arrow keys reach every move limit", async ({ open, page, $ }) => {
  await open(SAMPLE.replace("moves=5", "moves=4"));
  await $("#max-moves").focus();
  for (const [key, limits] of Object.entries({ ArrowDown: [5, 6, 7, 8, 9, 10, 11], ArrowUp: [10, 9] })) {
    for (const limit of limits) {
      await page.keyboard.press(key);
      await expect($("#answer-note")).toContainText(`(limit ${limit})`);
    }
  }
});

test("Undo goes by the letter on any layout, and by the place under Hangul", async ({ open, $, cell }) => {
  const press = (key, code) => cell(0).dispatchEvent("keydown", { key, code, ctrlKey: true });
  await open(SAMPLE);
  await $("#clear").click();
  for (const [undo, redo] of [
    [
      ["z", "KeyY"],
      ["y", "KeyZ"],
    ], // German
    [
      ["z", "KeyW"],
      ["y", "KeyY"],
    ], // French
    [
      ["ㅋ", "KeyZ"],
      ["ㅛ", "KeyY"],
    ],
  ]) {
    await press(...undo);
    await expect($("#answer")).toHaveText("16");
    await press(...redo);
    await expect($("#answer")).toHaveText("0");
  }
});

test("the numpad moves with Num Lock off, and types with it on", async ({ open, $, cell }) => {
  await startEditing(open, $, SAMPLE);
  await cell(0).focus();
  await cell(0).dispatchEvent("keydown", { key: "ArrowDown", code: "Numpad2" });
  await expect(cell(3)).toBeFocused();
  await cell(3).dispatchEvent("keydown", { key: "8", code: "Numpad8" });
  await expect($("#board-text")).toHaveValue("3\n2 2 2\n8 4 4\n8 8 8");
});
