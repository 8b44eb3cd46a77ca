// One short tour of the page in Firefox, and in WebKit where there is one, from the server and from disk.
// From disk it then checks programs. It needs a build, and installs the browsers.

import assert from "node:assert/strict";
import { ensureFirefox, findWebKit } from "../../../scripts/other-browsers.js";
import { serve } from "../../../scripts/serve.js";
import { checkEachLanguage } from "./check.js";
import { launchFirefox } from "./firefox.js";
import { until } from "./until.js";
import { launchWebKit } from "./webkit.js";

async function tour({ open, reload, evaluate, click, type }, url) {
  const shows = (selector, pattern) =>
    until(async () =>
      assert.match(await evaluate(`document.querySelector('${selector}').textContent`), pattern),
    );

  await open(url);
  await shows("#answer", /^128$/);
  await evaluate(`void (window.faults = [], onerror = (message) => faults.push(message))`);
  await shows("#choices", /64.*★ 128.*64.*64/);
  await click('[data-cell="4"]');
  await type("512");
  await shows("#answer", /^512$/);
  await click("#undo");
  await click("#undo");
  await shows("#answer", /^128$/);

  await click("#puzzle-shark");
  await click("#last-step");
  await click('[data-cell="5"]');
  await shows("#offer", /./);
  await evaluate(`location.assign("#v=1&puzzle=2048&n=2&moves=5&board=11-00")`);
  await shows("#answer", /^4$/);
  await evaluate("history.back()");
  await shows("#step-count", /^48 /);
  assert.deepEqual(await evaluate("faults"), []);
  await reload();
  await shows("#step-count", /^48 /);
  await shows("#answer", /^33$/);
}

const firefox = await ensureFirefox();
const webKit = findWebKit();
if (!webKit) console.log("skipped WebKit: it needs Linux, with WebKitWebDriver and xvfb-run");

const server = await serve(0);
try {
  for (const launch of [() => launchFirefox(firefox), ...(webKit ? [() => launchWebKit(webKit)] : [])]) {
    const browser = await launch();
    try {
      for (const url of [server.url, new URL("../../../dist/index.html", import.meta.url).href]) {
        await tour(browser, url);
        console.log(`passed in ${browser.name}: ${url}`);
      }
      await checkEachLanguage(browser);
    } finally {
      await browser.close();
    }
  }
} finally {
  server.close();
}
