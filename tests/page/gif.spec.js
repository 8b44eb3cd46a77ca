// The GIF is read back by omggif, which shares no code with the encoder, and played by the browser.

import { GifReader } from "omggif";
import { parseShark, solveShark } from "tileshark";
import { writeLink } from "../../js/link.js";
import { range } from "../../js/lists.js";
import { SAMPLES_SHARK } from "../../js/samples.js";
import { download, expect, LEFTWARDS, SHARK, test } from "./fixtures.js";

/** Each frame as a player shows it: drawn over the frames before. */
function decode(bytes) {
  const reader = new GifReader(bytes);
  const canvas = new Uint8Array(4 * reader.width * reader.height);
  const frames = range(reader.numFrames()).map((i) => {
    reader.decodeAndBlitFrameRGBA(i, canvas);
    return { pixels: canvas.slice(), ms: 10 * reader.frameInfo(i).delay };
  });
  return { width: reader.width, loops: reader.loopCount(), frames };
}

async function pixelsOf(page, png) {
  const base64 = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context
      .getImageData(0, 0, image.width, image.height)
      .data.reduce((text, byte) => text + String.fromCharCode(byte), "");
  }, png.toString("base64"));
  return Buffer.from(base64, "latin1");
}

/** How many bytes of the shorter picture differ by more than a short palette explains. */
function distance(a, b) {
  let far = 0;
  for (let i = 0; i < Math.min(a.length, b.length); i++) far += Math.abs(a[i] - b[i]) > 48;
  return far;
}

async function chooseRange(page, from, to) {
  await page.click("#export");
  for (const [name, value] of Object.entries({ width: 360, from, to })) {
    await page.selectOption(`#export-${name}`, `${value}`);
  }
  await page.keyboard.press("Escape");
}

for (const [name, link, steps] of [
  ["2048", LEFTWARDS, [0, 1, 2, 3]],
  ["the shark", SHARK, [1, 2, 3]],
]) {
  test(`a GIF of ${name} rests on each step of its range, and moves between them`, async ({
    open,
    page,
    $,
  }) => {
    await open(link);
    await expect($("#answer")).not.toBeEmpty();
    await chooseRange(page, steps[0], steps.at(-1));
    const { width, loops, frames } = decode((await download(page, "#export-gif")).bytes);
    expect([width, loops]).toEqual([360, 0]);
    const rests = frames.filter(({ ms }) => ms > 500);
    expect(rests).toHaveLength(steps.length);
    const total = frames.reduce((sum, { ms }) => sum + ms, 0);
    expect(Math.abs(total - 1200 * (steps.length + 1))).toBeLessThan(100);

    for (const [i, step] of steps.entries()) {
      await chooseRange(page, step, step);
      const still = await pixelsOf(page, (await download(page, "#export-sheet-png")).bytes);
      const distances = rests.map(({ pixels }) => distance(pixels, still));
      expect(distances[i]).toBeLessThan(200);
      expect(Math.min(...distances.toSpliced(i, 1))).toBeGreaterThan(2000);
      if (i === 0) continue;
      const moving = frames.slice(frames.indexOf(rests[i - 1]) + 1, frames.indexOf(rests[i]));
      expect(new Set(moving.map(({ pixels }) => distance(pixels, still))).size).toBeGreaterThan(4);
    }
  });
}

test("the GIF plays in the browser", async ({ open, page }) => {
  await open(LEFTWARDS);
  await chooseRange(page, 0, 1);
  const { name, bytes } = await download(page, "#export-gif");
  expect(name).toBe("tileshark-2048-replay.gif");
  await page.goto("about:blank");
  await page.setContent(`<img src="data:image/gif;base64,${bytes.toString("base64")}">`);
  const look = async () => (await page.locator("img").screenshot()).toString("base64");
  await expect.poll(look, { intervals: [150] }).not.toBe(await look());
});

test("the longest official sample shows progress, can be stopped, and makes under 3 MB", async ({
  open,
  page,
  $,
}) => {
  test.slow();
  const hunts = SAMPLES_SHARK.map(parseShark).map((cells) => ({ cells, line: solveShark(cells).eaten }));
  await open(writeLink({ puzzle: "shark", ...hunts.sort((a, b) => b.line.length - a.line.length)[0] }));
  let downloads = 0;
  page.on("download", () => downloads++);
  await $("#export").click();
  await $("#export-gif").click();
  await expect.poll(() => $("#export-progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await $("#export-stop").click();
  await expect($("#export-gif")).toBeFocused();
  await expect($("#export-progress")).toBeHidden();
  await page.keyboard.press("Escape");
  expect((await download(page, "#export-gif")).bytes.length).toBeLessThan(3_000_000);
  expect(downloads).toBe(1);
});

test("a double click on GIF still makes it", async ({ open, page }) => {
  await open(LEFTWARDS);
  await page.click("#export");
  const [file] = await Promise.all([page.waitForEvent("download"), page.dblclick("#export-gif")]);
  expect(file.suggestedFilename()).toMatch(/\.gif$/);
});
