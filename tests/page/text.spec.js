import { readFileSync } from "node:fs";
import { KOREAN_ERRORS } from "../../js/errors-ko.js";
import {
  BOARD_A,
  expect,
  LINK_A,
  paste,
  SAMPLE,
  SAMPLE_2048,
  SAMPLE_SHARK,
  SHARK,
  test,
} from "./fixtures.js";

test("the board follows the text, which stays as it was typed", async ({ open, $, cell }) => {
  await open(SAMPLE);
  await $("#board-text").fill("[[2, 2], [4, 0]]");
  await expect($("#answer")).toHaveText("8");
  await expect(cell(2)).toHaveAccessibleName("Row 2, column 1: 4");
  await expect($("#board-text")).toHaveValue("[[2, 2], [4, 0]]");
});

test("bad text is kept, with its error and the last good board", async ({ open, page, $, cell }) => {
  const bad = "2\n2 2\n6 2";
  const expectKept = async () => {
    await expect($("#board-text")).toHaveValue(bad);
    await expect($("#input-error")).toContainText("row 2, column 1: 6 is not a power of two");
    await expect($("[data-cell]")).toHaveCount(9);
    await expect($("#answer-note")).toContainText("The text has an error");
  };
  await open(SAMPLE);
  await $("#board-text").fill(bad);
  await expectKept();
  await $("#puzzle-shark").click();
  await expect($("#input-error")).toBeEmpty();
  await page.reload();
  await $("#puzzle-2048").click();
  await expectKept();
  await $("#edit").click();
  await cell(4).click();
  await expect($("#input-error")).toBeEmpty();
  await $("#undo").click();
  await expectKept();
});

test("markup that an error quotes stays text", async ({ open, $ }) => {
  await open(`${SAMPLE}&<b>x</b>=1`);
  await expect($("#notice-text")).toContainText('"<b>x</b>"');
  await $("#board-text").fill("2\n2 2<i>2\n2 2");
  await expect($("#input-error")).toContainText('"2<i>2" is not a number');
  await expect($("#input-error *, #notice-text *")).toHaveCount(0);
});

test("a board pasted into the box replaces the one there, and a row goes in at the caret", async ({
  open,
  page,
  $,
}) => {
  await open();
  await $("#board-text").click();
  for (const text of [BOARD_A, "[[2, 2], [4, 0]]", "2\n2 2\n6 2"]) {
    await paste(page, text);
    await expect($("#board-text")).toHaveValue(text);
  }
  // This is how a phone's keyboard pastes.
  await page.keyboard.insertText(SAMPLE_2048);
  await expect($("#board-text")).toHaveValue(SAMPLE_2048);
  await $("#board-text").fill("4\n");
  for (const rows of ["2 2 4 8", "\n0 4 0 16\n2 0 2 32\n", "4 8 8 2"]) await paste(page, rows);
  await expect($("#board-text")).toHaveValue(BOARD_A);
});

test("a second bad paste replaces the first, whose fault is shown in place", async ({ open, page, $ }) => {
  const rows = Array(20).fill(Array(20).fill(1024).join(" "));
  const withRow = (row) => ["20", ...rows.with(17, row)].join("\n");
  await open(SAMPLE);
  await $("#board-text").click();
  await paste(page, withRow(`3 ${rows[0].slice(5)}`));
  const bad = withRow(`${rows[0].slice(5)} O`);
  await page.keyboard.press("ArrowRight");
  await paste(page, bad);
  await expect($("#board-text")).toHaveValue(bad);
  await expect($("#input-error")).toHaveText('line 19, column 20: "O" is not a number');
  const look = (box) => [
    box.value.slice(box.selectionStart, box.selectionEnd),
    box.scrollTop > 0,
    box.scrollLeft > 0,
  ];
  expect(await $("#board-text").evaluate(look)).toEqual(["O", true, true]);
  await $("#board-text").fill("2,2,2\n2,,2\n2,2,2");
  await expect($("#input-error")).toContainText("line 2, column 2: a cell is left blank");
});

