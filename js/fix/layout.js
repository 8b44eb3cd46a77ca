// Writes edits into a source as its author would have: with their indentation, and nothing else touched.

import { lineAt } from "../languages/text.js";
import { earlier, indentAt, later, lineStart } from "./nodes.js";

/** @import { Splice } from "../languages/text.js" */
/** @import { Change, Edit, Node, Parsed } from "./types.js" */

const IMPORT = /^(import|from|package|#\s*include)\b.*$/gm;

/** @type {(at: number, text: string) => Splice} */
const insert = (at, text) => ({ from: at, to: at, text });

/** @type {(program: Parsed, at: number) => number} */
const lineEnd = ({ code }, at) => `${code}\n`.indexOf("\n", at);

/** @type {(program: Parsed, node: Node) => boolean} */
const hasOwnLines = (program, { from, to }) =>
  !(program.code.slice(lineStart(program, from), from) + program.code.slice(to, lineEnd(program, to))).trim();

/**
 * Where a statement starts, with the comments on the lines above it.
 * @param {Parsed} program
 * @param {Node} node
 */
function aboveComments(program, node) {
  let at = lineStart(program, node.from);
  for (let above = lineStart(program, at - 1); at > 0; at = above, above = lineStart(program, at - 1)) {
    if (!/^\s*(\/\/|#)/.test(program.source.slice(above, at)) || program.code.slice(above, at).trim()) break;
  }
  return at;
}

/**
 * @param {Parsed} program
 * @param {Node} node
 * @returns {Splice}
 */
function removal(program, node) {
  if (hasOwnLines(program, node)) {
    const to = Math.min(lineEnd(program, node.to) + 1, program.code.length);
    return { from: lineStart(program, node.from), to, text: "" };
  }
  const [before, after] = [earlier(node).at(-1), later(node).at(0)];
  /** @type {(from: number, to: number) => boolean} */
  const isGap = (from, to) => /^[ \t;]*$/.test(program.code.slice(from, to));
  if (after && isGap(node.to, after.from)) return { from: node.from, to: after.from, text: "" };
  return { from: before && isGap(before.to, node.from) ? before.to : node.from, to: node.to, text: "" };
}

/**
 * A replacement, without what it keeps at its ends.
 * @param {string} source
 * @param {Splice} splice
 * @returns {Splice}
 */
function trimmed(source, { from, to, text }) {
  let [head, tail] = [0, 0];
  const most = Math.min(to - from - 1, text.length);
  while (head < most && source[from + head] === text[head]) head++;
  while (head + tail < most && source[to - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { from: from + head, to: to - tail, text: text.slice(head, text.length - tail) };
}

/**
 * @param {Parsed} program
 * @param {Change} change
 * @returns {Splice}
 */
function spliceOf(program, { node, put, text }) {
  const indent = indentAt(program, node.from);
  const indented = text.replace(/\n(?!\n)/g, `\n${indent}`);
  if (put === "instead") {
    return text
      ? trimmed(program.source, { from: node.from, to: node.to, text: indented })
      : removal(program, node);
  }
  if (hasOwnLines(program, node)) {
    if (put === "before") return insert(aboveComments(program, node), `${indent}${indented}\n`);
    return insert(lineEnd(program, node.to), `\n${indent}${indented}`);
  }
  const between = program.syntax.hasBraces ? " " : "; ";
  const inline = text.includes("//") ? indented : text.replace(/\n\s*/g, between);
  return put === "before" ? insert(node.from, inline + between) : insert(node.to, between + inline);
}

/**
 * Braces for a body that had none.
 * @param {Parsed} program
 * @param {Node} block
 */
function braces(program, block) {
  const head = program.code.slice(0, block.from).trimEnd().length;
  const close = hasOwnLines(program, block)
    ? insert(lineEnd(program, block.to), `\n${indentAt(program, head)}}`)
    : insert(block.to, " }");
  return [insert(head, " {"), close];
}

/**
 * @param {Parsed} program
 * @param {string} line
 */
function importing(program, line) {
  const { code } = program;
  const firstUse = code.search(/^(?!import|from|package|#|\s)/m);
  const last = [...code.slice(0, firstUse).matchAll(IMPORT)].at(-1);
  return last
    ? insert(lineEnd(program, last.index), `\n${line}`)
    : insert(Math.max(0, firstUse), `${line}\n`);
}

/**
 * @param {Parsed} program
 * @param {Edit[]} edits
 * @returns {Splice[]} In the order of the source.
 */
export function splicesOf(program, edits) {
  const changes = edits.flatMap((edit) => [...edit.changes, ...(edit.tidy ?? [])]);
  const grown = changes.filter(
    ({ node, put, text }) => node.parent?.isBare && (put !== "instead" || /\n/.test(text)),
  );
  const pairs = [...new Set(grown.map(({ node }) => /** @type {Node} */ (node.parent)))].map((block) =>
    braces(program, block),
  );
  // Of insertions at one place, that of the inner block comes first.
  const inner = changes.toSorted((a, b) => b.node.from - a.node.from);
  return [
    ...[...new Set(edits.flatMap(({ needs }) => needs ?? []))].map((line) => importing(program, line)),
    ...pairs.map(([open]) => open),
    ...inner.map((change) => spliceOf(program, change)),
    ...pairs.map(([, close]) => close),
  ].sort((a, b) => a.from - b.from || a.to - b.to);
}

/**
 * The lines that change, or that an insertion follows.
 * @param {Parsed} program
 * @param {Splice[]} splices
 */
export function linesOf(program, splices) {
  const lines = splices.flatMap(({ from, to, text }) => {
    if (from === to) return Math.max(1, lineAt(program.code, from) - Number(text.endsWith("\n")));
    const [first, last] = [lineAt(program.code, from), lineAt(program.code, to - 1)];
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
  return [...new Set(lines)].sort((a, b) => a - b);
}
