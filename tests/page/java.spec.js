// Java in the page, from disk and with no network. The machine itself is tested in tests/node/java.test.js.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const DIST = new URL("../../dist/index.html", import.meta.url).href;
const SLOW = { timeout: 120_000 };

/** Its shark looks only two cells ahead. */
const SHORT_SIGHT = readFileSync(new URL("../corpus/shark/short-sight.java", import.meta.url), "utf8");

const inMain = (statement) => `class Main {\npublic static void main(String[] args) {\n${statement}\n}\n}`;

test("Java is checked and mended from disk with no network, and each way to fail has its line", async ({
  browser,
}) => {
  test.setTimeout(240_000);
  const page = await browser.newPage({ offline: true });
  const $ = (selector) => page.locator(selector);
  async function check(source) {
    const file = { name: "Main.java", mimeType: "text/plain", buffer: Buffer.from(source) };
    await page.setInputFiles("#code-file", file);
    await expect($("[data-verdict]")).toHaveCount(0);
    await page.click("#run-check");
  }
  await page.goto(DIST);
  await page.click("#tab-check");

  await page.click("#puzzle-shark");
  await check(`import java.time.LocalDate; ${SHORT_SIGHT}`);
  await expect($("[data-verdict]")).toHaveAttribute("data-verdict", "wrong-answer", SLOW);
  await expect($("#panel-finding figcaption").first()).toBeVisible();
  await $("#all-hints").check(SLOW);
  await expect($("#apply-fix")).toBeVisible(SLOW);
  await expect($(".marked-line")).toContainText("k < SIZE - 1");

  for (const [statement, verdict, words] of [
    ['int n = "4";', "compile-error", "incompatible types"],
    ["args[4] = null;", "crashed", "Index 4 out of bounds for length 0"],
  ]) {
    await check(inMain(statement));
    await expect($("[data-verdict]")).toHaveAttribute("data-verdict", verdict, SLOW);
    await expect($("#check-report")).toContainText(words);
    await expect($(".marked-line")).toHaveText(statement);
  }

  await check(inMain("java.time.LocalDate.now();"));
  await expect($("#check-verdict")).toContainText("The page cannot run this program", SLOW);
  await expect($(".marked-line")).toHaveText("java.time.LocalDate.now();");
  await expect($("[data-verdict]")).toHaveCount(0);
  await page.close();
});
