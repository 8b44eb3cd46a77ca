// Captioned figures laid out on white paper, as an SVG file or a PNG of it.

import { FONT, figure, LIGHT } from "../js/replay/figure.js";
/** @import { Frame, Puzzle } from "./types.js" */
import { h, patch } from "./dom.js";

const PADDING = 20;
const FONT_SIZE = 17;
const LEADING = 24;
/** The largest canvas that every browser will make. */
const MOST_PIXELS = 16_000_000;

const pen = () => /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * SVG does not wrap text. The lines are kept short, for the file may be opened with a wider font.
 * @param {string} text
 * @param {number} width
 * @param {CanvasRenderingContext2D} ruler
 */
function wrap(text, width, ruler) {
  const [first, ...rest] = text.split(" ");
  const lines = [first];
  for (const word of rest) {
    if (ruler.measureText(`${lines.at(-1)} ${word}`).width > width * 0.88) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

/**
 * @param {Puzzle} puzzle
 * @param {{ frame: Frame, caption: string }[]} panels
 * @param {{ title: string, n: number, answer?: number }} about
 */
export function drawSheet(puzzle, panels, { title, n, answer }) {
  const single = panels.length === 1;
  const side = Math.max(single ? 560 : 360, 44 * n);
  const columns = panels.length <= 4 ? panels.length : Math.ceil(Math.sqrt(panels.length));
  const ruler = pen();
  ruler.font = `${FONT_SIZE}px ${FONT}`;
  const captions = panels.map(({ caption }) => wrap(caption, side, ruler));
  const pitch = side + LEADING * Math.max(...captions.map(({ length }) => length)) + PADDING;
  const top = single ? PADDING : 3 * PADDING;
  const width = PADDING + columns * (side + PADDING);
  const height = top + Math.ceil(panels.length / columns) * pitch;

  const drawn = panels.map(({ frame }, i) => {
    const [x, y] = [PADDING + (i % columns) * (side + PADDING), top + Math.floor(i / columns) * pitch];
    const board = figure(puzzle.draw(frame, { palette: LIGHT, pixels: side, answer }), {
      width: side,
      height: side,
    });
    const lines = captions[i].map((line, row) =>
      h("text", { x: side * 0.515, y: side + LEADING * (row + 0.8) }, line),
    );
    return h("g", { transform: `translate(${x} ${y})` }, board, lines);
  });
  const sheet = h(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "font-family": FONT,
      "font-size": FONT_SIZE,
      "text-anchor": "middle",
      fill: LIGHT.ink,
    },
    h("title", {}, title),
    h("rect", { width, height, fill: LIGHT.paper }),
    !single && h("text", { x: width / 2, y: 2 * PADDING, "font-size": 22, "font-weight": 700 }, title),
    drawn,
  );
  const holder = document.createElement("div");
  patch(holder, [sheet]);
  const markup = new XMLSerializer().serializeToString(holder.children[0]);
  return { svg: new Blob([markup], { type: "image/svg+xml" }), width, height };
}

/**
 * @param {ReturnType<typeof drawSheet>} sheet
 * @returns {Promise<Blob>}
 */
export async function toPng({ svg, width, height }) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const context = pen();
  const { canvas } = context;
  Object.assign(canvas, { width: width * scale, height: height * scale });
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the image is too large"))));
  });
}
