// The Rules dialog: the puzzle's rules, what the marks on the board mean, and the keys.

/** @import { Palette } from "../../js/replay/figure.js" */
/** @import { Child } from "../dom.js" */
/** @import { Board } from "../types.js" */
import { range } from "../../js/lists.js";
import { arrowIcon } from "../../js/replay/figure.js";
import { degrees } from "../../js/replay/shark/compass.js";
import { noEntry } from "../../js/replay/shark/marks.js";
import { byId, h, memo, patch } from "../dom.js";
import { state } from "../store.js";
import { words } from "../words/index.js";
import { screenPalette } from "./board.js";

byId("rules").onclick = () => byId("rules-dialog", HTMLDialogElement).showModal();

/** @type {Record<string, (palette: Palette) => Child>} */
const MARKS = {
  blocked: (palette) => h("svg", { viewBox: "-24 -24 48 48" }, noEntry(palette)),
  ring: () => h("span", { class: "ring" }),
  goldRing: () => h("span", { class: "ring gold" }),
  sum: () => "Σ",
  star: () => h("span", { class: "star" }, "★"),
};

/** @type {(id: Board["puzzle"], say: ReturnType<typeof words>, palette: Palette) => void} */
const render = memo((id, say, palette) => {
  const { title, rules, legend, keys } = say.help[id];
  patch(byId("rules-title"), [title]);
  patch(
    byId("rules-list"),
    rules.map((rule) => h("li", {}, rule)),
  );
  patch(
    byId("compass"),
    range(8).map((i) =>
      h(
        "span",
        { role: "img", "aria-label": `${i + 1}: ${say.directions[i]}` },
        i + 1,
        arrowIcon(degrees(i + 1)),
      ),
    ),
  );
  patch(
    byId("legend-list"),
    Object.entries(legend).map(([mark, meaning]) =>
      h("li", {}, h("i", { "aria-hidden": true }, MARKS[mark](palette)), meaning),
    ),
  );
  const keyCaps = (/** @type {string} */ caps) => caps.split(" ").map((cap) => h("kbd", {}, cap));
  patch(
    byId("keys-list"),
    [...say.commonKeys, ...keys].flatMap(([caps, action]) => [
      h("dt", {}, keyCaps(caps)),
      h("dd", {}, action),
    ]),
  );
});

export const renderRules = () => render(state.puzzle.id, words(), screenPalette());
