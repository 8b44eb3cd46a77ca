// What every view uses to reach the document.

/** @typedef {import("../js/replay/shapes.js").Child} Child */
/** @typedef {import("../js/replay/shapes.js").Shape} Shape */
export { h, patch } from "../js/replay/shapes.js";

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] The element's class, for the type checker.
 */
export const byId = (id, _type) => /** @type {T} */ (/** @type {unknown} */ (document.getElementById(id)));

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

/**
 * Scrolls a box of text that does not wrap, and so has lines of one height, to one of its characters.
 * @param {Element} box
 * @param {string} text
 * @param {number} offset
 */
export function scrollToOffset(box, text, offset) {
  const [lines, before] = [text, text.slice(0, offset)].map((part) => part.split("\n"));
  const widest = lines.reduce((most, { length }) => Math.max(most, length), 1);
  // The line above is often a heading.
  const top = ((before.length - 2) * box.scrollHeight) / lines.length;
  box.scrollTo((before[before.length - 1].length * box.scrollWidth) / widest - box.clientWidth / 2, top);
}
