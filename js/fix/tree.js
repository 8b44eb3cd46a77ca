// Reads a source into a tree that has the same shape in every language.

import { blank } from "../languages/text.js";
import { descend, functionName, markRecursion, spanning } from "./nodes.js";
import { readVariables } from "./variables.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Source } from "../check/types.js" */
/** @import { Node, Parsed, Role, Syntax } from "./types.js" */

const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/.source;
const SLASH_COMMENT = new RegExp(`(${STRING})|//.*|/\\*[^]*?\\*/`, "g");
const HASH_COMMENT = new RegExp(`(${STRING})|#.*`, "g");
/** Punctuation and keywords, but for `null` and `nullptr`. */
const NOT_A_KID = /^(?!null)[^A-Z]|Op$|^(Equals|Arrow|Spread)$/;
/** Their kids take their place. */
const WRAPPER = /^(ForSpec|ForOfSpec|ForInSpec|StatementGroup|Subscript)$/;

/** From the loosest. */
const PRECEDENCE = [
  /^([-+*/%&|^]|\/\/|<<|>>)?=$/,
  /^[?:]$/,
  /^(\|\||or)$/,
  /^(&&|and)$/,
  /^([=!]==?|[<>]=?|(not )?in|is( not)?)$/,
  /^(<<|>>>?|[&|^])$/,
  /^[-+]$/,
  /./,
];

/**
 * The grammars were made for highlighting, and group `a = b > c` as they like. So operands are
 * grouped again, by the operators between them.
 * @param {Node} node
 * @param {string} code
 */
function regroup(node, code) {
  /** @type {(node: Node) => Node[]} */
  const operands = (it) => (it.operator === undefined ? [it] : it.kids.flatMap(operands));
  /** @type {(parts: Node[]) => Node} */
  function group(parts) {
    if (parts.length === 1) return parts[0];
    const operators = parts.slice(1).map((part, i) => code.slice(parts[i].to, part.from).trim());
    const levels = operators.map((operator) => PRECEDENCE.findIndex((level) => level.test(operator)));
    const loosest = Math.min(...levels);
    const at = loosest <= 1 ? levels.indexOf(loosest) : levels.lastIndexOf(loosest);
    const role = loosest === 0 ? "assign" : loosest === 1 ? "other" : "binary";
    const sides = [group(parts.slice(0, at + 1)), group(parts.slice(at + 1))];
    return { ...spanning(role, sides, code), operator: operators[at] };
  }
  return group(node.kids.flatMap(operands));
}

/**
 * Gives each branch of an `if` or a loop a block, and marks its conditions.
 * @param {Node} node
 * @param {Syntax} syntax
 * @param {string} code
 */
function shapeBranches(node, syntax, code) {
  const { kids, role, text } = node;
  const isFor = /^for\b/.test(text);
  node.kids = kids.map((kid, i) => {
    const isBody = role === "if" ? i > 0 : i === (/^do\b/.test(text) ? 0 : kids.length - 1);
    const isElseIf = role === "if" && i === 2 && kid.role === "if";
    if (kid.role === "block" || isElseIf) return kid;
    if (syntax.hasBraces && isBody) return { ...spanning("block", [kid], code), isBare: true };
    const test = syntax.hasBraces && !isFor ? kid.kids[0] : kid;
    if (test && (!isFor || (syntax.hasBraces && /^\s*;/.test(code.slice(kid.to)) && kid.role === "binary")))
      test.isTest = /^(if|for|while|do)\b/.test(text);
    return kid;
  });
}

/**
 * @param {string} code
 * @param {Syntax} syntax
 */
function readTree(code, syntax) {
  const roles = new Map(
    Object.entries(syntax.roles).flatMap(([role, types]) => types.split(/\s+/).map((type) => [type, role])),
  );
  /** @type {(raw: SyntaxNode) => Node[]} */
  function read(raw) {
    if (NOT_A_KID.test(raw.name)) return [];
    /** @type {Node[]} */
    const kids = [];
    let isSound = true;
    for (let kid = raw.firstChild; kid; kid = kid.nextSibling) {
      isSound &&= !kid.type.isError;
      kids.push(...read(kid));
    }
    if (WRAPPER.test(raw.name)) return kids;
    const text = code.slice(raw.from, raw.to).trimEnd();
    const role = /** @type {Role} */ (((isSound || raw.type.isTop) && roles.get(raw.name)) || "other");
    /** @type {Node} */
    const node = { role, type: raw.name, from: raw.from, to: raw.from + text.length, text, kids };
    syntax.reshape?.(node, code);
    if (node.role === "binary" && node.kids.length > 1) return [regroup(node, code)];
    if (node.role === "unary" && /^[-+]\d+$/.test(text)) return [{ ...node, role: "number", kids: [] }];
    if (node.role === "number" && !/^\d+$/.test(text)) node.role = "other";
    if (node.role === "field") node.kids = [];
    if (node.role === "member" && text.endsWith("]")) node.role = "index";
    if (node.role === "member") node.kids[node.kids.length - 1].role = "field";
    if (node.role === "if" || node.role === "loop") shapeBranches(node, syntax, code);
    return [node];
  }
  return read(syntax.parse(code))[0];
}

/**
 * @param {Source} given With `\n` for its line ends.
 * @param {Syntax} syntax
 * @returns {Parsed}
 */
export function parse({ language, source }, syntax) {
  const comment = syntax.hasBraces ? SLASH_COMMENT : HASH_COMMENT;
  const code = source.replace(comment, (all, string) => string ?? blank(all));
  const root = readTree(code, syntax);
  const nodes = descend(root);
  for (const node of nodes) for (const kid of node.kids) kid.parent = node;
  markRecursion(nodes);
  const functions = new Set(nodes.filter(({ role }) => role === "function").map(functionName));
  return { language, syntax, source, code, root, nodes, variables: readVariables(nodes, syntax), functions };
}
