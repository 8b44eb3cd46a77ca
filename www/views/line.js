// The line on show, and the moves that could be played instead.

/** @import { Choice } from "../types.js" */
import { byId, h, memo, patch } from "../dom.js";
import { renderTree } from "../shark/tree.js";
import {
  choices,
  frame,
  frames,
  goToMove,
  lineKind,
  lineOf,
  panel,
  play,
  provenAnswer,
  returnToBestLine,
  state,
} from "../store.js";
import { words } from "../words/index.js";

const TITLES = /** @type {const} */ ({
  best: "bestLine",
  "best-so-far": "bestSoFar",
  "start-of-best": "startOfBestLine",
  own: "yourLine",
  other: "anotherLine",
});

byId("best-line").onclick = () => {
  returnToBestLine();
  // The button is about to go, and must not take the focus with it.
  byId("board").focus({ preventScroll: true });
};

/** Scrolls a long line to the move on show. The page stays where it is. */
const reveal = memo((/** @type {number} */ played, /** @type {unknown} */ _panel) => {
  const list = byId("line");
  const [row, box] = [list.children[played], list].map((each) => each.getBoundingClientRect());
  list.scrollBy(
    Math.max(0, row.right - box.right) + Math.min(0, row.left - box.left),
    Math.max(0, row.bottom - box.bottom) + Math.min(0, row.top - box.top),
  );
});

/**
 * @param {Choice} choice
 * @param {boolean} hasStars
 */
function choiceButton({ move, best, note }, hasStars) {
  const { moveIcon, moveName } = state.puzzle;
  const reach = best ? `${best.proven ? "" : "≥ "}${best.answer}` : "…";
  const isBest = hasStars && best?.answer === provenAnswer();
  const props = {
    class: isBest ? "best" : undefined,
    "data-move": move,
    "aria-label": words().choice(moveName(move), note, reach, isBest),
    onclick: () => play(move),
  };
  const name = h("span", {}, moveName(move), note && h("small", {}, note));
  return h("button", props, moveIcon(move), name, h("b", {}, isBest && "★ ", reach));
}

export function renderLine() {
  const { puzzle, result } = state;
  const line = lineOf();
  const options = choices();
  // A star says that a move is better than another, so moves that all tie get none.
  const hasStars =
    result.status === "proven" && options.some(({ best }) => best?.proven && best.answer < result.answer);
  const hadFocus = byId("choices").contains(document.activeElement);
  patch(
    byId("choices"),
    options.length
      ? options.map((choice) => choiceButton(choice, hasStars))
      : [h("p", {}, words().noChoices[puzzle.id])],
  );
  if (hadFocus && !byId("choices").contains(document.activeElement)) byId("choices").focus();

  const rows = [undefined, ...line].map((move, played) => {
    const current = played === frame().played;
    const name = move ? puzzle.moveName(move) : words().start;
    const value = frames().find((each) => each.played === played)?.value;
    const props = {
      "aria-label": `${played}. ${name}: ${words().valueName[puzzle.id]} ${value}`,
      "aria-current": current ? "step" : undefined,
      tabindex: current ? 0 : -1,
      onclick: () => goToMove(played),
    };
    return h(
      "li",
      {},
      h(
        "button",
        props,
        h("small", {}, played),
        move && puzzle.moveIcon(move),
        h("span", {}, name),
        h("b", {}, value),
      ),
    );
  });
  patch(byId("line"), rows);
  byId("line").dataset.shown = byId("choices").dataset.shown = puzzle.id;
  reveal(frame().played, panel);

  // Until the search has reported, there is no best line to have left.
  const hasBest = result.status === "proven" || result.upperBound !== undefined;
  const kind = lineKind();
  const strayed = hasBest && kind !== "best" && kind !== "best-so-far";
  patch(byId("line-title"), [words()[hasBest || kind !== "other" ? TITLES[kind] : "line"]]);
  patch(byId("line-value"), [!strayed && words().valueName[puzzle.id]]);
  byId("best-line").hidden = !strayed;
  if (puzzle.id === "shark") renderTree();
}
