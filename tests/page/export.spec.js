import { readFile } from "node:fs/promises";
import { exploreShark } from "tileshark";
import { readLink } from "../../js/link.js";
import { violations } from "./axe.js";
import { CHAIN, download, expect, fullBoard, PHONE, SHARK, test } from "./fixtures.js";

/** The texts of a saved SVG, as a parser of XML reads them. */
const textsOf = (page, { bytes }) =>
  page.evaluate((markup) => {
    const svg = new DOMParser().parseFromString(markup, "image/svg+xml");
    if (svg.querySelector("parsererror")) throw new Error("not well-formed");
    return [...svg.querySelectorAll("text")].map((text) => text.textContent);
  }, bytes.toString());

/** A saved PNG's size, and how many colours it has. */
const measure = (page, { bytes }) =>
  page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(200, 200).getContext("2d");
    context.drawImage(image, 0, 0, 200, 200);
    const colours = new Set(new Uint32Array(context.getImageData(0, 0, 200, 200).data.buffer)).size;
    return { width: image.width, colours };
  }, bytes.toString("base64"));

test("this step is saved as the screen draws it, with its caption @disk", async ({ open, page, $ }) => {
  await open(`${SHARK}&line=7&step=4`);
  const svg = await download(page, "#export-step-svg");
  expect(svg.name).toBe("tileshark-shark-step-4.svg");
  const onScreen = [...(await $("#picture text").allTextContents()), await $("#caption").textContent()];
  expect((await textsOf(page, svg)).join(" ")).toBe(onScreen.join(" "));
  const png = await measure(page, await download(page, "#export-step-png"));
  expect(png.width).toBe(1200);
  expect(png.colours).toBeGreaterThan(100);
});

test("a PNG, which the page paints by itself, shows what the browser makes of the SVG", async ({
  open,
  page,
}) => {
  for (const [link, kind] of [
    [`${SHARK}&line=7&step=17`, "sheet"],
    [`${SHARK}&line=7.12`, "tree"],
    [`${fullBoard(9, 2)}&line=LD`, "sheet"],
  ]) {
    await open(link);
    await expect(page.locator("#answer")).not.toBeEmpty();
    const [png, svg] = [
      await download(page, `#export-${kind}-png`),
      await download(page, `#export-${kind}-svg`),
    ];
    const urls = [
      `image/png;base64,${png.bytes.toString("base64")}`,
      `image/svg+xml;base64,${svg.bytes.toString("base64")}`,
    ];
    const differing = await page.evaluate(async (urls) => {
      const images = urls.map((url) => Object.assign(new Image(), { src: `data:${url}` }));
      await Promise.all(images.map((image) => image.decode()));
      const { width, height } = images[0];
      const [a, b] = images.map((image) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      });
      return a.filter((byte, i) => Math.abs(byte - b[i]) > 100).length / a.length;
    }, urls);
    // The edges of letters may differ.
    expect(differing).toBeLessThan(0.005);
  }
});

