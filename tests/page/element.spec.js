// <tileshark-replay> in other people's pages.

import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { solve2048 } from "tileshark";
import { ROOT } from "../../scripts/shell.js";
import { violations } from "./axe.js";
import { CHAIN, expect, fullBoard, SAMPLE_2048, SAMPLE_SHARK, SHARK, test } from "./fixtures.js";

const BUILT = join(ROOT, "dist/element.js");
const PLAIN = '<script src="element.js" defer></script>';
const tag = (link) => `<tileshark-replay link="${link}"></tileshark-replay>`;
const PAIR = `<div style="display:flex;gap:8px">${tag(CHAIN)}${tag(`https://example.org/page${SHARK}`)}</div>`;
/** Its search outlasts the element's first glance, and ends within seconds. */
const DEEP = fullBoard(20, 10);

let folder;
let faults;

test.beforeEach(({ page }) => {
  folder = mkdtempSync(join(tmpdir(), "tileshark-"));
  copyFileSync(BUILT, join(folder, "element.js"));
  faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
});

test.afterEach(async ({ page }) => {
  await page.goto("about:blank");
  page.removeAllListeners("pageerror");
  rmSync(folder, { recursive: true });
  expect(faults).toEqual([]);
});

function writePost(body, head = PLAIN) {
  const file = join(folder, "index.html");
  const start = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>${head}`;
  writeFileSync(file, `${start}<main><h1>A post</h1>${body}</main>`);
  return pathToFileURL(file).href;
}

const nth = (page, index) => (selector) => page.locator("tileshark-replay").nth(index).locator(selector);
async function expectPairToWork(page) {
  const [tiles, sea] = [nth(page, 0), nth(page, 1)];
  await expect(tiles("#answer")).toHaveText("16");
  await expect(sea("#answer")).toHaveText("33");
  await sea("#next-step").click();
  await expect(sea("#caption")).toContainText("eats fish 7");
  await expect(tiles("#caption")).toHaveText("At the start the largest tile is 8.");
  await tiles("#speed").selectOption("4");
  await tiles("#play").click();
  await expect(tiles("#caption")).toContainText("16, the answer");
  await expect(tiles(".picture text").last()).toHaveText("16");
  await expect(sea("#caption")).toContainText("eats fish 7");
  await expect(sea("#speed")).toHaveValue("1");
  expect(await violations(page)).toEqual([]);
}

test("it has a width in a table cell, a float and a flex item", async ({ page }) => {
  const [cell, float, item] = [
    `<table><tr><td>${tag(CHAIN)}</td></tr></table>`,
    `<div style="float:left">${tag(CHAIN)}</div>`,
    `<div style="display:flex;clear:both"><div>${tag(CHAIN)}</div></div>`,
  ];
  await page.goto(writePost(cell + float + item));
  for (const index of [0, 1, 2]) {
    await expect(nth(page, index)("#answer")).toHaveText("16");
    expect((await nth(page, index)(".picture").boundingBox()).width).toBeGreaterThan(200);
  }
});

test("it is at most 100 kB gzipped, and a server can import it", async () => {
  expect(gzipSync(readFileSync(BUILT)).length).toBeLessThanOrEqual(100_000);
  await import("tileshark/element");
});

test("a link that is set before the script has loaded counts, and so does the next", async ({ page }) => {
  const early = `<script>document.querySelector("tileshark-replay").link = "${CHAIN}"</script>`;
  await page.goto(writePost(`<tileshark-replay></tileshark-replay>${early}`));
  await expect(nth(page, 0)("#answer")).toHaveText("16");
  await page.locator("tileshark-replay").evaluate((element, link) => Object.assign(element, { link }), SHARK);
  await expect(nth(page, 0)("#answer")).toHaveText("33");
});

test("it takes an input in judge format, and names what is wrong with one", async ({ page }) => {
  const tags = [
    `input="${SAMPLE_2048}"`,
    `input="${SAMPLE_SHARK}"`,
    `puzzle="12094" input="3\n2 2 4\n64 32 8\n128 0 16"`,
    `input="2\n2 2\n2 6"`,
  ].map((attributes) => `<tileshark-replay ${attributes}></tileshark-replay>`);
  await page.goto(writePost(tags.join("")));
  const ten = solve2048([2, 2, 4, 64, 32, 8, 128, 0, 16], 3, { maxMoves: 10 }).answer;
  expect(ten).toBeGreaterThan(solve2048([2, 2, 4, 64, 32, 8, 128, 0, 16], 3).answer);
  for (const [index, answer] of [16, 33, ten].entries())
    await expect(nth(page, index)("#answer")).toHaveText(`${answer}`);
  await expect(nth(page, 3)(".error")).toContainText(/This input cannot be read: .*6/);
  const broken = page.locator("tileshark-replay").last();
  await broken.evaluate((element) => Object.assign(element, { input: "1\n8" }));
  await expect(nth(page, 3)("#answer")).toHaveText("8");
});

test("two work side by side on a plain page, even if it loads the script twice", async ({ page }) => {
  await page.goto(writePost(PAIR, PLAIN + PLAIN));
  await expectPairToWork(page);
});

test("two work side by side under Vite, and so does the worker", async ({ page }) => {
  const vite = await import("vite");
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/tileshark"), "junction");
  writePost(PAIR + tag(DEEP), '<script type="module">import "tileshark/element";</script>');
  const address = { host: "127.0.0.1", port: 0 };
  const config = { root: folder, configFile: false, logLevel: "error", server: address, preview: address };
  await vite.build(config);
  for (const server of [await (await vite.createServer(config)).listen(), await vite.preview(config)]) {
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(nth(page, 2)("#answer")).toHaveText(/^\d+$/);
      await page.evaluate(() => document.querySelector("main > tileshark-replay").remove());
      await expectPairToWork(page);
    } finally {
      await page.goto("about:blank");
      await server.close();
    }
  }
});

test("it follows the page's width, language, colours and wish for calm", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(
    writePost(`<div id="column" style="width:500px">${tag(`${SHARK}&line=7.12.6&step=1`)}</div>`),
  );
  const $ = nth(page, 0);
  await expect($(".heading")).toContainText("This line reaches 25");
  const overflow = () =>
    $(".card").evaluate((card) => [card.offsetWidth, card.scrollWidth - card.clientWidth]);
  expect(await overflow()).toEqual([500, 0]);
  await page.locator("#column").evaluate((column) => column.style.setProperty("width", "220px"));
  expect(await overflow()).toEqual([220, 0]);

  await page.evaluate(() => document.documentElement.setAttribute("lang", "ko-KR"));
  await expect($("#caption")).toContainText("7번 물고기를 먹고");
  await expect($(".card")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "light dark"));
  await expect($(".card")).toHaveCSS("background-color", "rgb(14, 27, 34)");
  expect(await violations(page)).toEqual([]);

  const animationsAfterStep = () =>
    $("#next-step").evaluate((next) => {
      next.click();
      return next.getRootNode().getAnimations().length;
    });
  expect(await animationsAfterStep()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsAfterStep()).toBe(0);
});

test("it leaves the page's keys alone, and its own controls take the keyboard", async ({ page }) => {
  await page.goto(writePost(`${tag(SHARK)}<p style="height:3000px"></p>`));
  const $ = nth(page, 0);
  await page.keyboard.press("ArrowRight");
  // On a busy machine, a key pressed right after the load may not scroll.
  await expect
    .poll(() => page.keyboard.press("Space").then(() => page.evaluate(() => scrollY)))
    .toBeGreaterThan(0);
  await expect($("#scrubber")).toHaveValue("0");
  await $("#step-by").selectOption("bite");
  await $("#scrubber").press("ArrowRight");
  await $("#scrubber").press("ArrowRight");
  await expect($("#scrubber")).toHaveAttribute("aria-valuetext", "Step 17 of 48");
});

test("a bad link shows its message in place, as text, until the link is mended", async ({ page }) => {
  await page.goto(writePost("<tileshark-replay></tileshark-replay>"));
  const $ = nth(page, 0);
  const setLink = (link) =>
    page.locator("tileshark-replay").evaluate((element, link) => (element.link = link), link);
  await expect($("[role=alert]")).toHaveText('This link cannot be opened: "link" is missing.');
  for (const [link, message] of [
    [CHAIN.slice(0, -3), "may be cut short"],
    [`${CHAIN}&<b>bold</b>=1`, '"<b>bold</b>" is unexpected'],
    [CHAIN.replace("moves=3", "moves=31"), "the move limit is 31"],
    [`${CHAIN}&line=LLLL`, '"line" is unreadable'],
    [`${CHAIN}&line=L&step=2`, '"step" is unreadable'],
    [SHARK.replace("7f", "2f"), "fish 2 appears twice"],
    [`${SHARK}&line=7.3`, "cannot reach fish 3"],
  ]) {
    await setLink(link);
    await expect($("[role=alert]")).toContainText(message);
    await setLink(CHAIN);
    await expect($(".picture text").last()).toHaveText("8");
  }
});

test("a deep search runs in a worker, which ends with the element", async ({ page }) => {
  await Promise.all([page.waitForEvent("worker"), page.goto(writePost(tag(SHARK) + tag(fullBoard(32, 30))))]);
  await nth(page, 0)("#next-step").click();
  await expect(nth(page, 0)("#caption")).toContainText("eats fish 7");
  await expect(nth(page, 1)(".heading")).toContainText(/\d+ ≤ \? ≤ \d+/);
  await expect(nth(page, 1)("#answer")).toHaveCount(0);
  const endedOnRemoval = await page.evaluate(() => {
    const another = document.body.appendChild(document.querySelectorAll("tileshark-replay")[1].cloneNode());
    const { terminate } = Worker.prototype;
    let ended = 0;
    Worker.prototype.terminate = function () {
      ended++;
      terminate.call(this);
    };
    another.remove();
    return ended;
  });
  expect(endedOnRemoval).toBe(1);
});

test("where workers and inline styles are forbidden, it is still styled, and says what is unproven", async ({
  page,
}) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'; style-src 'none'">`;
  await page.goto(writePost(tag(fullBoard(32, 30)), policy + PLAIN));
  await expect(nth(page, 0)(".heading")).toContainText("Unproven");
  await expect(nth(page, 0)(".card")).toHaveCSS("border-radius", "12px");
});
