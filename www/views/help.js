// The Help dialog: what the marks on the board mean, and the keys.

/** @import { Palette } from "../../js/replay/figure.js" */
/** @import { Child } from "../dom.js" */
/** @import { Board } from "../types.js" */
import { noEntry } from "../../js/replay/shark/marks.js";
import { byId, h, memo, patch } from "../dom.js";
import { state } from "../store.js";
import { words } from "../words/index.js";
import { screenPalette } from "./board.js";

byId("help").onclick = () => byId("help-dialog", HTMLDialogElement).showModal();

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
  const { legend, keys } = say.help[id];
  patch(
    byId("legend-list"),
    Object.entries(legend).map(([mark, meaning]) =>
      h("li", {}, h("i", { "aria-hidden": true }, MARKS[mark](palette)), meaning),
    ),
  );
  const keyCaps = (/** @type {string} */ caps) => caps.split(" ").map((cap) => h("kbd", {}, cap));
  patch(
    byId("keys-list"),
    [...say.commonKeys, ...keys, ...say.codeKeys].flatMap(([caps, action]) => [
      h("dt", {}, keyCaps(caps)),
      h("dd", {}, action),
    ]),
  );
});

export const renderHelp = () => render(state.puzzle.id, words(), screenPalette());
