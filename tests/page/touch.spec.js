import { BOARD_A, expect, fingers, LINK_A, LINK_T, middle, PHONE, SEA_T, test } from "./fixtures.js";

test.use(PHONE);

for (const [puzzle, link, text] of [
  ["2048", LINK_A, BOARD_A],
  ["the shark", LINK_T, SEA_T],
]) {
  test(`on ${puzzle}, a tap offers to edit, a swipe scrolls and a pinch zooms`, async ({
    open,
    page,
    $,
    cell,
  }) => {
    const { swipe, pinchOut } = await fingers(page);
    await open(link);
    await cell(11).tap();
    await expect($("#offer")).toHaveText("Edit the board");
    await swipe(await middle(cell(13)), await middle(cell(1)));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect($("#grid")).toBeInViewport({ ratio: 1 });
    await pinchOut(await middle(cell(6)));
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
    await expect($("#board-text")).toHaveValue(text);
    await expect($("#undo")).toBeDisabled();
  });

  test(`on ${puzzle}, a drag that is cancelled or becomes a pinch leaves nothing`, async ({
    open,
    page,
    $,
    cell,
  }) => {
    const { send, slide, pinchOut } = await fingers(page);
    await open(link);
    await $("#edit").tap();
    await $("#clear").tap();
    await $("#undo").tap();
    await slide([await middle(cell(1)), await middle(cell(13))]);
    await expect($("#board-text")).not.toHaveValue(text);
    await send("touchCancel");
    await expect($("#board-text")).toHaveValue(text);
    await pinchOut(await middle(cell(6)));
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
    await expect($("#board-text")).toHaveValue(text);
    await expect($("#undo")).toBeDisabled();
    await expect($("#redo")).toBeEnabled();
  });
}

test("once the user has chosen to edit a finger paints, until the replay starts", async ({
  open,
  page,
  $,
  cell,
  button,
}) => {
  const painted = "4\n64 2 64 8\n0 4 64 16\n2 0 64 32\n4 8 8 2";
  await open(LINK_A);
  await $("#tab-edit").tap();
  await button("64").tap();
  await cell(0).tap();
  await (await fingers(page)).swipe(await middle(cell(2)), await middle(cell(10)));
  await expect($("#board-text")).toHaveValue(painted);
  await expect($("#edit")).toHaveText("Done");
  await $("#next-step").click();
  await $("#first-step").click();
  await expect($("#edit")).toHaveText("Edit");
  await cell(5).tap();
  await expect($("#board-text")).toHaveValue(painted);
});

test("a tap outside a dialog closes it and no more, even while editing", async ({ open, page, $ }) => {
  await open(LINK_A);
  await $("#edit").tap();
  await $("#export").tap();
  // Whatever the dialog holds, this leaves the board beside it.
  await page.getByRole("dialog").evaluate(({ style }) => Object.assign(style, { maxHeight: "100px" }));
  const { x, y } = await $("#grid").boundingBox();
  await page.touchscreen.tap(x + 100, y + 20);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect($("#board-text")).toHaveValue(BOARD_A);
  await expect($("#undo")).toBeDisabled();
});

test("a swipe scrolls the help, and leaves it open", async ({ open, page, $ }) => {
  await open(LINK_T);
  await $("#help").tap();
  await (await fingers(page)).swipe({ x: 344, y: 600 }, { x: 344, y: 200 });
  await expect.poll(() => $("#help-dialog").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(50);
  await expect($("#help-dialog")).toBeVisible();
});
