import { expect, fullBoard, LINK_T, PHONE, SHARK, test } from "./fixtures.js";

/** Its tree has 46 rows. */
const BUSHY = "9 6 15 2 12 7 10 2\n13 6 16 1 1 2 8 7\n4 6 3 1 11 1 2 6\n5 1 7 8 14 8 6 5";

async function expectInView($, ...parts) {
  for (const part of parts) await expect($(part), part).toBeInViewport({ ratio: 0.99 });
}

for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
  test.describe(`on a phone of ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("the board stays in view with whatever acts on it", async ({ open, page, $ }) => {
      await open(LINK_T);
      await expectInView($, "#intro", "#check-my-code", "#export", "#tab-check");
      for (const [tab, control] of [
        ["input", "#traps summary"],
        ["input", "#trap-list button >> nth=-1"],
        ["input", "#random"],
        ["edit", "#clear"],
        ["line", "#line button >> nth=-1"],
        ["line", "#tree button >> nth=-1"],
      ]) {
        await $(`#tab-${tab}`).tap();
        await $(control).tap();
        await expectInView($, control, "#grid", "#answer", "#caption", "#next-step", "#undo");
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      }
    });

    test("the board keeps its place whatever the answer's card says", async ({ open, $ }) => {
      const boxes = new Set();
      for (const [link, sign] of [
        [SHARK, "#answer"],
        [fullBoard(32, 30), "#bounds"],
      ]) {
        await open(link);
        await expect($(sign)).not.toBeEmpty();
        await expectInView($, "#result", "#grid", "#next-step");
        boxes.add(JSON.stringify(await $("#grid").boundingBox()));
      }
      expect(boxes.size).toBe(1);
    });

    test("the way back to the best line is in view on any tab", async ({ open, $ }) => {
      await open(`${SHARK}&line=7.12`);
      await expectInView($, "#best-line", "#answer");
    });

    test("Check mine gets the whole height", async ({ open, $ }) => {
      await open();
      await $("#check-my-code").tap();
      await expect.poll(async () => (await $("#panel-check").boundingBox()).y).toBeLessThan(45);
      await expectInView($, "#tab-line");
      await $("#tab-line").tap();
      await expectInView($, "#grid", "#choices");
    });
  });
}

test.describe("on a small laptop", () => {
  test.use({ viewport: { width: 1366, height: 650 } });

  test("the first screen explains itself, and has a replay worth watching", async ({ open, $ }) => {
    await open();
    await expect($("#answer-note")).toContainText("Made in 5 moves");
    await expect($("#choices b")).toHaveText(["64", "★ 128", "64", "64"]);
    await expectInView($, "#intro", "#answer", "#grid", "#next-step", "#board-text", "#moves-10", "#random");
    await $("#check-my-code").click();
    expect((await $("#panel-check").boundingBox()).width).toBeGreaterThan(840);
    await expectInView($, "#panel-check", "#grid", "#next-step");
    await expect($("#board-text")).toBeInViewport();
  });

  test("the tree has room, and stays still under the pointer", async ({ open, page, $ }) => {
    await open(SHARK);
    await $("#board-text").fill(BUSHY);
    const tree = await $("#tree").boundingBox();
    expect(tree.height).toBeGreaterThan(7 * 32);
    const boxes = () =>
      $("#tree button").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const before = await boxes();
    const inSight = before.filter(({ x, y }) => y + 8 < tree.y + tree.height && x + 8 < tree.x + tree.width);
    for (const { x, y } of [inSight.at(-1), inSight[1], inSight.at(-3)]) {
      await page.mouse.click(x + 13, y + 4);
      expect((await $("#tree [aria-current]").boundingBox()).y).toBe(y);
      expect(await boxes()).toEqual(before);
    }
  });
});

test("Help explains the marks on the board", async ({ open, $ }) => {
  await open(SHARK);
  await $("#help").click();
  await expect($("#legend-list li")).toHaveText([/blocked it/, /can eat now/, /^Σ.*sum/, /^★.*best hunt/]);
});
