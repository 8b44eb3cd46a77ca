// A report that is saved from the page and opened elsewhere, and the check in exam form.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { violations } from "./axe.js";
import { check, choose, expect, openWorkspace, PHONE, SHARK, SLOW, test } from "./fixtures.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const SHARK_PY = read("../../www/check/plain/shark.py");

test.describe.configure({ timeout: 240_000 });

test("a saved report has the hints that were on show, and works offline on a phone", async ({
  open,
  page,
  $,
  browser,
}, { outputDir }) => {
  await openWorkspace(open, page, SHARK);
  await expect($("#save-report")).toBeHidden();
  await choose(page, "a.py", SHARK_PY.replace("range(1, 17)", "range(1, 16)"));
  await check(page, "wrong-answer");
  await expect($("#check-progress")).toBeHidden(SLOW);
  async function save(name) {
    const [file] = await Promise.all([page.waitForEvent("download"), $("#save-report").click()]);
    expect(file.suggestedFilename()).toBe("19236-main.py.html");
    await file.saveAs(`${outputDir}/${name}`);
    return pathToFileURL(`${outputDir}/${name}`);
  }
  expect(readFileSync(await save("early.html"), "utf8")).not.toMatch(/id="hint-|range\(1, 17\)/);
  await $("#all-hints").check();

  const phone = await browser.newPage({ ...PHONE, offline: true, bypassCSP: true });
  await phone.goto((await save("whole.html")).href);
  await expect(phone.locator("script")).toHaveCount(0);
  await expect(phone.locator("#code")).toContainText("range(1, 16)");
  await expect(phone.locator(".compared svg")).toHaveCount(3);
  await expect(phone.locator("#fix-diff")).toBeHidden();
  await phone.locator("#hint-fix summary").tap();
  await expect(phone.locator("#fix-diff ins")).toContainText("range(1, 17)");
  await phone.locator("#replay figure:visible").getByText("›").tap();
  await expect(phone.locator("#replay figcaption:visible")).toContainText("eats fish");
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(await violations(phone)).toEqual([]);
  await phone.close();
});

test("a program in exam form is checked and run as it is, at one click", async ({ open, page, $ }) => {
  const [functions, main] = SHARK_PY.split(/^(?=rows = )/m);
  const eachCase = main.replace("print(", 'print(f"#{case}", ').replace(/^(?=.)/gm, "    ");
  await openWorkspace(open, page, SHARK);
  await choose(page, "a.py", `${functions}for case in range(1, int(input()) + 1):\n${eachCase}`);
  await check(page, "crashed");
  await $("#check-exam").click();
  await expect($("[data-verdict]")).toHaveAttribute("data-verdict", "passed", SLOW);
  await expect($("#check-details")).toContainText("Checked in exam form");
  await expect($("#check-exam")).toBeHidden();
  await $("#run-code").click();
  await expect($("[data-output]").first()).toHaveText("#1 33", SLOW);
});
