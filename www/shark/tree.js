// The tree of all hunts. Bites run left to right, and each way of going home has a row of its own.

/** @import { Hunt } from "tileshark" */
/** @import { Child } from "../dom.js" */
/** @import { BoardShark } from "../../js/link.js" */
import { startsWith } from "../../js/lists.js";
import { byId, h, memo, patch } from "../dom.js";
import { desk, follow, frame, lineOf } from "../store.js";
import { words } from "../words/index.js";
import { bestAfter, huntsOn } from "./puzzle.js";

const COLUMN = 36;
const ROW = 32;
const SUM_WIDTH = 48;

/** @typedef {{ hunt: Hunt, path: number[], x: number, y: number, parent?: Bite }} Bite */

const layOut = memo((/** @type {Hunt} */ root) => {
  /** @type {Bite[]} */
  const bites = [];
  let rows = 0;
  /**
   * @param {Hunt} hunt
   * @param {Bite} [parent]
   */
  function place(hunt, parent) {
    const path = [...(parent?.path ?? []), hunt.fish];
    const bite = { hunt, path, parent, x: (path.length - 0.5) * COLUMN, y: (rows + 0.5) * ROW };
    bites.push(bite);
    for (const next of hunt.next) place(next, bite);
    if (!hunt.next.length) rows++;
  }
  place(root);
  return { bites, width: Math.max(...bites.map(({ x }) => x)) + COLUMN / 2 + SUM_WIDTH, height: rows * ROW };
});

/**
 * @param {Bite} bite
 * @param {readonly unknown[]} line
 */
const isOn = ({ path }, line) => startsWith(line, path);

/** Scrolls the tree, but never the page, to the bite on show. */
const reveal = memo((/** @type {Bite} */ { x, y }) => {
  const box = byId("tree");
  const [left, top] = [x - box.clientWidth / 2, y - box.clientHeight / 2];
  const hidden =
    Math.abs(left - box.scrollLeft) * 2 > box.clientWidth - COLUMN ||
    Math.abs(top - box.scrollTop) * 2 > box.clientHeight - ROW;
  if (hidden) box.scrollTo(left, top);
});

export function renderTree() {
  const { bites, width, height } = layOut(huntsOn(/** @type {BoardShark} */ (desk.board)));
  const { played } = frame();
  const best = desk.result.line;
  const current = bites.find((bite) => bite.path.length === played && isOn(bite, lineOf()));

  /**
   * @param {string} name
   * @param {Bite[]} some
   */
  const branches = (name, some) => {
    const elbows = some.map(({ x, y, parent }) => {
      if (!parent) return "";
      return y === parent.y ? `M${parent.x} ${y}H${x}` : `M${parent.x} ${parent.y}V${y - 10}q0 10 10 10H${x}`;
    });
    return h("path", { class: name, d: elbows.join("") });
  };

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
      onclick: () => follow([...path, ...bestAfter(hunt)], path.length),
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
  reveal(current ?? bites[0]);
}
