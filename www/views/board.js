// The main board: a figure for the eye, and over it a real grid for the pointer, keys and screen readers.

/** @import { Board, Frame } from "../types.js" */
import { byId, h, memo, patch, range } from "../dom.js";
import { DARK, EXTENT, figure, LIGHT, MARGIN, SIDE } from "../figure.js";
import { settings } from "../settings.js";
import { changed, desk, frame, provenAnswer } from "../store.js";
import { words } from "../words/index.js";

const STEP_MS = 460;
const EDIT_MS = 180;

const grid = byId("grid");
const picture = byId("picture");
const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let pixels = picture.clientWidth;

export const screenPalette = () => (dark.matches ? DARK : LIGHT);

dark.onchange = changed;
new ResizeObserver(([{ contentRect }]) => {
  pixels = contentRect.width;
  changed();
}).observe(picture);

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
  if (shown.board === desk.board) return { from: shown.frame, ms: STEP_MS / settings.speed };
  const edited = shown.board.puzzle === desk.board.puzzle && shown.frame.played === 0;
  return edited && next.played === 0 ? { from: shown.frame, ms: EDIT_MS } : undefined;
}

/** @type {(frame: Frame, palette: typeof LIGHT, pixels: number, answer: number | undefined) => void} */
const drawPicture = memo((frame, palette, pixels, answer) => {
  for (const animation of picture.getAnimations({ subtree: true })) animation.cancel();
  patch(picture, [figure(desk.puzzle.draw(frame, { palette, pixels, answer, motion: motionTo(frame) }))]);
  shown = { board: desk.board, frame };
});

/** @type {(frame: Frame, cursor: number, language: string) => void} */
const drawGrid = memo((frame, cursor, _language) => {
  const n = desk.puzzle.size(desk.board);
  const { place } = words();
  const gridCell = (/** @type {number} */ cell) =>
    h("div", {
      role: "gridcell",
      "data-cell": cell,
      tabindex: cell === cursor ? 0 : -1,
      "aria-selected": cell === cursor,
      "aria-label": `${place(cell, n)}: ${desk.puzzle.describe(frame, cell)}`,
    });
  const rows = range(n).map((row) =>
    h(
      "div",
      { role: "row" },
      range(n).map((column) => gridCell(row * n + column)),
    ),
  );
  patch(grid, rows);
});

export function renderBoard() {
  const now = frame();
  const answer = provenAnswer();
  drawPicture(now, screenPalette(), pixels, now.value === answer ? answer : undefined);
  drawGrid(now, desk.cursor, settings.language);
  grid.className = desk.step ? "replaying" : `editing-${desk.puzzle.id}`;
  patch(byId("caption"), [desk.puzzle.caption(now, answer)]);
}
