// A smoke run in Firefox, which Playwright cannot drive as Debian builds it:
// `npm run build && node tests/page/firefox.js`. FIREFOX names the program if it is not on PATH.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { serve } from "../../scripts/serve.js";
import { which } from "../../scripts/shell.js";

const executablePath = process.env.FIREFOX || which("firefox") || which("firefox-esr");
assert(executablePath, "Firefox was not found: put it on PATH, or set FIREFOX to its path");

const browser = await puppeteer.launch({ browser: "firefox", executablePath });
const server = await serve(0);
try {
  for (const url of [server.url, new URL("../../dist/index.html", import.meta.url).href]) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const shows = (id, text) =>
      page.waitForFunction(
        (id, text) => document.getElementById(id).textContent.includes(text),
        {},
        id,
        text,
      );

    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(url);
    await shows("answer", "16");
    await page.click('[data-cell="4"]');
    await page.keyboard.type("64\n");
    await shows("answer", "64");
    await page.click("#puzzle-shark");
    await shows("answer", "33");
    await page.click("#last-step");
    await page.reload();
    await shows("caption", "33");
    assert.deepEqual(errors, []);
    console.log(`passed in ${await browser.version()}: ${url}`);
  }
} finally {
  server.close();
  await browser.close();
}
