// A replay as an animated GIF, with the screen's keyframes and its beat. The file stays small because
// all frames share one short palette, and each holds only the pixels that differ from the last.

/*! Includes gifenc, MIT, (c) Matt DesLauriers. */

/** @import { Sheet } from "./image.js" */
/** @import { Shown } from "./page.js" */
import { range } from "../../js/lists.js";
import { isMoving, stillAt } from "../../js/replay/motion.js";
import { STEP_MS } from "../../js/replay/picture.js";
import { BEAT_MS } from "../../js/replay/player.js";
// @ts-expect-error: gifenc has no types.
import { GIFEncoder, nearestColorIndex, quantize } from "../../node_modules/gifenc/dist/gifenc.esm.js";
import { paint, pen } from "./canvas.js";
import { toCanvas } from "./image.js";
import { layOutPanels, numbered } from "./sheet.js";

/** The frames that one step's motion is cut into. */
const FRAMES_PER_STEP = 7;
/** With the transparent one, these fill six bits. */
const COLOURS = 63;
const UNCHANGED = COLOURS;
const KEEP_FRAME = 1;
const SAMPLE_WIDTH = 160;

/**
 * Lets the page draw the progress and hear Stop. A timer would crawl in a tab that is not in front.
 * @param {AbortSignal} signal
 */
async function breathe(signal) {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  signal.throwIfAborted();
}

/** @param {CanvasRenderingContext2D} context */
const pixelsOf = (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;

/**
 * Chooses colours from every step at once, since a tile of a new colour may come at any of them.
 * @param {Sheet[]} sheets
 * @param {AbortSignal} signal
 * @returns {Promise<number[][]>}
 */
async function paletteFor(sheets, signal) {
  const samples = [];
  for (const sheet of sheets) {
    samples.push(pixelsOf(toCanvas(sheet, SAMPLE_WIDTH / sheet.width)));
    await breathe(signal);
  }
  const pixels = new Uint8Array(await new Blob(samples).arrayBuffer());
  // Pure white stays pure, so that the picture has no edge on a white page.
  return [[255, 255, 255], ...quantize(pixels, COLOURS - 1)];
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number[][]} palette
 */
function createGif(width, height, palette) {
  const encoder = GIFEncoder();
  /** @type {Map<number, number>} */
  const indices = new Map();
  let last = new Uint32Array(width * height);
  let isFirst = true;

  /** @param {number} pixel */
  function indexOf(pixel) {
    const index =
      indices.get(pixel) ??
      nearestColorIndex(palette, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
    indices.set(pixel, index);
    return index;
  }

  /**
   * The smallest box that holds every change, and at least one pixel.
   * @param {Uint32Array} pixels
   */
  function changedBox(pixels) {
    let [left, top, right, bottom] = [width - 1, height - 1, 0, 0];
    for (let y = 0, i = 0; y < height; y++) {
      for (let x = 0; x < width; x++, i++) {
        if (pixels[i] === last[i]) continue;
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = y;
      }
    }
    return { left, top, columns: Math.max(1, right - left + 1), rows: Math.max(1, bottom - top + 1) };
  }

  return {
    /**
     * @param {Uint32Array<ArrayBuffer>} pixels
     * @param {number} delay In milliseconds.
     */
    add(pixels, delay) {
      const { left, top, columns, rows } = changedBox(pixels);
      const box = new Uint8Array(columns * rows).fill(UNCHANGED);
      for (let y = 0; y < rows; y++) {
        for (let x = 0, i = (top + y) * width + left; x < columns; x++, i++) {
          if (pixels[i] !== last[i]) box[y * columns + x] = indexOf(pixels[i]);
        }
      }
      const start = encoder.bytesView().length;
      encoder.writeFrame(box, columns, rows, {
        palette: isFirst ? range(COLOURS + 1).map((i) => palette[i] ?? palette[0]) : undefined,
        colorDepth: Math.log2(COLOURS + 1),
        transparent: !isFirst,
        transparentIndex: UNCHANGED,
        dispose: KEEP_FRAME,
        delay,
      });
      // gifenc puts every frame at 0, 0. The place follows an 8-byte control block and a separator.
      if (!isFirst) encoder.bytesView().set(new Uint8Array(Uint16Array.of(left, top).buffer), start + 9);
      [last, isFirst] = [pixels, false];
    },

    finish() {
      encoder.finish();
      return new Blob([encoder.bytesView()], { type: "image/gif" });
    },
  };
}

/**
 * @param {Shown} shown
 * @param {number[]} steps
 * @param {{ width: number, signal: AbortSignal, onProgress(part: number): void }} options
 */
export async function toGif(shown, steps, { width, signal, onProgress }) {
  const { replay, speed } = shown;
  const captions = steps.map((step) => numbered(shown, step));
  const { look, draw } = layOutPanels(shown, captions, { width });
  const frames = steps.map((step) => replay.frames[step]);
  const rests = frames.map((frame, i) => draw([replay.draw(frame, look)], i));
  const { height } = rests[0];
  const gif = createGif(width, height, await paletteFor(rests, signal));
  const context = pen(width, height);

  /** @type {(sheet: Sheet, ms: number) => Promise<void>} */
  async function add(sheet, ms) {
    await breathe(signal);
    paint(context, sheet.shape);
    // A GIF counts in hundredths of a second, and browsers slow down a frame of fewer than two.
    gif.add(new Uint32Array(pixelsOf(context).buffer), Math.max(20, ms / speed));
  }

  const tick = STEP_MS / FRAMES_PER_STEP;
  for (const [i, frame] of frames.entries()) {
    const motion = replay.draw(frame, { ...look, from: frames[i - 1] });
    const moments = isMoving(motion) ? range(FRAMES_PER_STEP).slice(1) : [];
    for (const moment of moments) await add(draw([stillAt(motion, moment / FRAMES_PER_STEP)], i), tick);
    // The last step stays longer, to mark where the loop ends.
    await add(rests[i], (i === frames.length - 1 ? 2 : 1) * BEAT_MS - moments.length * tick);
    onProgress((i + 1) / frames.length);
  }
  return gif.finish();
}
