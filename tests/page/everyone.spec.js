import { violations } from "./axe.js";
import { CHAIN, expect, openOtherWays, PHONE, SHARK, test } from "./fixtures.js";

const KEY = "tileshark.v1";

test.describe("a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("gets Korean, and a choice of English is remembered @disk", async ({ open, page, $ }) => {
    await open(`${SHARK}&line=7&step=4`);
    await expect($("html")).toHaveAttribute("lang", "ko");
    await expect($("#caption")).toHaveText(
      "3번 물고기가 벽과 상어에 막혀 왼쪽 아래 방향으로 돈 뒤 2번 물고기와 자리를 바꿉니다.",
    );
    expect(await $("main").ariaSnapshot()).not.toMatch(/"[^"\n]*[A-Za-z]{2}[^"\n]*"(?![^\n]*")/);
    await $("#language").click();
    await expect($("#caption")).toContainText("Fish 3");
    await page.reload();
    await expect($("#help")).toHaveText("Help");
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"language":"en"}');
  });
});

test("saved settings of version 1 are read, and damaged ones ignored", async ({ open, page, $ }) => {
  const reopenWith = async (saved) => {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, saved]);
    await page.reload();
  };
  await open(SHARK);
  await reopenWith('{"language":"ko","speed":4,"stepBy":"bite"}');
  await expect($("#help")).toHaveText("도움말");
  await expect($("#speed")).toHaveValue("4");
  await expect($("#by-bite")).toHaveAttribute("aria-pressed", "true");
  for (const damaged of ['{"language":"fr","speed":"4"}', "null", "{"]) {
    await reopenWith(damaged);
    await expect($("#help")).toHaveText("Help");
    await expect($("#speed")).toHaveValue("1");
  }
});

test("works with storage blocked @disk", async ({ open, page, $ }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await open();
  await $("#language").click();
  await expect($("#help")).toHaveText("도움말");
});

test("the keyboard alone reaches every control, and a grid is one stop", async ({
  open,
  page,
  $,
  button,
}) => {
  await open();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect($("#answer")).toHaveText("33");
  const stops = [];
  while (stops.at(-1) !== "tree" && stops.length < 60) {
    await page.keyboard.press("Tab");
    stops.push(await page.evaluate(() => document.activeElement.closest("[id]")?.id));
  }
  for (const id of [
    "rules",
    "help",
    "grid",
    "play",
    "scrubber",
    "school",
    "pad",
    "board-text",
    "line",
    "tree",
  ]) {
    expect(
      stops.filter((stop) => stop === id),
      id,
    ).toHaveLength(1);
  }
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect($("#caption")).toContainText("eats fish 12");
  await button("Help").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
  await page.keyboard.press("Escape");
  await expect(button("Help")).toBeFocused();
  await button("Problem").press("Enter");
  await expect($("#panel-problem")).toContainText("counter-clockwise");
});

for (const [device, options] of Object.entries({ desktop: {}, phone: { ...PHONE, locale: "ko-KR" } })) {
  test.describe(device, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("has no axe violation, light or dark, and no sideways scroll", async ({ open, page, $ }) => {
      // Two sweeps in one.
      test.slow();
      async function audit() {
        expect(await violations(page)).toEqual([]);
        // Nothing but colours depends on the scheme.
        await page.emulateMedia({ colorScheme: "dark" });
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
        expect(await violations(page, { only: ["color-contrast", "link-in-text-block"] })).toEqual([]);
        await page.emulateMedia({ colorScheme: "light" });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          page.viewportSize().width,
        );
      }
      await open(`${CHAIN}&line=D&step=9`);
      await $("#board-text").fill("2\n2 2\n6 2");
      await audit();
      await $("#export").click();
      await audit();
      await open(`${SHARK}&line=7.12&step=18`);
      for (const tab of device === "phone" ? ["edit", "line"] : ["line"]) {
        await $(`#tab-${tab}`).click();
        await audit();
      }
      await $(device === "phone" ? "#tab-problem" : "#rules").click();
      await audit();
      await openOtherWays($);
      await $("#guide-own").click();
      await $("#my-answer").fill("30");
      await $("#guide-submit").click();
      await expect($("#guide-rounds li")).toHaveCount(1, { timeout: 60_000 });
      await $("#my-prints").fill("S 2 9 10\n6 12 1 14\n16 5 15 13\n3 4 8 11");
      await audit();
      await $("#help").click();
      await audit();
    });
  });
}
