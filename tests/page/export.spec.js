import { CHAIN, download, expect, fullBoard, SHARK, test } from "./fixtures.js";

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

test("this step is saved as the screen draws it, with its caption", async ({ open, page, $ }) => {
  await open(`${SHARK}&line=7&step=4`);
  const svg = await download(page, "#export-step-svg");
  expect(svg.name).toBe("tileshark-shark-step-4.svg");
  const onScreen = [...(await $("#picture text").allTextContents()), await $("#caption").textContent()];
  expect((await textsOf(page, svg)).join(" ")).toBe(onScreen.join(" "));
  const png = await measure(page, await download(page, "#export-step-png"));
  expect(png.width).toBe(1200);
  expect(png.colours).toBeGreaterThan(100);
});

test("the sheet holds every step that the controls stop at", async ({ open, page, $ }) => {
  const numbers = async () =>
    (await textsOf(page, await download(page, "#export-sheet-svg"))).join().match(/\[\d+]/g);
  await open(SHARK);
  expect(await numbers()).toHaveLength(49);
  await $("#by-bite").click();
  expect(await numbers()).toEqual(["[0]", "[1]", "[17]", "[18]", "[33]", "[34]", "[48]"]);
});

test("a sheet's title gives the move limit that its answer holds for @once", async ({ open, page, $ }) => {
  await open(CHAIN);
  await expect($("#answer")).toHaveText("16");
  expect(await textsOf(page, await download(page, "#export-sheet-svg"))).toContain(
    "2048 · Move limit 3 · Answer 16",
  );
});

test("a sheet of 32×32 boards fits in a PNG @once", async ({ open, page }) => {
  await open(`${fullBoard(32, 5)}&line=LURDL`);
  const png = await measure(page, await download(page, "#export-sheet-png"));
  expect(png.width).toBeGreaterThan(4000);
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
