// A seeded random walk over everything that a visitor does only to look. Neither board may change.

import {
  BOARD_A,
  drag,
  expect,
  fingers,
  LINK_A,
  LINK_T,
  middle,
  PHONE,
  SEA_T,
  test,
  visit,
} from "./fixtures.js";

const BOARDS = { 2048: BOARD_A, shark: SEA_T };
const LINKS = [LINK_A, `${LINK_A}&line=RD&step=1`, LINK_T, `${LINK_T}&line=9.6.2.1&step=17`];
const KEYS = "ArrowLeft ArrowRight ArrowDown Home End 1 2 8 KeyW KeyD KeyQ KeyB Delete".split(" ");
const ROUNDS = 3;

async function walk({ open, page, $, cell }, seed, isPhone) {
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const pick = (list) => list[below(list.length)];
  const anyCell = () => cell(below(16));
  const touch = isPhone && (await fingers(page));
  const press = (target) => (isPhone ? target.tap({ force: true }) : target.click({ force: true }));
  const pressAt = ({ x, y }) => (isPhone ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  const watch = async () => {
    if (below(2)) return;
    await expect($("#answer")).not.toBeEmpty();
    await $("#last-step").dispatchEvent("click");
    if (below(2)) await $("#back-step").dispatchEvent("click");
  };

  /** The walk's place in the history, and the last place that there is. */
  let [at, last] = [0, 0];
  const travel = async (by) => {
    if (at + by < 0 || at + by > last) return;
    at += by;
    await page.evaluate(
      (by) => new Promise((resolve) => addEventListener("popstate", resolve, history.go(by))),
      by,
    );
  };

  const actions = {
    click: () => watch().then(() => press(anyCell())),
    async swipe() {
      await watch();
      if (isPhone) await touch.swipe(await middle(anyCell()), await middle(anyCell()));
      else await drag(page, anyCell(), anyCell());
    },
    async keys() {
      await watch();
      await press(anyCell());
      for (let i = 0; i < 3; i++) await page.keyboard.press(pick(KEYS));
    },
    async dialog() {
      const outside = await $("#grid").boundingBox();
      await $(pick(["#help", "#export"])).dispatchEvent("click");
      await page.getByRole("dialog").evaluate(({ style }) => Object.assign(style, { maxWidth: "120px" }));
      await pressAt({ x: outside.x + 10, y: outside.y + 100 });
      // A tap that stops a fling is no click, so Escape makes sure.
      await page.keyboard.press("Escape");
    },
    tab: () =>
      $(pick(["#tab-line", "#tab-check", ...(isPhone ? ["#tab-input"] : [])])).dispatchEvent("click"),
    puzzle: () => $(pick(["#puzzle-2048", "#puzzle-shark"])).dispatchEvent("click"),
    async link() {
      await visit(page, pick(LINKS.filter((link) => !page.url().endsWith(link))));
      last = ++at;
    },
    back: () => travel(-1),
    forward: () => travel(1),
    reload: () => page.reload().then(() => expect($("#caption")).not.toBeEmpty()),
  };

  await open(LINK_A);
  await visit(page, LINK_T);
  const taken = [];
  for (let round = 0; round < ROUNDS; round++) {
    const left = [...Object.keys(actions), "click", "swipe", "keys"];
    while (left.length) {
      taken.push(...left.splice(below(left.length), 1));
      await actions[taken.at(-1)]();
      const shown = (await $("#puzzle").getAttribute("aria-labelledby")).replace("puzzle-", "");
      expect(await $("#board-text").inputValue(), taken.join(", ")).toBe(BOARDS[shown]);
    }
  }
  for (const [puzzle, text] of Object.entries(BOARDS)) {
    await $(`#puzzle-${puzzle}`).dispatchEvent("click");
    await expect($("#board-text")).toHaveValue(text);
  }
}

test.slow();

test("with a mouse, looking changes neither board @disk", ({ open, page, $, cell }) =>
  walk({ open, page, $, cell }, 12100, false));

test.describe(() => {
  test.use(PHONE);
  test("with a finger, looking changes neither board", ({ open, page, $, cell }) =>
    walk({ open, page, $, cell }, 19236, true));
});
