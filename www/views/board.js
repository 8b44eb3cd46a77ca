// The main board: a figure for the eye, and over it a real grid for the pointer, keys and screen readers.

/** @import { Shape } from "../dom.js" */
/** @import { Board, Frame } from "../types.js" */
import { range } from "../../js/lists.js";
import { DARK, EXTENT, LIGHT, MARGIN, SIDE } from "../../js/replay/figure.js";
import { createPicture, STEP_MS } from "../../js/replay/picture.js";
import { byId, h, memo, patch } from "../dom.js";
import { settings } from "../settings.js";
import { changed, frame, provenAnswer, state } from "../store.js";
import { words } from "../words/index.js";

const EDIT_MS = 180;

const grid = byId("grid");
const holder = byId("picture");
const picture = createPicture(holder);
const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let pixels = holder.clientWidth;

export const screenPalette = () => (dark.matches ? DARK : LIGHT);

dark.onchange = changed;
new ResizeObserver(([{ contentRect }]) => {
  pixels = contentRect.width;
  changed();
}).observe(holder);

const percent = (/** @type {number} */ length) => `${(100 * length) / EXTENT}%`;
Object.assign(grid.style, {
  left: percent(MARGIN),
  top: percent(MARGIN),
  width: percent(SIDE),
  height: percent(SIDE),
});

/** @type {{ board: Board, frame: Frame } | undefined} */
let shown;

/** @param {Frame} next */
function motionTo(next) {
  if (!shown || shown.frame === next || calm.matches) return undefined;
  if (shown.board === state.board) return { from: shown.frame, ms: STEP_MS / settings.speed };
  const edited = shown.board.puzzle === state.board.puzzle && shown.frame.played === 0;
  return edited && next.played === 0 ? { from: shown.frame, ms: EDIT_MS } : undefined;
}

/** @type {(frame: Frame, palette: typeof LIGHT, pixels: number, answer: number | undefined) => void} */
const drawPicture = memo((frame, palette, pixels, answer) => {
  const motion = motionTo(frame);
  picture.show(state.puzzle.draw(frame, { palette, pixels, answer, from: motion?.from }), motion?.ms);
  shown = { board: state.board, frame };
});

/** @type {(cell: number, n: number, content: string, isCursor: boolean, selected: boolean, language: string) => Shape} */
const gridCell = (cell, n, content, isCursor, selected, _language) =>
  h("div", {
    role: "gridcell",
    "data-cell": cell,
    tabindex: isCursor ? 0 : -1,
    "aria-selected": selected,
    "aria-label": `${words().place(cell, n)}: ${content}`,
  });

/** One memo for each cell: a cell that has not changed is then the same shape, which `patch` skips. */
const gridCells = range(32 * 32).map(() => memo(gridCell));

/** @type {(frame: Frame, cursor: number, selected: boolean, language: string) => void} */
const drawGrid = memo((frame, cursor, selected, language) => {
  const n = state.puzzle.size(state.board);
  const cells = range(n * n).map((cell) => {
    const isCursor = cell === cursor;
    const content = state.puzzle.describe(frame, cell, words());
    return gridCells[cell](cell, n, content, isCursor, isCursor && selected, language);
  });
  patch(
    grid,
    range(n).map((row) => h("div", { role: "row" }, cells.slice(row * n, (row + 1) * n))),
  );
});

export function renderBoard() {
  const now = frame();
  const answer = provenAnswer();
  drawPicture(now, screenPalette(), pixels, answer);
  drawGrid(now, state.cursor, state.selected, settings.language);
  patch(byId("caption"), [state.puzzle.caption(now, words(), answer)]);
}
