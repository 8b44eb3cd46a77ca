// What all kinds of edit share.

import { closest, descend, holds, isRecursion, isStatement, remembered, withKids } from "../nodes.js";
import { isSameSort, visible } from "../variables.js";

/** @import { EditKind } from "../../check/types.js" */
/** @import { Change, Edit, Node, Parsed, Variable } from "../types.js" */

/** @typedef {{ node: Node, put: "before" | "after", block: Node, index: number }} Gap Before the statement at `index`. */

/** @type {(node: Node, text: string) => Change} */
export const instead = (node, text) => ({ node, put: "instead", text });

/** @type {(node: Node, text: string) => Change} */
export const before = (node, text) => ({ node, put: "before", text });

/** @type {(node: Node, text: string) => Change} */
export const after = (node, text) => ({ node, put: "after", text });

/** @type {(node: Node, text: string) => Change} A declaration goes before the node. */
export const declaring = (node, text) => ({ ...before(node, text), declares: true });

/** @type {(kind: EditKind, cost: number, node: Node, text: string) => Edit} */
export const replacing = (kind, cost, node, text) => ({ kind, cost, changes: [instead(node, text)] });

/**
 * A node's text, with others for some of the nodes in it.
 * @param {Node} node
 * @param {(inner: Node) => string | undefined} other
 * @returns {string}
 */
export const rewritten = (node, other) => other(node) ?? withKids(node, (kid) => rewritten(kid, other));

/** @type {<T>(items: T[]) => T[][]} Each two of them, once. */
export const pairsOf = (items) => items.flatMap((one, i) => items.slice(i + 1).map((other) => [one, other]));

/** @type {(program: Parsed, text: string) => string} An expression as a statement. */
export const asStatement = ({ syntax }, text) => (syntax.hasBraces ? `${text};` : text);

/** @param {Node[]} nodes The variables that they use and do not define themselves. */
export const freeVariables = (nodes) => [
  ...new Set(
    nodes
      .flatMap(descend)
      .flatMap(({ variable }) => variable ?? [])
      .filter(({ scope }) => !nodes.some((node) => holds(node, scope))),
  ),
];

/** @param {Node[]} nodes The variables that they assign to, or assign into. */
export const targets = (nodes) =>
  nodes
    .flatMap(descend)
    .filter(({ role }) => role === "assign" || role === "step")
    .flatMap(({ kids: [target] }) => (target.role === "list" ? target.kids : [target]));

export const recurs = remembered((/** @type {Node} */ node) => descend(node).some(isRecursion));

/** @param {Node} node A statement that does something when it is reached, and may go elsewhere. */
export const isAction = (node) =>
  isStatement(node) && ["simple", "declaration", "jump", "if", "loop"].includes(node.role);

/** The variables that can be used at a node or in a gap. */
export const usable = remembered((/** @type {Node | Gap} */ place) =>
  "put" in place
    ? visible(place.block, place.put === "after" ? place.node.to : place.node.from - 1)
    : visible(place, (closest(place, "assign") ?? place).from - 1),
);

/**
 * Whether the names of these variables mean something of the same sort at a place.
 * @param {Variable[]} needed
 * @param {Node | Gap} place
 */
export const fits = (needed, place) =>
  needed.every((variable) => {
    const there = usable(place).get(variable.name);
    return there && isSameSort(variable, there);
  });

/**
 * Whether statements bring in a name that is taken in a gap, which Java does not allow.
 * @param {Parsed} program
 * @param {Node[]} run
 * @param {Gap} gap
 */
export const redefines = (program, run, gap) =>
  program.language === "java" &&
  run.flatMap(descend).some((node) => {
    const there = node.variable?.definition === node && usable(gap).get(node.text);
    return there && there !== node.variable && closest(there.scope, "function");
  });

/**
 * Whether what follows a statement can be reached from it.
 * @param {Node | undefined} node
 * @returns {boolean}
 */
export function completes(node) {
  if (node?.role === "block") return completes(node.kids.at(-1));
  if (node?.role === "if" && node.kids.length === 3) return node.kids.slice(1).some(completes);
  if (node?.role !== "loop") return node?.role !== "jump";
  const leaves = (/** @type {Node} */ it) => it.text.startsWith("break") && closest(it, "loop") === node;
  return !/^while\s*\(\s*true\s*\)/.test(node.text) || descend(node).some(leaves);
}

/**
 * The places where a statement can go.
 * @param {Parsed} program
 * @returns {Gap[]}
 */
export function gapsOf({ nodes }) {
  return nodes
    .filter(({ role }) => role === "block")
    .flatMap((block) =>
      [...block.kids, undefined].flatMap((next, index) => {
        const last = block.kids[index - 1];
        if (last && isAction(last) && completes(last)) return { node: last, put: "after", block, index };
        // What follows a jump is reached only in a `switch`.
        return next && isAction(next)
          ? { node: next, put: "before", block, index }
          : /** @type {Gap[]} */ ([]);
      }),
    );
}

/** @type {(one: Node, other: Node) => boolean} */
export const inSameFunction = (one, other) => closest(one, "function") === closest(other, "function");
