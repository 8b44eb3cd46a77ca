// A sheet as an SVG file, as pixels, or as a PNG.

/** @import { Shape } from "../../js/replay/shapes.js" */
import { patch } from "../../js/replay/shapes.js";
import { paint, pen } from "./canvas.js";

/** @typedef {{ shape: Shape, width: number, height: number }} Sheet */

/** The largest canvas that every browser will make. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 32_000;

/** @param {Sheet} sheet */
export function toSvg({ shape }) {
  const holder = document.createElement("div");
  patch(holder, [shape]);
  return new Blob([new XMLSerializer().serializeToString(holder.children[0])], { type: "image/svg+xml" });
}

/**
 * @param {Sheet} sheet
 * @param {number} scale
 */
export function toCanvas({ shape, width, height }, scale) {
  const context = pen(width * scale, height * scale);
  context.scale(scale, scale);
  paint(context, shape);
  return context;
}

/**
 * @param {Sheet} sheet
 * @param {number} zoom Lowered for a sheet that would not fit on a canvas.
 * @returns {Promise<Blob>}
 */
export async function toPng(sheet, zoom) {
  const { width, height } = sheet;
  const scale = Math.min(zoom, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / height);
  const context = toCanvas(sheet, scale);
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the image is too large"))));
  });
}
