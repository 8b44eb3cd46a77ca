// The links written out here are version 1. Such links get saved: never change what one means.

import { readLink, writeLink } from "../../js/link.js";
import { CHAIN, expect, LINK_T, SAMPLE, SAMPLE_SHARK, SEA_T, SHARK, test, visit } from "./fixtures.js";

const PINNED = {
  "#v=1&puzzle=2048&n=3&moves=7&line=LURD&step=1&board=z19-0ab-v00": {
    puzzle: "2048",
    flat: [1, 2, 512, 0, 1024, 2048, 2 ** 31, 0, 0],
    n: 3,
    maxMoves: 7,
    line: ["left", "up", "right", "down"],
    step: 1,
  },
  "#v=1&puzzle=shark&line=7.12&step=18&board=7f2c15f9h-3a1h14g10a-6a13f4c11d-16a8g5b12b": {
    puzzle: "shark",
    cells: SAMPLE_SHARK.split(/\s/).map(Number),
    line: [7, 12],
    step: 18,
  },
};
const [TILES, SEA] = Object.keys(PINNED);

test("version 1 reads and writes as pinned, and never reads when cut short", () => {
  for (const [link, position] of Object.entries(PINNED)) {
    expect(readLink(link)).toEqual(position);
    expect(writeLink(position)).toBe(link);
    for (let end = 0; end < link.length; end++) expect(() => readLink(link.slice(0, end))).toThrow();
  }
});

test("pinned links open at their step @disk", async ({ open, page, $ }) => {
  await open(TILES);
  await expect($("#board-text")).toHaveValue("3\n1 2 512\n0 1024 2048\n2147483648 0 0");
  await expect($("#caption")).toContainText("Move 1: the tiles slide left");
  await expect($("#max-moves")).toHaveValue("7");
  await visit(page, SEA);
  await expect($("#caption")).toContainText("The shark eats fish 12");
  expect(new URL(page.url()).hash).toBe(SEA);
});

test("a link is not lost to a redraw that comes just before its event", async ({ open, $ }) => {
  await open(SAMPLE);
  await $("#by-bite").evaluate((redraws, link) => {
    location.assign(link);
    redraws.click();
  }, SHARK);
  await expect($("#answer")).toHaveText("33");
});

test("a reload keeps both puzzles, with line and step @disk", async ({ open, page, $ }) => {
  await open(CHAIN);
  await page.keyboard.press("KeyS");
  await expect(page).toHaveURL(/moves=3&line=D&step=1&board=1123/);
  await $("#puzzle-shark").click();
  await $("#clear").click();
  await $("#next-step").click();
  await page.reload();
  await expect($("#caption")).toContainText("eats fish 1 ");
  await $("#puzzle-2048").click();
  await expect($("#caption")).toContainText("slide down");
  await expect($("#line-title")).toHaveText("Your line");
});

test("Back brings back a board that a link replaced, with its line and its text @disk", async ({
  open,
  page,
  $,
  button,
}) => {
  const halfTyped = `${SEA_T}\n1 2`;
  async function expectBack() {
    await page.goBack();
    await expect($("#puzzle-2048")).toHaveAttribute("aria-selected", "true");
    await $("#puzzle-shark").click();
    await expect($("#board-text")).toHaveValue(halfTyped);
    await expect($("#answer")).toHaveText("40");
    await expect($("#line-title")).toHaveText("Your line");
    await expect($("#caption")).toContainText("eats fish 6");
    await $("#puzzle-2048").click();
  }
  await open(SHARK);
  await $("#board-text").fill(SEA_T);
  await button("9 → 6: sum 15, reaches 18").click();
  await $("#board-text").fill(halfTyped);
  await $("#puzzle-2048").click();
  await visit(page, SHARK);
  await expect($("#answer")).toHaveText("33");
  await expectBack();
  await page.goForward();
  await expect($("#answer")).toHaveText("33");
  await page.reload();
  await expectBack();
});

test("after Back and Forward, Undo takes back that entry's last edit", async ({ open, page, $ }) => {
  await open(SAMPLE);
  await visit(page, CHAIN);
  await expect($("[data-cell]")).toHaveCount(16);
  const chain = await $("#board-text").inputValue();
  await $("#clear").click();
  await page.goBack();
  await expect($("[data-cell]")).toHaveCount(9);
  await expect($("#undo")).toBeDisabled();
  await page.goForward();
  await expect($("#answer")).toHaveText("0");
  await $("#undo").click();
  await expect($("#board-text")).toHaveValue(chain);
});

test("a damaged link and a reload lose neither board", async ({ open, page, $ }) => {
  await open(LINK_T);
  await visit(page, CHAIN.slice(0, -1));
  await expect($("#notice")).toContainText("cannot be opened");
  await page.reload();
  await expect($("#notice")).toContainText("cannot be opened");
  await expect($("#board-text")).toHaveValue(SEA_T);
});

test("the address catches up after a flood of steps", async ({ open, page, $ }) => {
  await open(SHARK);
  await $("#next-step").evaluate(async (next) => {
    for (let i = 0; i < 300; i++) await (i % 2 ? document.querySelector("#first-step") : next).click();
    document.querySelector("#last-step").click();
  });
  await expect(page).toHaveURL(/step=48/);
});

test("a damaged link gets a message, and stays in the address", async ({ open, page, $, cell }) => {
  for (const [link, message] of Object.entries({
    "#%E0%A4%A": 'cannot be opened: "v" is missing',
    [CHAIN.slice(0, -1)]: '"board" is unreadable',
    [CHAIN.replace("v=1", "v=2")]: "newer version",
    [`${CHAIN}&moves=4`]: '"moves" is unexpected',
    [CHAIN.replace("moves=3", "moves=31")]: "the move limit is 31",
    [SHARK.replace("7f", "2f")]: "fish 2 appears twice",
  })) {
    await open(link);
    await expect($("#notice")).toContainText(message);
    await expect($("#answer")).toHaveText("128");
    expect(new URL(page.url()).hash).toBe(link);
  }
  await $("#edit").click();
  await cell(4).click();
  await expect($("#notice-text")).toBeEmpty();
  await expect(page).toHaveURL(/board=3504-1222-4224-1004/);
});

test("a link with a bad line or step still opens its board", async ({ open, $ }) => {
  for (const [link, message, answer] of [
    [`${SHARK}&line=7.3`, "cannot reach fish 3 at bite 2", "33"],
    [`${CHAIN}&line=LLLL`, '"line" is unreadable', "16"],
    [`${CHAIN}&line=L&step=2`, '"step" is unreadable', "16"],
  ]) {
    await open(link);
    await expect($("#notice")).toContainText(message);
    await expect($("#answer")).toHaveText(answer);
    await expect($("[data-cell]")).toHaveCount(16);
  }
});
