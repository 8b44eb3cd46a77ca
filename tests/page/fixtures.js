// Tests run on dist/index.html, so they need a build: from the server, and those tagged @disk also on a
// lone copy. It loads in half the time that `www` does, which the smoke test covers. Any uncaught error,
// and any request that leaves the page's own origin, fails the test.

import { copyFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { writeLink } from "../../js/link.js";
import { serve } from "../../scripts/serve.js";

export { expect };

export const test = base.extend({
  home: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs
    async ({}, use, { project, workerIndex }) => {
      if (project.name === "server") {
        const server = await serve(0);
        await use(new URL("/dist/index.html", server.url).href);
        return server.close();
      }
      const folder = join(project.outputDir, `내 문서 ${workerIndex}`);
      await mkdir(folder, { recursive: true });
      await copyFile(new URL("../../dist/index.html", import.meta.url), join(folder, "a copy.html"));
      await use(pathToFileURL(join(folder, "a copy.html")).href);
    },
    { scope: "worker" },
  ],

  async open({ page, home }, use) {
    const faults = [];
    // A lone copy still looks for its workspace in its own folder.
    const own = home.startsWith("file:") ? new URL(".", home).href : new URL(home).origin;
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      if (!request.url().startsWith(own) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    await use(async (fragment = "") => {
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(home + fragment);
      await expect(page.locator("#caption")).not.toBeEmpty();
    });
    // The next test gets the same page, and Playwright does not empty the storage of a file.
    page.removeAllListeners("pageerror").removeAllListeners("request");
    await page.evaluate("try { localStorage.clear(); } catch {}");
    expect(faults).toEqual([]);
  },

  $: ({ page }, use) => use((selector) => page.locator(selector)),
  cell: ({ page }, use) => use((index) => page.locator(`[data-cell="${index}"]`)),
  button: ({ page }, use) => use((name) => page.getByRole("button", { name, exact: true })),
});

export const SAMPLE_2048 = "3\n2 2 2\n4 4 4\n8 8 8";
export const SAMPLE_SHARK = "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2";
export const SAMPLE = "#v=1&puzzle=2048&n=3&moves=5&board=111-222-333";
export const SHARK = "#v=1&puzzle=shark&board=7f2c15f9h-3a1h14g10a-6a13f4c11d-16a8g5b12b";
/** The top row is 2 2 4 8, which three moves sideways make into 16. */
export const CHAIN = "#v=1&puzzle=2048&n=4&moves=3&board=1123-0000-0000-0000";
export const LEFTWARDS = CHAIN.replace("&board", "&line=LLL&board");
/** Answer 64. */
export const BOARD_A = "4\n2 2 4 8\n0 4 0 16\n2 0 2 32\n4 8 8 2";
export const LINK_A = "#v=1&puzzle=2048&n=4&moves=5&board=1123-0204-1015-2331";
/** Answer 40. */
export const SEA_T = "9 6 14 3 2 8 11 5\n5 1 16 7 7 4 1 2\n12 5 3 6 10 1 15 3\n6 8 13 2 4 7 8 4";
export const LINK_T = "#v=1&puzzle=shark&board=9f14c2h11e-5a16g7d1b-12e3f10a15c-6h13b4g8d";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A full board. At 32×32 and 30 moves, no search ends. */
export function fullBoard(n, maxMoves) {
  let seed = 1;
  const flat = Array.from({ length: n * n }, () => {
    seed = (seed * 48271) % 2147483647;
    return 2 << (seed % 10);
  });
  return writeLink({ puzzle: "2048", flat, n, maxMoves });
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One jump of the mouse, with no event for the cells between. */
export async function drag(page, from, to) {
  const [start, end] = [await middle(from), await middle(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

/** For what waits on a runtime. */
export const SLOW = { timeout: 120_000 };

export async function openWorkspace(open, page, fragment = SAMPLE) {
  await open(fragment);
  await page.click("#tab-check");
  await expect(page.locator(".cm-lineNumbers")).toBeVisible();
}

export const write = (page, source) => page.locator(".cm-content").fill(source);

export const choose = (page, name, content) =>
  page.setInputFiles("#code-file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function check(page, verdict) {
  await page.click("#run-check");
  await page.locator("[data-verdict]").waitFor({ state: "attached", ...SLOW });
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict);
}

/** A link opens with editing off. */
export async function startEditing(open, $, fragment) {
  await open(fragment);
  await $("#edit").click();
}

export async function openOtherWays($) {
  await $("#tab-check").click();
  if (await $("#my-prints").isHidden()) await $("#other-ways > summary").click();
}

/** Opens a link in the same tab, as a click on it would. */
export const visit = (page, link) => page.evaluate((link) => location.assign(link), link);

/** Pastes through the real clipboard, wherever the focus is. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+KeyV");
}

/** Real touch events, which the browser turns into scrolling, zooming, clicks and pointer events. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const STRIDES = 5;

  /** Moves each finger from one point to another, and leaves it down. */
  async function slide(...paths) {
    const at = (part) =>
      paths.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * part,
        y: from.y + (to.y - from.y) * part,
      }));
    for (let down = 1; down <= paths.length; down++) await send("touchStart", ...at(0).slice(0, down));
    for (let i = 1; i <= STRIDES; i++) await send("touchMove", ...at(i / STRIDES));
  }

  return {
    send,
    slide,
    async swipe(from, to) {
      await slide([from, to]);
      await send("touchEnd");
    },
    async pinchOut({ x, y }) {
      await slide(...[-1, 1].map((side) => [15, 90].map((reach) => ({ x: x + side * reach, y }))));
      await send("touchEnd");
    },
  };
}

export async function download(page, id) {
  await page.click("#export");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(id)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
