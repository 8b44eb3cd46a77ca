// Elements as plain data, and one function that makes the document match them. Reusing elements keeps
// the focus where it is, and painting one tile of 400 touches one tile. Text is never parsed as markup.

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((argument: never) => unknown)>} Props
 * @typedef {{ tag: string, props: Props, children: Child[] }} Shape
 * @typedef {Shape | string | number | false | undefined} Child
 */

export const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Shape>} */
const drawn = new WeakMap();

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] The element's class, for the type checker.
 */
export const byId = (id, _type) => /** @type {T} */ (/** @type {unknown} */ (document.getElementById(id)));

/**
 * Props are attributes, but for handlers such as `onclick`, and `ondraw`, which is given the element.
 * @param {string} tag
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 * @returns {Shape}
 */
export const h = (tag, props = {}, ...children) => ({ tag, props, children: children.flat() });

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  let node = parent.firstChild;
  for (const child of children) {
    if (child === false || child === undefined) continue;
    const next = typeof child === "object" ? patchElement(parent, node, child) : patchText(node, `${child}`);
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
 */
function patchElement(parent, node, shape) {
  const { tag, props, children } = shape;
  const last = node && drawn.get(node);
  const old = last?.tag === tag ? last : undefined;
  const element = old
    ? /** @type {Element} */ (node)
    : document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  if (old === shape) return element;
  for (const name in old?.props) if (!(name in props)) setProp(element, name, undefined);
  for (const name in props) if (props[name] !== old?.props[name]) setProp(element, name, props[name]);
  patch(element, children);
  drawn.set(element, shape);
  if (typeof props.ondraw === "function") props.ondraw(/** @type {never} */ (element));
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {Props[string]} value
 */
function setProp(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value);
  else if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}

/**
 * Remembers the last result of `compute`, and runs it again only when an argument is another.
 * @template {unknown[]} A
 * @template R
 * @param {(...args: A) => R} compute
 * @returns {(...args: A) => R}
 */
export function memo(compute) {
  /** @type {{ args: A, result: R } | undefined} */
  let last;
  return (...args) => {
    if (!last || args.some((arg, i) => arg !== last?.args[i])) last = { args, result: compute(...args) };
    return last.result;
  };
}

/**
 * Unlike `disabled`, this leaves the focus on the button.
 * @param {string} id
 * @param {boolean} enabled
 */
export const enable = (id, enabled) => byId(id).setAttribute("aria-disabled", `${!enabled}`);

/**
 * @param {string} id
 * @param {boolean} selected
 */
export function selectTab(id, selected) {
  byId(id).setAttribute("aria-selected", `${selected}`);
  byId(id).tabIndex = selected ? 0 : -1;
}
