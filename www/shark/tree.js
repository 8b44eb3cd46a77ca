// The tree of all hunts.

/** @import { Bite } from "../../js/replay/shark/tree.js" */
/** @import { Child } from "../dom.js" */
/** @import { BoardShark } from "../../js/link.js" */
import { exploreShark } from "../../dist/tileshark.js";
import { startsWith } from "../../js/lists.js";
import { branchesTo, COLUMN, layOutHunts, ROW } from "../../js/replay/shark/tree.js";
import { byId, h, memo, patch } from "../dom.js";
import { frame, lineOf, panel, play, state } from "../store.js";
import { words } from "../words/index.js";

/** @type {WeakMap<BoardShark, ReturnType<typeof layOutHunts>>} The replay and "My run" may show two boards. */
const layouts = new WeakMap();

/** @param {BoardShark} board */
function layOut(board) {
  const layout = layouts.get(board) ?? layOutHunts(exploreShark(board.cells));
  layouts.set(board, layout);
  return layout;
}

/** The bite last clicked. The tree stays still for it, or it would jump under the pointer. */
let clicked = /** @type {Bite | undefined} */ (undefined);

/** Scrolls the tree, but never the page, to the bite on show. */
const reveal = memo((/** @type {Element} */ box, /** @type {Bite} */ bite, /** @type {unknown} */ _panel) => {
  const [left, top] = [bite.x - box.clientWidth / 2, bite.y - box.clientHeight / 2];
  const hidden =
    Math.abs(left - box.scrollLeft) * 2 > box.clientWidth - COLUMN ||
    Math.abs(top - box.scrollTop) * 2 > box.clientHeight - ROW;
  if (hidden && bite !== clicked) box.scrollTo(left, top);
  clicked = undefined;
});

/**
 * @typedef {object} TreeLook
 * @property {string[]} kinds The classes that branches may have, the uppermost last.
 * @property {(bite: Bite) => string | undefined} kindOf
 * @property {(bite: Bite) => string} nameOf
 * @property {readonly unknown[]} current The fish eaten up to the bite on show.
 * @property {(bite: Bite) => void} onPick
 */

/**
 * @param {HTMLElement} box
 * @param {BoardShark} board
 * @param {TreeLook} look
 */
export function drawTree(box, board, { kinds, kindOf, nameOf, current: eaten, onPick }) {
  const { bites, width, height } = layOut(board);
  const current = bites.find(({ path }) => `${path}` === `${eaten}`);

  /** @returns {Child[]} */
  const drawBite = (/** @type {Bite} */ bite) => {
    const { hunt, x, y } = bite;
    const [kind, name] = [kindOf(bite), nameOf(bite)];
    const props = {
      class: kind,
      style: `left:${x}px;top:${y}px`,
      title: name,
      "aria-label": name,
      "aria-current": bite === current ? "step" : undefined,
      tabindex: bite === (current ?? bites[0]) ? 0 : -1,
      onclick: () => {
        clicked = bite;
        onPick(bite);
      },
    };
    const sum = { class: kind, style: `left:${x + COLUMN / 2}px;top:${y}px`, "aria-hidden": true };
    return [
      h("button", props, hunt.fish),
      !hunt.next.length && h("span", sum, `${hunt.score}${kind === "best" ? " ★" : ""}`),
    ];
  };

  const edges = [undefined, ...kinds].map((kind) =>
    h("path", { class: kind, d: branchesTo(bites.filter((bite) => kindOf(bite) === kind)) }),
  );
  patch(box, [h("svg", { width, height, "aria-hidden": true }, edges), ...bites.flatMap(drawBite)]);
  if (!box.closest("[hidden]")) reveal(box, current ?? bites[0], panel);
}

export function renderTree() {
  const isBest = (/** @type {Bite} */ { path }) => startsWith(state.result.line, path);
  drawTree(byId("tree"), /** @type {BoardShark} */ (state.board), {
    kinds: ["own", "best"],
    kindOf: (bite) => (isBest(bite) ? "best" : startsWith(lineOf(), bite.path) ? "own" : undefined),
    nameOf: (bite) => words().bite(bite.path, bite.hunt.score, bite.hunt.best, isBest(bite)),
    current: lineOf().slice(0, frame().played),
    onPick: ({ hunt, path }) => play(hunt.fish, path.slice(0, -1)),
  });
}
