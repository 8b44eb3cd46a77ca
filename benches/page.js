// Frames a second while painting and playing back a full 20×20 board, with the search running beside
// them. Run `npm run build`, then `node benches/page.js`.

/** @import { Page } from "@playwright/test" */
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { writeLink } from "../js/link.js";
import { findChromium, QUIET_FLAGS } from "../scripts/browser.js";

const N = 20;
const SECONDS = 6;
const FRAME_MS = 1000 / 60;

let seed = 1;
const flat = Array.from({ length: N * N }, () => {
  seed = (seed * 48271) % 2147483647;
  return 2 << (seed % 10);
});

/**
 * Runs in the page. Notes when each frame came, and whether a search was running then.
 * @param {number} seconds
 * @returns {Promise<{ time: number, searching: boolean }[]>}
 */
function record(seconds) {
  /** @type {{ time: number, searching: boolean }[]} */
  const frames = [];
  const result = document.getElementById("result");
  return new Promise((resolve) => {
    requestAnimationFrame(function note(time) {
      frames.push({ time, searching: result?.dataset.status === "searching" });
      if (time - frames[0].time < seconds * 1000) requestAnimationFrame(note);
      else resolve(frames);
    });
  });
}

/**
 * Drags to and fro along the rows, a new cell for every move of the mouse.
 * @param {Page} page
 * @param {() => boolean} isOver
 */
async function paint(page, isOver) {
  await page.click("#edit");
  const { x = 0, y = 0, width = 0 } = (await page.locator("#grid").boundingBox()) ?? {};
  let strokes = 0;
  for (; !isOver(); strokes++) {
    const row = Math.floor(strokes / N) % N;
    const column = row % 2 ? N - 1 - (strokes % N) : strokes % N;
    await page.mouse.move(x + ((column + 0.5) * width) / N, y + ((row + 0.5) * width) / N);
    if (strokes === 0) await page.mouse.down();
  }
  await page.mouse.up();
  if (!(await page.inputValue("#board-text")).includes("2 ".repeat(N - 1)))
    throw new Error("nothing was painted");
}

/** @param {Page} page */
async function playBack(page) {
  await page.keyboard.press("KeyK");
  await page.locator("#line li:nth-child(5) [aria-current]").waitFor({ state: "attached" });
}

const SCENES = [
  { name: "painting, 10-move searches", maxMoves: 10, act: paint },
  { name: "playback, 10-move limit", maxMoves: 10, act: playBack },
  // A 10-move search is over before the playback starts. This one runs throughout.
  { name: "playback, 30-move search", maxMoves: 30, act: playBack },
];

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
console.log(`Chromium ${browser.version()}, headless, ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const { name, maxMoves, act } of SCENES) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    const line = /** @type {const} */ (["left", "up", "right", "down", "left", "up", "right", "down"]);
    const link = writeLink({ puzzle: "2048", flat, n: N, maxMoves, line });
    await page.goto(new URL(`../dist/index.html${link}`, import.meta.url).href);
    await page.locator("[data-cell]").last().waitFor();

    let over = false;
    const recording = page.evaluate(record, SECONDS).finally(() => {
      over = true;
    });
    const [frames] = await Promise.all([recording, act(page, () => over)]);
    const gaps = frames.slice(1).map(({ time }, i) => time - frames[i].time);
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    const late = gaps.filter((gap) => gap > 1.5 * FRAME_MS).length;
    const searching = (100 * frames.filter((frame) => frame.searching).length) / frames.length;
    console.log(
      `${name}: ${rate.toFixed(1)} frames a second, ${late} of ${gaps.length} late,`,
      `longest ${Math.max(...gaps).toFixed(0)} ms, main search running in ${searching.toFixed(0)}%`,
    );
    await page.close();
  }
} finally {
  await browser.close();
}