const numbersOn = async (page, sheet) =>
  (await textsOf(page, sheet))
    .join()
    .match(/(?<=\[)\d+/g)
    .join(" ");

/** Sets the dialog's controls, which keep their values for as long as the line stays. */
async function choose(page, values) {
  await page.click("#export");
  for (const [name, value] of Object.entries(values)) await page.selectOption(`#export-${name}`, `${value}`);
  await page.keyboard.press("Escape");
}

test("the shark's sheet is legible in a blog's column, and holds the swims on request", async ({
  open,
  page,
  $,
}) => {
  await open(SHARK);
  const sheet = await download(page, "#export-sheet-svg");
  expect(await numbersOn(page, sheet)).toBe("0 1 17 18 33 34 48");
  const widths = sheet.bytes.toString().match(/(?<=<svg [^>]*width=")\d+/g);
  expect(widths).toEqual(["720", ...Array(7).fill("330")]);
  expect((await measure(page, await download(page, "#export-sheet-png"))).width).toBe(720);
  await $("#export").click();
  await $("#export-swims").check();
  await page.keyboard.press("Escape");
  expect((await numbersOn(page, await download(page, "#export-sheet-svg"))).split(" ")).toHaveLength(49);
});

test("a range and a width hold for the sheet, and the range for the text", async ({ open, page }) => {
  await open(SHARK);
  await choose(page, { from: 2, to: 5, width: 480 });
  expect(await numbersOn(page, await download(page, "#export-sheet-svg"))).toBe("2 3 4 5");
  expect((await measure(page, await download(page, "#export-sheet-png"))).width).toBe(480);
  await choose(page, { from: 9 });
  expect((await download(page, "#export-text-file")).bytes.toString().match(/\[\d+]/g)).toEqual(["[9]"]);
});

test("Export while playing gives the step that was on show", async ({ open, page, $ }) => {
  await open(SHARK);
  await $("#speed").selectOption("4");
  await $("#play").click();
  const [caption, step] = await $("#export").evaluate((button) => {
    const seen = [document.querySelector("#caption").textContent, document.querySelector("#scrubber").value];
    button.click();
    return seen;
  });
  // Three beats, in which a replay that still played would move on.
  await page.waitForTimeout(900);
  const [file] = await Promise.all([page.waitForEvent("download"), $("#export-step-svg").click()]);
  expect(file.suggestedFilename()).toBe(`tileshark-shark-step-${step}.svg`);
  expect((await textsOf(page, { bytes: await readFile(await file.path()) })).join(" ")).toContain(caption);
  await expect($("#caption")).toHaveText(caption);
});

test("a line that is not the best is not titled with the answer", async ({ open, page, $ }) => {
  const title = async () =>
    (await download(page, "#export-sheet-svg")).bytes.toString().match(/<title>(.*?)</)[1];
  await open(`${SHARK}&line=7`);
  expect(await title()).toBe("Teenage Shark · This line reaches 7 (the answer is 33)");
  await open(`${SHARK}&line=7&step=17`);
  await $('[data-move="12"]').click();
  expect(await title()).toBe("Teenage Shark · Your line reaches 25 (the answer is 33)");
});

test("the tree is saved with every hunt's sum, and a star on the best", async ({ open, page }) => {
  await open(SHARK);
  const sums = (hunt) => (hunt.next.length ? hunt.next.flatMap(sums) : `= ${hunt.score}`);
  const texts = await textsOf(page, await download(page, "#export-tree-svg"));
  const saved = texts.filter((text) => text.startsWith("="));
  expect(saved.map((text) => text.replace(" ★", ""))).toEqual(sums(exploreShark(readLink(SHARK).cells)));
  expect(saved.filter((text) => text.includes("★"))).toEqual(["= 33 ★"]);
});

test("an image is copied, or shown where the clipboard is closed", async ({ open, page, $ }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(SHARK);
  await $("#export").click();
  await $("#export-sheet-copy").click();
  await expect($("#notice")).toContainText("Image copied");
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType("image/png"))).width;
  });
  expect(width).toBe(720);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await $("#export").click();
  await $("#export-step-copy").click();
  await expect($("#export-image")).toHaveJSProperty("naturalWidth", 1200);
});

test.describe("in a messenger's own browser", () => {
  test.use({ ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Mobile KAKAOTALK/10.8.0" });

  test("the image is shown, to be saved by a long press", async ({ open, page, $ }) => {
    await open(`${CHAIN}&line=L`);
    await $("#export").tap();
    await $("#export-gif").tap();
    await expect($("#export-image")).toHaveAttribute("src", /^data:image\/gif/);
    await expect($("#export-image")).toBeInViewport();
    await expect($("#export-outcome")).toContainText("Press and hold");
    expect(await violations(page, { within: "#export-dialog" })).toEqual([]);
  });
});

test("a sheet's title gives the move limit that its answer holds for", async ({ open, page, $ }) => {
  await open(CHAIN);
  await expect($("#answer")).toHaveText("16");
  expect(await textsOf(page, await download(page, "#export-sheet-svg"))).toContain(
    "2048 · Move limit 3 · Answer 16",
  );
});

test("a sheet of 32×32 boards fits in a PNG", async ({ open, page }) => {
  await open(`${fullBoard(32, 5)}&line=LURDL`);
  await choose(page, { width: 1440 });
  const png = await measure(page, await download(page, "#export-sheet-png"));
  expect(png.width).toBe(1440);
  expect(png.colours).toBeGreaterThan(100);
});

test("the boards are saved as text", async ({ open, page }) => {
  await open(`${CHAIN}&line=R`);
  const empty = "0 0 0 0\n".repeat(3);
  expect((await download(page, "#export-text-file")).bytes.toString()).toBe(
    `[0] At the start the largest tile is 8.\n2 2 4 8\n${empty}\n` +
      `[1] Move 1: the tiles slide right and 1 pair merges; the largest is 8.\n0 4 4 8\n${empty}`,
  );
});
