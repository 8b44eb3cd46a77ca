// What the recorders of C++ and Java share: reading a Lezer tree, and adding code to a source.

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Splice } from "../text.js" */
import { applied } from "../text.js";

/** In characters, with macros expanded, and in levels of the syntax tree. Solutions stay far below both. */
export const LONGEST = 100_000;
export const DEEPEST = 200;

/** The source is past one of those limits, and is not recorded. */
export class TooLarge extends Error {}

/**
 * The children of a node, without comments.
 * @param {SyntaxNode | null | undefined} node
 */
export function children(node) {
  const found = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith("Comment")) found.push(child);
  }
  return found;
}

/**
 * A node and everything below it, in the order of the source.
 * @param {SyntaxNode} node
 * @returns {SyntaxNode[]}
 */
export function descendants(node) {
  /** @type {SyntaxNode[]} */
  const found = [];
  /** @type {(node: SyntaxNode, depth: number) => void} */
  function visit(node, depth) {
    if (depth > DEEPEST) throw new TooLarge();
    found.push(node);
    for (const child of children(node)) visit(child, depth + 1);
  }
  visit(node, 0);
  return found;
}

/**
 * Replaces from the inside out, as in `List<List<Integer>>`, until nothing matches.
 * @param {string} text
 * @param {RegExp} innermost
 * @param {(match: string) => string} replace
 */
export function replaceNested(text, innermost, replace) {
  let result = text;
  for (let depth = 0; result.search(innermost) >= 0; depth++) {
    if (depth > DEEPEST) throw new TooLarge();
    result = result.replace(innermost, replace);
  }
  return result;
}

/**
 * Without a byte order mark, and with one kind of line end.
 * @param {string} source
 */
export const normalize = (source) => source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/**
 * The names in a statement that prints, as a `print` sighting lists them.
 * @param {string} statement
 */
export const namesIn = (statement) =>
  [
    ...new Set(statement.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, "").match(/[\p{L}_][\p{L}\w]*/gu)),
  ].join(" ");

/** A source, and the code to add to it. No addition holds a line break, so lines keep their numbers. */
export class Source {
  /** @type {Splice[]} */
  #additions = [];
  #text;
  /** The line of each character. */
  #lines;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
    this.#lines = new Uint32Array(text.length + 1);
    for (let at = 0, line = 1; at <= text.length; at++) {
      this.#lines[at] = line;
      if (text[at] === "\n") line++;
    }
  }

  /** @param {{ from: number, to: number } | null | undefined} range */
  text(range) {
    return range ? this.#text.slice(range.from, range.to) : "";
  }

  /** @param {SyntaxNode} node */
  line(node) {
    return this.#lines[node.from];
  }

  /** @param {SyntaxNode} node */
  lastLine(node) {
    return this.#lines[node.to - 1];
  }

  /**
   * Additions at one place stay in the order in which they were made.
   * @param {number} at
   * @param {string} code
   */
  add(at, code) {
    this.#additions.push({ from: at, to: at, text: code });
  }

  toString() {
    const inOrder = this.#additions.toSorted((a, b) => a.from - b.from);
    return applied(this.#text, inOrder);
  }
}