test("a pasted link opens", async ({ open, page, $ }) => {
  await open(SAMPLE);
  await paste(page, `https://example.org/tileshark/${SHARK}\n`);
  await expect($("#answer")).toHaveText("33");
  await $("#board-text").click();
  await paste(page, LINK_A);
  await expect($("#board-text")).toHaveValue(BOARD_A);
});

test("Ctrl+Z in the box undoes the last edit, whatever made it", async ({ open, page, $, cell }) => {
  await open(SAMPLE);
  await $("#board-text").selectText();
  await paste(page, BOARD_A);
  await $("#edit").click();
  await cell(11).click();
  await expect($("#answer")).toHaveText("32");
  await $("#board-text").press("ControlOrMeta+KeyZ");
  await expect($("#board-text")).toHaveValue(BOARD_A);
  await page.keyboard.press("ControlOrMeta+KeyZ");
  await expect($("#board-text")).toHaveValue(SAMPLE_2048);
  await page.keyboard.press("ControlOrMeta+Shift+KeyZ");
  await expect($("#answer")).toHaveText("64");
});

test("bad text outlives a change of the move limit", async ({ open, page, $ }) => {
  const bad = BOARD_A.replace("16", "17");
  await open(SAMPLE);
  await paste(page, bad);
  await $("#moves-10").click();
  await $("#max-moves").selectOption("7");
  await expect(page).toHaveURL(/moves=7/);
  await expect($("#board-text")).toHaveValue(bad);
  await expect($("#input-error")).toContainText("17 is not a power of two");
});

test("a board can be pasted after a click on the scrubber @disk", async ({ open, page, $ }) => {
  await open(SAMPLE);
  await $("#scrubber").click();
  await paste(page, BOARD_A);
  await expect($("#answer")).toHaveText("64");
});

test("a board pasted anywhere is read, and one for the other puzzle is offered there", async ({
  open,
  page,
  $,
}) => {
  await open(SAMPLE);
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    SAMPLE_SHARK.replace("7 6", "7 1"),
  );
  await $("#open-other").click();
  await expect($("#puzzle-shark")).toHaveAttribute("aria-selected", "true");
  await expect($("#answer")).toHaveText("7");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("errors name their place and cause, with no English left", async ({ open, $ }) => {
    const expectError = async (text, message) => {
      await $("#board-text").fill(text);
      await expect($("#input-error")).toContainText(message);
      await expect($("#input-error")).not.toContainText(/[a-z]{2}/);
    };
    await open(SAMPLE);
    await expectError("2\n2 2\n6 2", "3번째 줄, 2행 1열: 6 값은 블록이 될 수 없습니다");
    await expectError("3\n2 2 2\n2 2\n2 2 2", "숫자가 2개 있습니다. 3개여야 합니다");
    await expectError("3\n2 2 2\n2 2 2", "3행 중 2행에서 끝납니다");
    await expectError("", "보드가 없습니다");
    await $("#puzzle-shark").click();
    await expectError(SAMPLE_SHARK.replace("7 6", "2 6"), "2번 물고기가 두 번 나오고 7번 물고기는 없습니다");
    await expectError(SAMPLE_SHARK.replace("7 6", "7 9"), "방향이 9입니다");
  });
});

test("every error that a user can cause has Korean words with the same blanks", () => {
  // The page never makes the calls that cause these.
  const forProgrammers =
    /^(bad-(move|cell|options|time-limit|callback|answer|run)|not-(text|a-list)|unknown-option|too-many-runs)$/;
  const table = readFileSync(new URL("../../src/error.rs", import.meta.url), "utf8");
  const errors = [...table.matchAll(/=> \("([a-z-]+)", "(.*)"\)/g)].filter(
    ([, code]) => !forProgrammers.test(code),
  );
  const blanks = (wording) => wording.match(/[%#]/g)?.sort();
  expect(
    Object.fromEntries(Object.entries(KOREAN_ERRORS).map(([code, wording]) => [code, blanks(wording) ?? []])),
  ).toEqual(Object.fromEntries(errors.map(([, code, wording]) => [code, blanks(wording) ?? []])));
});
