// Each way in which code could be lost.

import { readFileSync } from "node:fs";
import { check, choose, expect, openWorkspace, paste, SAMPLE_2048, SHARK, test, write } from "./fixtures.js";

test.describe.configure({ timeout: 240_000 });

const [OLD, NEW] = ["console.log('my old work');", "console.log('my new work');"];
const SHARK_CODE = readFileSync(new URL("../../www/check/plain/shark.cjs", import.meta.url), "utf8");

const editor = (page) => page.locator(".cm-content");

async function pasteOver(page, text) {
  await editor(page).press("ControlOrMeta+KeyA");
  await paste(page, text);
}

async function restore(page, text) {
  await page.click("#versions");
  await page.locator("#versions-list button", { hasText: text }).click();
  await expect(page.locator("#versions-dialog")).toBeHidden();
}

for (const isAsleep of [false, true]) {
  test(`a second tab${isAsleep ? " that misses the news" : ""} overwrites nothing`, async ({
    open,
    page,
    home,
  }) => {
    await openWorkspace(open, page);
    await write(page, OLD);
    const other = await page.context().newPage();
    if (isAsleep)
      await other.addInitScript(() => addEventListener("storage", (it) => it.stopImmediatePropagation()));
    await other.goto(home);
    await other.click("#tab-check");
    await expect(editor(other)).toHaveText(OLD);

    await pasteOver(page, NEW);
    await expect.poll(() => other.evaluate(() => localStorage["tileshark.code.2048"])).toContain("new");
    await other.selectOption("#code-language", "python");
    await page.reload();
    await expect(editor(page)).toHaveText(NEW);
    await expect(editor(other)).toHaveText(NEW);

    await write(page, "// typed in the first tab, all anew");
    await expect.poll(() => other.evaluate(() => localStorage["tileshark.code.2048"])).toContain("first");
    await write(other, "# and then something quite different");
    await restore(other, "typed in the first tab");
    await expect(editor(page)).toHaveText("// typed in the first tab, all anew");
    await other.close();
  });
}

test("code for the other puzzle comes along, and Undo outlives the switch", async ({ open, page, $ }) => {
  await openWorkspace(open, page);
  await write(page, OLD);
  await pasteOver(page, SHARK_CODE);
  await check(page, "wrong-answer");
  await expect($("#other-puzzle")).toContainText("gets a sample of Teenage Shark right");
  await $("#puzzle-shark").click();
  await expect(editor(page)).toContainText("function hunt");
  await $("#puzzle-2048").click();
  await editor(page).press("ControlOrMeta+KeyZ");
  await expect(editor(page)).toHaveText(OLD);
});

test("a shark program that crashes is not sent to 2048", async ({ open, page, $ }) => {
  await openWorkspace(open, page, SHARK);
  await choose(page, "main.js", SHARK_CODE.replace("c > 3 ?", "c > 4 ?"));
  await check(page, "crashed");
  await expect($("#report-panel")).not.toContainText("2048");
});

test("a file keeps what it replaces, and input.txt goes to the input box", async ({ open, page, $ }) => {
  await openWorkspace(open, page);
  await write(page, OLD);
  await choose(page, "input.txt", "2\r\n2 2\r\n0 0\r\n");
  await expect($("#run-input")).toHaveValue("2\n2 2\n0 0\n");
  await expect($("#board-text")).toHaveValue(SAMPLE_2048);
  await expect(editor(page)).toHaveText(OLD);

  await choose(page, "notes.txt", "buy milk");
  await expect(editor(page)).toHaveText("buy milk");
  await $("#undo-code").click();
  await expect(editor(page)).toHaveText(OLD);
  await choose(page, "main.js", NEW);
  await expect(editor(page)).toHaveText(NEW);
  await page.reload();
  await restore(page, "my old work");
  await expect(editor(page)).toHaveText(OLD);
  await restore(page, "my new work");
  await expect(editor(page)).toHaveText(NEW);
});

test("each check is kept with its verdict, and so is code that was deleted", async ({ open, page, $ }) => {
  await openWorkspace(open, page);
  await write(page, "console.log(;");
  await check(page, "compile-error");
  await page.keyboard.press("Tab");
  await editor(page).press("End");
  await page.keyboard.insertText(" // and a little more");
  await page.keyboard.press("ControlOrMeta+KeyA");
  await page.keyboard.press("Delete");
  await $("#versions").click();
  await expect($("#versions-list li")).toHaveText([
    /Before it was deleted.*a little more/,
    /CheckedCompile error/,
  ]);
});

for (const [name, message] of [
  ["QuotaExceededError", "storage is full"],
  ["SecurityError", "blocks storage"],
]) {
  test(`the page says that ${message}, and still keeps versions`, async ({ open, page, $ }) => {
    await openWorkspace(open, page);
    await page.evaluate((name) => {
      Storage.prototype.setItem = () => {
        throw new DOMException("refused", name);
      };
    }, name);
    await write(page, OLD);
    await expect($("#code-unsaved")).toContainText(message);
    await pasteOver(page, NEW);
    await restore(page, "my old work");
    await expect(editor(page)).toHaveText(OLD);
  });
}

test("code that an earlier release saved opens, beside a damaged list of versions", async ({
  open,
  page,
  $,
}) => {
  await open();
  await page.evaluate(() => {
    localStorage["tileshark.code.shark"] = '{"source":"print(33)","chosen":"python"}';
    localStorage["tileshark.versions.shark"] = "[null, 3";
  });
  await openWorkspace(open, page, SHARK);
  await expect(editor(page)).toHaveText("print(33)");
  await expect($("#code-language")).toHaveValue("python");
  await $("#versions").click();
  await expect($("#versions-about")).toContainText("None yet");
});
