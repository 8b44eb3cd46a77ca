import { readFile } from "node:fs/promises";
import { violations } from "./axe.js";
import { expect, SHARK, test } from "./fixtures.js";

const SEA = SHARK.replace("&board", "&line=7.12&step=18&board");

test("Share copies the link, or selects it where the clipboard is closed @disk", async ({
  open,
  page,
  home,
  $,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(SEA);
  await $("#share").click();
  await expect($("#share-status")).toHaveText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(home + SEA);
  await expect($("#share-link-note")).toContainText("will not open for anyone else");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await $("#share-link-copy").click();
  await expect($("#share-status")).toContainText("The clipboard is closed");
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(home + SEA);
});

test("a hosted page's snippet shows the same step on another site", async ({ page, $ }) => {
  // Both sites are answered here; nothing goes out.
  let snippet;
  await page.route("**", async (route) => {
    const { host, pathname } = new URL(route.request().url());
    const body =
      host === "blog.test" ? snippet : await readFile(new URL(`../../dist${pathname}`, import.meta.url));
    await route.fulfill({ body, contentType: pathname.endsWith(".js") ? "text/javascript" : "text/html" });
  });
  await page.goto(`https://tileshark.test/index.html${SEA}`);
  await $("#share").click();
  await expect($("#share-link-note")).toHaveText("It opens this board at this step.");
  expect(await violations(page, { within: "#share-dialog" })).toEqual([]);
  snippet = await $("#share-snippet").inputValue();
  const caption = await $("#caption").textContent();
  await page.goto("https://blog.test/");
  await expect($("tileshark-replay #caption")).toHaveText(caption);
  await page.unroute("**");
});
