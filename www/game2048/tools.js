// Editing a 2048 board: the size, the move limit, and a tile to paint with.

/** @import { Board2048 } from "../../js/link.js" */
/** @import { Tools } from "../types.js" */
import { range } from "../../js/lists.js";
import { tileColours } from "../../js/replay/game2048/draw.js";
import { byId, h, memo, patch } from "../dom.js";
import { changed, desks } from "../store.js";
import { tryEdit } from "../views/notice.js";
import { words } from "../words/index.js";

const BRUSHES = [...range(11).map((i) => 2 << i), 0];
const LIMITS = [5, 10];
const size = byId("size", HTMLSelectElement);
const limit = byId("max-moves", HTMLSelectElement);
const current = () => /** @type {Board2048} */ (desks[2048].board);

let brush = 2;
/** The board before a run of resizes, so that passing through a small size crops nothing. */
let uncropped = current();

/** @type {Tools<Board2048>["put"]} */
const put = (board, cell, value) => ({ ...board, flat: Array.from(board.flat).with(cell, value) });

size.append(...range(32).map((i) => new Option(`${i + 1} × ${i + 1}`, `${i + 1}`)));
size.onchange = () => {
  if (desks[2048].gesture !== size) uncropped = current();
  const n = Number(size.value);
  const flat = range(n * n).map((cell) => {
    const [row, column] = [Math.floor(cell / n), cell % n];
    return Math.max(row, column) < uncropped.n ? uncropped.flat[row * uncropped.n + column] : 0;
  });
  tryEdit({ ...uncropped, flat, n }, size);
};

limit.append(...range(31).map((moves) => new Option(`${moves}`)));
limit.onchange = () => tryEdit({ ...current(), maxMoves: Number(limit.value) }, limit);
for (const maxMoves of LIMITS) byId(`moves-${maxMoves}`).onclick = () => tryEdit({ ...current(), maxMoves });

const renderBrushes = memo((/** @type {number} */ chosen, /** @type {string} */ erase) => {
  const buttons = BRUSHES.map((value) => {
    const { fill, ink } = tileColours(value || 1);
    const onclick = () => {
      brush = value;
      changed();
    };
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
    limit.value = LIMITS.includes(maxMoves) ? "" : `${maxMoves}`;
    limit.className = limit.value && "chosen";
    for (const moves of LIMITS) byId(`moves-${moves}`).setAttribute("aria-pressed", `${moves === maxMoves}`);
    renderBrushes(brush, words().erase);
  },

  press(board, first, { secondary }) {
    const gesture = Symbol();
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

  key(board, cell, { code }) {
    if (code === "Enter" || code === "NumpadEnter") return put(board, cell, brush);
    if (code === "Delete" || code === "Backspace") return put(board, cell, 0);
  },
};
