// Captioned figures laid out on white paper.

/** @import { Child } from "../../js/replay/shapes.js" */
/** @import { FrameShark } from "../../js/replay/types.js" */
/** @import { Sheet } from "./image.js" */
/** @import { Shown } from "./page.js" */
import { FONT, figure, LIGHT } from "../../js/replay/figure.js";
import { h } from "../../js/replay/shapes.js";
import { drawHunts } from "../../js/replay/shark/tree.js";
import { titleOf } from "../../js/replay/title.js";
import { pen } from "./canvas.js";

const PADDING = 20;
const LEADING = 1.4;
/** Below these, in pixels, numbers and captions are hard to read. */
const LEAST_PANEL = 280;
const LEAST_CELL = 36;
const LEAST_FONT = 15;

/**
 * SVG does not wrap text. The lines are kept short, for the file may be opened with a wider font.
 * @param {string} text
 * @param {number} width
 * @param {number} size
 */
function wrap(text, width, size) {
  const ruler = pen();
  ruler.font = `${size}px ${FONT}`;
  const [first, ...rest] = text.split(" ");
  const lines = [first];
  for (const word of rest) {
    if (ruler.measureText(`${lines.at(-1)} ${word}`).width > width * 0.88) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

/** @type {(lines: string[], x: number, top: number, size: number) => Child} */
const paragraph = (lines, x, top, size) =>
  h(
    "g",
    { "font-size": size },
    lines.map((line, row) => h("text", { x, y: Math.round(top + size * LEADING * (row + 0.8)) }, line)),
  );

/**
 * Paper of a given width. The result puts content on it, under the title if that is printed.
 * @param {string} title
 * @param {number} width
 * @returns {(height: number, content: Child[]) => Sheet}
 */
function paperFor(title, width, printsTitle = true) {
  const size = Math.round(12 + width / 80);
  const lines = printsTitle ? wrap(title, width - PADDING, size) : [];
  const top = Math.round(PADDING + lines.length * size * LEADING);
  const type = { "font-family": FONT, "text-anchor": "middle", fill: LIGHT.ink };
  return (contentHeight, content) => {
    const height = Math.round(top + contentHeight);
    const shape = h(
      "svg",
      { width, height, viewBox: `0 0 ${width} ${height}`, ...type },
      h("title", {}, title),
      h("rect", { width, height, fill: LIGHT.paper }),
      h("g", { "font-weight": 700 }, paragraph(lines, width / 2, PADDING / 2, size)),
      h("g", { transform: `translate(0 ${top})` }, content),
    );
    return { shape, width, height };
  };
}

/**
 * The caption of a step, after its number.
 * @param {Shown} shown
 * @param {number} step
 */
export const numbered = ({ replay, words, answer }, step) =>
  `[${step}] ${replay.caption(replay.frames[step], words, answer)}`;

/**
 * Measures a grid of panels in which any of the captions fits.
 * @param {Shown} shown
 * @param {string[]} captions
 * @param {{ width: number, columns?: number, printsTitle?: boolean }} options
 */
export function layOutPanels(shown, captions, { width, columns = 1, printsTitle }) {
  const side = Math.floor((width - PADDING) / columns - PADDING);
  const size = Math.max(LEAST_FONT, Math.round(side / 32));
  const wrapped = captions.map((caption) => wrap(caption, side, size));
  const pitch = side + size * LEADING * Math.max(...wrapped.map(({ length }) => length)) + PADDING;
  const paper = paperFor(titleOf(shown), width, printsTitle);
  return {
    look: { palette: LIGHT, pixels: side, answer: shown.answer },

    /**
     * @param {Child[][]} drawings
     * @param {number} first The caption of the first drawing; the others follow in order.
     */
    draw(drawings, first = 0) {
      const panels = drawings.map((drawing, i) => {
        const [x, y] = [PADDING + (i % columns) * (side + PADDING), Math.floor(i / columns) * pitch];
        const board = figure(drawing, { width: side, height: side });
        const caption = paragraph(wrapped[first + i], Math.round(side * 0.515), side, size);
        return h("g", { transform: `translate(${x} ${Math.round(y)})` }, board, caption);
      });
      return paper(Math.ceil(drawings.length / columns) * pitch, panels);
    },
  };
}

/** @param {Shown} shown */
export function stepSheet(shown) {
  const { replay, step, words, answer } = shown;
  const frame = replay.frames[step];
  const width = 2 * PADDING + Math.max(560, 44 * replay.size);
  const caption = replay.caption(frame, words, answer);
  const { look, draw } = layOutPanels(shown, [caption], { width, printsTitle: false });
  return draw([replay.draw(frame, look)]);
}

/**
 * As many steps side by side as stay legible in the width.
 * @param {Shown} shown
 * @param {number[]} steps
 * @param {number} width
 */
export function stepsSheet(shown, steps, width) {
  const { replay } = shown;
  const fit = (width - PADDING) / (Math.max(LEAST_PANEL, LEAST_CELL * replay.size) + PADDING);
  const columns = Math.min(steps.length, Math.max(1, Math.floor(fit)));
  const captions = steps.map((step) => numbered(shown, step));
  const { look, draw } = layOutPanels(shown, captions, { width, columns });
  return draw(steps.map((step) => replay.draw(replay.frames[step], look)));
}

/** @param {Shown} shown */
export function treeSheet({ replay, words, answer, bestLine }) {
  const [root] = /** @type {FrameShark} */ (replay.frames[0]).next;
  const tree = drawHunts(root, { best: bestLine, shown: replay.line }, LIGHT);
  const width = Math.max(360, tree.width + 2 * PADDING);
  const paper = paperFor(`${words.sharkTab} · ${words.allHunts} · ${words.answer} ${answer}`, width);
  const centred = h("g", { transform: `translate(${(width - tree.width) / 2} 0)` }, tree.drawing);
  return paper(tree.height + PADDING, [centred]);
}
