// The line on show, and the moves that could be played instead.

/** @import { Choice } from "../types.js" */
import { byId, h, memo, patch } from "../dom.js";
import { renderTree } from "../shark/tree.js";
import {
  choices,
  desk,
  follow,
  frame,
  frames,
  isOnBestLine,
  lineOf,
  play,
  provenAnswer,
  returnToBestLine,
} from "../store.js";
import { words } from "../words/index.js";

byId("best-line").onclick = () => {
  returnToBestLine();
  // The button is about to go, and must not take the focus with it.
  byId("tab-line").focus();
};

// On a phone the line lies far below the board, so the choices move up to where their effect is seen.
const phone = matchMedia("(width < 720px)");
const placeChoices = () =>
  phone.matches ? byId("stage").append(byId("fork")) : byId("panel-line").prepend(byId("fork"));
phone.onchange = placeChoices;
placeChoices();

/** Scrolls a long line to the move on show, if its panel scrolls. The page stays where it is. */
const reveal = memo((/** @type {number} */ played) => {
  const panel = byId("panel-line");
  if (!played) return panel.scrollTo(0, 0);
  const [row, box] = [byId("line").children[played], panel].map((each) => each.getBoundingClientRect());
  panel.scrollTop += Math.max(0, row.bottom - box.bottom) + Math.min(0, row.top - box.top);
});

/** @param {Choice} choice */
function choiceButton({ move, outlook, note }) {
  const { moveIcon, moveName } = desk.puzzle;
  const proven = outlook?.status === "proven";
  const reach = !outlook || outlook.status === "searching" ? "…" : `${proven ? "" : "≥ "}${outlook.answer}`;
  const isBest = proven && outlook.answer === provenAnswer();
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
  const { puzzle, result } = desk;
  const line = lineOf();
  const options = choices();
  const hadFocus = byId("choices").contains(document.activeElement);
  patch(
    byId("choices"),
    options.length ? options.map(choiceButton) : [h("p", {}, words().noChoices[puzzle.id])],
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
      onclick: () => follow(line, played),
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
  reveal(frame().played);

  // Until the search has reported, there is no best line to have left.
  const strayed = !isOnBestLine() && (result.status === "proven" || result.upperBound !== undefined);
  const { yourLine, bestSoFar, bestLine, valueName } = words();
  patch(byId("line-title"), [strayed ? yourLine : result.upperBound === undefined ? bestLine : bestSoFar]);
  patch(byId("line-value"), [!strayed && valueName[puzzle.id]]);
  byId("best-line").hidden = !strayed;
  if (puzzle.id === "shark") renderTree();
}
