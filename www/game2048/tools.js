// Editing a 2048 board: the size, the move limit, and a tile to paint with.

/** @import { Board2048 } from "../../js/link.js" */
/** @import { Tools } from "../types.js" */
import { range } from "../../js/lists.js";
import { tileColours } from "../../js/replay/game2048/draw.js";
import { byId, h, memo, patch } from "../dom.js";
import { brush, setBrush, setMoveLimit, states, tryEdit } from "../store.js";
import { words } from "../words/index.js";

const BRUSHES = [...range(11).map((i) => 2 << i), 0];
const LIMITS = [5, 10];
const size = byId("size", HTMLSelectElement);
const limit = byId("max-moves", HTMLSelectElement);
const current = () => /** @type {Board2048} */ (states[2048].board);

/**
 * The board that each resized one was made from, so that passing through a small size crops nothing.
 * @type {WeakMap<Board2048, Board2048>}
 */
const uncropped = new WeakMap();

/** @type {Tools<Board2048>["put"]} */
const put = (board, cell, value) => ({ ...board, flat: Array.from(board.flat).with(cell, value) });

size.append(...range(32).map((i) => new Option(`${i + 1} × ${i + 1}`, `${i + 1}`)));
size.onchange = () => {
  const source = uncropped.get(current()) ?? current();
  const n = Number(size.value);
  const flat = range(n * n).map((cell) => {
    const [row, column] = [Math.floor(cell / n), cell % n];
    return Math.max(row, column) < source.n ? source.flat[row * source.n + column] : 0;
  });
  const resized = { ...source, flat, n };
  uncropped.set(resized, source);
  tryEdit(resized);
};

limit.append(...range(31).map((moves) => new Option(`${moves}`)));
limit.onchange = () => setMoveLimit(Number(limit.value));
for (const maxMoves of LIMITS) byId(`moves-${maxMoves}`).onclick = () => setMoveLimit(maxMoves);

const renderBrushes = memo((/** @type {number} */ chosen, /** @type {string} */ erase) => {
  const buttons = BRUSHES.map((value) => {
    const { fill, ink } = tileColours(value || 1);
    const onclick = () => setBrush(value);
    const style = value ? `background:${fill};color:${ink}` : undefined;
    const props = { "aria-pressed": value === chosen, tabindex: value === chosen ? 0 : -1, style, onclick };
    return h("button", props, value || erase);
  });
  patch(byId("brushes"), buttons);
});

/** @type {Tools<Board2048>} */
export const tools2048 = {
  put,

  render({ n, maxMoves }) {
    size.value = `${n}`;
    limit.value = `${maxMoves}`;
    for (const moves of LIMITS) byId(`moves-${moves}`).setAttribute("aria-pressed", `${moves === maxMoves}`);
    renderBrushes(brush, words().erase);
  },

  press(board, first, { gesture, secondary }) {
    const value = secondary ? 0 : brush;
    let dragged = false;
    tryEdit(put(board, first, value), gesture);
    return {
      enter(cell) {
        dragged = true;
        tryEdit(put(current(), cell, value), gesture);
      },
      release() {
        // A click that would change nothing takes the tile away instead.
        if (!dragged && board.flat[first] === value) tryEdit(put(board, first, 0), gesture);
      },
    };
  },

  key(board, cell, key) {
    if (key === "Enter") return put(board, cell, brush);
    if (key === "Delete" || key === "Backspace") return put(board, cell, 0);
  },
};
