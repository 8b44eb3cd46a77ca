// Paints shapes on a canvas. It knows only the few parts of SVG that the drawings use. Loading each
// frame as an SVG image would do the same, but makes a GIF slower and holds up the page.

/** @import { Child, Props } from "../../js/replay/shapes.js" */

const RADIANS = Math.PI / 180;
const DEFAULTS = { fill: "#000000", stroke: "none", "stroke-width": 1, "font-size": 16, "font-weight": 400 };
/** SVG's words for them, and the canvas's. @type {Record<string, CanvasTextAlign>} */
const ANCHORS = { start: "left", middle: "center", end: "right" };

/** @param {Props[string]} list */
const numbersIn = (list) => (list === undefined ? [] : `${list}`.split(" ").map(Number));

export function pen(width = 0, height = 0) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Props} props
 */
function place(context, { transform = "", viewBox, width }) {
  for (const [, name, list] of `${transform}`.matchAll(/(\w+)\((.*?)\)/g)) {
    const [a, b, c] = numbersIn(list);
    if (name === "translate") context.translate(a, b);
    else if (name === "scale") context.scale(a, b ?? a);
    else {
      context.translate(b ?? 0, c ?? 0);
      context.rotate(a * RADIANS);
      context.translate(-(b ?? 0), -(c ?? 0));
    }
  }
  if (!viewBox) return;
  const [left, top, extent] = numbersIn(viewBox);
  context.scale(Number(width) / extent, Number(width) / extent);
  context.translate(-left, -top);
}

/**
 * @param {string} tag
 * @param {Props} props
 */
function outlineOf(tag, { d, x = 0, y = 0, width, height, rx = 0, cx = 0, cy = 0, r }) {
  const path = new Path2D(tag === "path" ? `${d}` : undefined);
  if (tag === "rect") path.roundRect(Number(x), Number(y), Number(width), Number(height), Number(rx));
  if (tag === "circle") path.arc(Number(cx), Number(cy), Number(r), 0, 2 * Math.PI);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Child} shape
 * @param {Props} inherited
 */
export function paint(context, shape, inherited = DEFAULTS) {
  if (typeof shape !== "object" || shape.tag === "title") return;
  const { tag, props, children } = shape;
  const style = { ...inherited, ...props };
  context.save();
  place(context, props);
  context.globalAlpha *= Number(props.opacity ?? 1);
  if (tag === "g" || tag === "svg") {
    for (const child of children) paint(context, child, style);
  } else if (tag === "text") {
    context.font = `${style["font-weight"]} ${style["font-size"]}px ${style["font-family"]}`;
    context.textAlign = ANCHORS[`${style["text-anchor"]}`];
    context.fillStyle = `${style.fill}`;
    context.fillText(children.join(""), Number(props.x), Number(props.y));
  } else {
    const outline = outlineOf(tag, props);
    if (style.fill !== "none") {
      context.fillStyle = `${style.fill}`;
      context.fill(outline, /** @type {CanvasFillRule | undefined} */ (style["fill-rule"]));
    }
    if (style.stroke !== "none") {
      context.strokeStyle = `${style.stroke}`;
      context.lineWidth = Number(style["stroke-width"]);
      context.lineCap = /** @type {CanvasLineCap} */ (style["stroke-linecap"] ?? "butt");
      context.lineJoin = /** @type {CanvasLineJoin} */ (style["stroke-linejoin"] ?? "miter");
      context.setLineDash(numbersIn(style["stroke-dasharray"]));
      context.stroke(outline);
    }
  }
  context.restore();
}
