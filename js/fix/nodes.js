// Nodes, and questions about a node and its place.

import { applied } from "../languages/text.js";

/** @import { Node, Parsed, Role } from "./types.js" */

/**
 * @param {Role} role
 * @param {Node[]} kids
 * @param {string} code
 * @returns {Node}
 */
export function spanning(role, kids, code) {
  const [from, to] = [kids[0].from, kids[kids.length - 1].to];
  return { role, type: "", from, to, text: code.slice(from, to), kids };
}

/**
 * Thousands of edits ask the same about one node.
 * @template {object} Key
 * @template T
 * @param {(key: Key) => T} ask
 * @returns {(key: Key) => T}
 */
export function remembered(ask) {
  const answers = new WeakMap();
  return (key) => {
    if (!answers.has(key)) answers.set(key, ask(key));
    return answers.get(key);
  };
}

/** @type {(node: Node) => Node[]} A node and all below it, in the order of the source. */
export const descend = remembered((node) => [node].concat(...node.kids.map(descend)));

/**
 * A node and all above it, the nearest first.
 * @param {Node | undefined} node
 */
export function ancestry(node) {
  const found = [];
  for (let at = node; at; at = at.parent) found.push(at);
  return found;
}

/** @type {(node: Node | undefined, ...roles: Role[]) => Node | undefined} It may be the node itself. */
export const closest = (node, ...roles) => ancestry(node).find(({ role }) => roles.includes(role));

/** @type {(outer: Node, inner: Node) => boolean} */
export const holds = (outer, inner) =>
  outer.from <= inner.from && inner.to <= outer.to && ancestry(inner).includes(outer);

/** @param {Node} node */
export const isStatement = (node) => node.parent?.role === "block";

/** @param {Node} node */
export const statementOf = (node) => ancestry(node).find(isStatement) ?? node;

/** @param {Node} node */
export const siblings = (node) => node.parent?.kids ?? [];

/** @param {Node} node Its siblings before it. */
export const earlier = (node) => siblings(node).slice(0, siblings(node).indexOf(node));

/** @param {Node} node Its siblings after it. */
export const later = (node) => siblings(node).slice(siblings(node).indexOf(node) + 1);

/** @param {Node} block */
export const isSwitchBody = (block) => /^switch\b/.test(`${block.parent?.text}`);

/** @param {Node} node The variable that `a`, `a[i][j]` or `a[i].x` is a part of. */
export function baseOf(node) {
  let base = node;
  while (base.role === "index" || base.role === "member") base = base.kids[0];
  return base.variable;
}

/** @param {Node} node A variable or a part of one, and not just the start of a longer such path. */
export const isPlace = (node) =>
  Boolean(baseOf(node)) &&
  !(["index", "member", "call"].includes(`${node.parent?.role}`) && siblings(node)[0] === node);

/** @param {Node} node Whether it is in what an assignment assigns to. */
export const isTarget = (node) => node.to <= (closest(node, "assign")?.kids[0].to ?? -1);

/** @param {Node} call */
export const argumentsOf = (call) => call.kids.find(({ role }) => role === "arguments")?.kids ?? [];

/** @param {Node} node The name of a function, or of what a call calls, without its owner. */
export const nameOf = (node) => node.text.match(/([\p{L}\w$]+)\s*\(/u)?.[1] ?? "";

/** @param {Node} call */
export const calleeOf = (call) =>
  call.text.slice(0, (call.kids.at(-1)?.from ?? call.to) - call.from).match(/[\p{L}\w$]*(?=\s*$)/u)?.[0] ??
  "";

/** @type {(node: Node | undefined, name: string) => boolean} */
export const isCallOf = (node, name) => node?.role === "call" && calleeOf(node) === name;

/** @param {Node} node A function may have its name from the variable that holds it. */
export const functionName = (node) =>
  node.parent?.role === "assign" ? siblings(node)[0].text : nameOf(node);

/**
 * Marks the calls that lead back to the function that they are in.
 * @param {Node[]} nodes
 */
export function markRecursion(nodes) {
  const calls = nodes.flatMap((node) => {
    const owner = node.role === "call" && closest(node, "function");
    return owner ? { node, from: functionName(owner), to: calleeOf(node) } : [];
  });
  for (const { node, from, to } of calls) {
    const reached = new Set([to]);
    for (const name of reached) for (const call of calls) if (call.from === name) reached.add(call.to);
    node.isRecursion = reached.has(from);
  }
}

/** @param {Node} node */
export const isRecursion = (node) => node.isRecursion === true;

/** @type {(program: Parsed, at: number) => number} */
export const lineStart = ({ code }, at) => code.slice(0, at).lastIndexOf("\n") + 1;

/** @type {(program: Parsed, at: number) => string} The indentation of the line that holds a position. */
export const indentAt = (program, at) =>
  /^[ \t]*/.exec(program.source.slice(lineStart(program, at)))?.[0] ?? "";

/**
 * Statements as the learner wrote them, one below the other, without their indentation.
 * @param {Parsed} program
 * @param {Node[]} statements
 */
export const textOf = (program, statements) =>
  statements
    .map(({ from, to }) => program.source.slice(from, to).replaceAll(`\n${indentAt(program, from)}`, "\n"))
    .join("\n");

/** @type {(node: Node, write: (kid: Node) => string) => string} A node's text, with each kid written anew. */
export function withKids({ from, text, kids }, write) {
  const splices = kids.map((kid) => ({ from: kid.from - from, to: kid.to - from, text: write(kid) }));
  return applied(text, splices);
}
