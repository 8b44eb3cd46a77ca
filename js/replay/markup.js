// Shapes as HTML or SVG text, where there is no document. Text stays text.

/** @import { Child } from "./shapes.js" */

const WITHOUT_END = ["input", "meta"];

/** @param {unknown} text */
export const escaped = (text) => `${text}`.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(child: Child) => string} */
export function markup(child) {
  if (child === false || child === undefined) return "";
  if (typeof child !== "object") return escaped(child);
  const { tag, props, children } = child;
  const attributes = Object.entries(props).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escaped(value)}"`,
  );
  const start = `<${tag}${attributes.join("")}>`;
  return WITHOUT_END.includes(tag) ? start : `${start}${children.map(markup).join("")}</${tag}>`;
}
