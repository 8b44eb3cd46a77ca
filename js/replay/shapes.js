// Elements as plain data, and one function that makes the document match them. Reusing elements keeps
// the focus where it is, and painting one tile of 400 touches one tile. Text is never parsed as markup.

/** @import { Pose } from "./motion.js" */

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((argument: never) => unknown)>} Props
 * @typedef {{ tag: string, props: Props, children: Child[], keyframes?: Pose[] }} Shape
 * @typedef {Shape | string | number | false | undefined} Child
 * @typedef {(element: Element, keyframes: Pose[]) => void} Animate
 */

export const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Shape>} */
const drawn = new WeakMap();

/**
 * Props are attributes, but for handlers such as `onclick`, and a control's `.value` and `.checked`.
 * @param {string} tag
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 * @returns {Shape}
 */
export const h = (tag, props = {}, ...children) => ({ tag, props, children: children.flat() });

/**
 * @param {Element} parent
 * @param {Child[]} children
 * @param {Animate} [animate] Hears of each shape with keyframes, once it is drawn.
 */
export function patch(parent, children, animate) {
  let node = parent.firstChild;
  for (const child of children) {
    if (child === false || child === undefined) continue;
    const next =
      typeof child === "object" ? patchElement(parent, node, child, animate) : patchText(node, `${child}`);
    if (!node) parent.append(next);
    else if (next !== node) node.replaceWith(next);
    node = next.nextSibling;
  }
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

/**
 * @param {ChildNode | null} node
 * @param {string} text
 */
function patchText(node, text) {
  if (!(node instanceof Text)) return new Text(text);
  if (node.data !== text) node.data = text;
  return node;
}

/**
 * @param {Element} parent
 * @param {ChildNode | null} node
 * @param {Shape} shape
 * @param {Animate} [animate]
 */
function patchElement(parent, node, shape, animate) {
  const { tag, props, children, keyframes } = shape;
  const last = node && drawn.get(node);
  const old = last?.tag === tag ? last : undefined;
  const element = old
    ? /** @type {Element} */ (node)
    : document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  if (old === shape) return element;
  for (const name in old?.props) if (!(name in props)) setProp(element, name, undefined);
  for (const name in props) if (props[name] !== old?.props[name]) setProp(element, name, props[name]);
  patch(element, children, animate);
  // The user changes these too, so they are always set; and last, once a select has its options.
  for (const name of [".value", ".checked"])
    if (name in props) Reflect.set(element, name.slice(1), props[name]);
  drawn.set(element, shape);
  if (keyframes) animate?.(element, keyframes);
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {Props[string]} value
 */
function setProp(element, name, value) {
  if (name.startsWith(".")) return;
  if (name.startsWith("on")) Reflect.set(element, name, value);
  else if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}
