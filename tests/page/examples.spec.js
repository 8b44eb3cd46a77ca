import { mistakes2048, mistakesShark, parse2048, solve2048, solveShark } from "../../dist/tileshark.js";
import { CHAIN, expect, SAMPLE_2048, SAMPLE_SHARK, test } from "./fixtures.js";

test("the official samples are a click away @disk", async ({ open, $, button }) => {
  await open();
  await button("Sample").click();
  await expect($("#answer")).toHaveText("16");
  await expect($("#board-text")).toHaveValue(SAMPLE_2048);
  await expect($("[data-cell]")).toHaveCount(9);
  await $("#puzzle-shark").click();
  await expect($("#board-text")).toHaveValue(SAMPLE_SHARK);
  for (const [i, answer] of ["33", "43", "76", "39"].entries()) {
    await button(`Sample ${i + 1}`).click();
    await expect($("#answer")).toHaveText(answer);
  }
});

test("each mistake has one row of traps, and only the one on show can be copied", async ({
  open,
  page,
  $,
}) => {
  const answers = {
    2048: (text) => solve2048(parse2048(text).flat, parse2048(text).n).answer,
    shark: (text) => solveShark(text.match(/\d+/g).map(Number)).answer,
  };
  const copyButton = $("#trap-list").getByRole("button", { name: "Copy" });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(CHAIN);
  await expect($("#trap-list")).toBeHidden();
  await $("#traps summary").click();
  for (const [puzzle, mistakes] of Object.entries({ 2048: mistakes2048(), shark: mistakesShark() })) {
    const traps = mistakes.flatMap((mistake) => mistake.traps);
    await $(`#puzzle-${puzzle}`).click();
    await expect($("#trap-list span")).toHaveText(mistakes.map(({ en }) => en.title));
    await expect($("#trap-list button")).toHaveText(traps.map((text) => `${answers[puzzle](text)}`));
    await $("#trap-list button").nth(1).click();
    await expect($("#board-text")).toHaveValue(traps[1].trim());
    await expect($("#answer")).toHaveText(`${answers[puzzle](traps[1])}`);
    await copyButton.click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${traps[1].trim()}\n`);
  }
});
