// The tree of all hunts.

/** @import { Bite } from "../../js/replay/shark/tree.js" */
/** @import { Child } from "../dom.js" */
/** @import { BoardShark } from "../../js/link.js" */
import { startsWith } from "../../js/lists.js";
import { branchesTo, COLUMN, layOutHunts, ROW } from "../../js/replay/shark/tree.js";
import { byId, h, memo, patch } from "../dom.js";
import { frame, lineOf, panel, play, state } from "../store.js";
import { words } from "../words/index.js";
import { huntsOn } from "./puzzle.js";

const layOut = memo(layOutHunts);

/**
 * @param {Bite} bite
 * @param {readonly unknown[]} line
 */
const isOn = ({ path }, line) => startsWith(line, path);

/** The bite last clicked. The tree stays still for it, or it would jump under the pointer. */
let clicked = /** @type {Bite | undefined} */ (undefined);

/** Scrolls the tree, but never the page, to the bite on show. */
const reveal = memo((/** @type {Bite} */ bite, /** @type {unknown} */ _panel) => {
  const box = byId("tree");
  const [left, top] = [bite.x - box.clientWidth / 2, bite.y - box.clientHeight / 2];
  const hidden =
    Math.abs(left - box.scrollLeft) * 2 > box.clientWidth - COLUMN ||
    Math.abs(top - box.scrollTop) * 2 > box.clientHeight - ROW;
  if (hidden && bite !== clicked) box.scrollTo(left, top);
  clicked = undefined;
});

export function renderTree() {
  const { bites, width, height } = layOut(huntsOn(/** @type {BoardShark} */ (state.board)));
  const { played } = frame();
  const best = state.result.line;
  const current = bites.find((bite) => bite.path.length === played && isOn(bite, lineOf()));

  /**
   * @param {string} name
   * @param {Bite[]} some
   */
  const branches = (name, some) => h("path", { class: name, d: branchesTo(some) });

  /** @returns {Child[]} */
  const drawBite = (/** @type {Bite} */ bite) => {
    const { hunt, path, x, y } = bite;
    const isBest = isOn(bite, best);
    const name = words().bite(path, hunt.score, hunt.best, isBest);
    const props = {
      class: isBest ? "best" : isOn(bite, lineOf()) ? "own" : undefined,
      style: `left:${x}px;top:${y}px`,
      title: name,
      "aria-label": name,
      "aria-current": bite === current ? "step" : undefined,
      tabindex: bite === (current ?? bites[0]) ? 0 : -1,
      onclick: () => {
        clicked = bite;
        play(hunt.fish, path.slice(0, -1));
      },
    };
    const sum = {
      class: isBest ? "best" : undefined,
      style: `left:${x + COLUMN / 2}px;top:${y}px`,
      "aria-hidden": true,
    };
    return [
      h("button", props, hunt.fish),
      !hunt.next.length && h("span", sum, `${hunt.score}${isBest ? " ★" : ""}`),
    ];
  };

  const edges = [
    branches("", bites),
    branches(
      "own",
      bites.filter((bite) => isOn(bite, lineOf())),
    ),
    branches(
      "best",
      bites.filter((bite) => isOn(bite, best)),
    ),
  ];
  patch(byId("tree"), [h("svg", { width, height, "aria-hidden": true }, edges), ...bites.flatMap(drawBite)]);
  reveal(current ?? bites[0], panel);
}
