// Edits to operators and conditions.

import { baseOf, calleeOf, closest, descend, earlier, isPlace, isStatement, textOf } from "../nodes.js";
import { isNumeric } from "../variables.js";
import { fits, freeVariables, inSameFunction, instead, replacing } from "./edit.js";
import { isBound, isComparison, turned } from "./numbers.js";

/** @import { Edit, Node, Parsed } from "../types.js" */

/** @type {Record<string, Record<string, number>>} What may have been meant, and its cost. */
const RIVALS = {
  "<": { "<=": 1.5, ">": 3.2, "!=": 4.5 },
  "<=": { "<": 1.5, ">=": 3.2 },
  ">": { ">=": 1.5, "==": 1.4, "<": 3.2, "!=": 3 },
  ">=": { ">": 1.5, "<=": 3.2, "==": 3.5 },
  "==": { "!=": 3, ">=": 3, "<=": 3, ">": 4, "<": 4 },
  "!=": { "==": 3, ">": 2.8, "<": 4, ">=": 3.5 },
  "===": { "!==": 3, ">=": 3, "<=": 3, ">": 4 },
  "!==": { "===": 3, ">": 2.8, ">=": 3.5 },
  "+": { "-": 2.8, "*": 4.5 },
  "-": { "+": 2.8 },
  "*": { "+": 4 },
  "**": { "*": 2.5 },
  "%": { "/": 4.5 },
  "/": { "%": 4 },
  "//": { "%": 4 },
  "<<": { ">>": 4 },
  ">>": { "<<": 4 },
  "&&": { "||": 2.4 },
  "||": { "&&": 2.4 },
  and: { or: 2.4 },
  or: { and: 2.4 },
  "=": { "+=": 3.6 },
  "+=": { "=": 3.2, "-=": 3, "*=": 4 },
  "-=": { "+=": 3 },
  "*=": { "+=": 3.5, "=": 4.5 },
};

/** @type {Record<string, string | undefined>} */
const OPPOSITES = {
  "==": "!=",
  "!=": "==",
  "===": "!==",
  "!==": "===",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};

/** @param {Node} node */
const isLogic = (node) => /^(&&|\|\||and|or)$/.test(`${node.operator}`);

/** @type {(node: Node, operator: string) => string} */
function withOperator({ text, from, kids: [left, right], operator: own = "" }, operator) {
  const gap = text.slice(left.to - from, right.from - from);
  return left.text + gap.replace(own, operator) + right.text;
}

/**
 * @param {Parsed} program
 * @param {Node} node
 * @returns {Iterable<Edit>}
 */
function* otherOperators({ syntax }, node) {
  const { role, operator = "", text, kids } = node;
  const isCondition = isComparison(node) || isLogic(node);
  const kind = isCondition ? (isBound(kids[1]) ? "bound" : "condition") : "operator";
  if (
    role === "binary" ||
    (role === "assign" && node.parent?.role === "simple" && (operator !== "=" || isNumeric(kids[0])))
  ) {
    for (const [rival, cost] of Object.entries(RIVALS[operator] ?? {}))
      yield replacing(kind, cost, node, withOperator(node, rival));
  }
  if (role === "binary" && isLogic(node)) {
    for (const kid of kids) yield replacing("condition", 2, node, kid.text);
  } else if (role === "binary" && /^[-+*%]$/.test(operator)) {
    const cost = kids[1].role === "number" ? (isBound(node) ? 1.4 : 2.4) : 3.6;
    yield replacing(isBound(node) ? "bound" : "operator", cost, node, kids[0].text);
    if (kids[1].role !== "number") yield replacing("operator", 3.6, node, kids[1].text);
  }
  if (role === "step" && node.parent?.role !== "loop") {
    yield replacing("operator", 3, node, turned(text));
    if (node.parent?.role !== "simple") {
      const [, before, name, after] = /^(\+\+|--)?(.*?)(\+\+|--)?$/s.exec(text) ?? [];
      yield replacing("operator", 2.6, node, `${after ?? ""}${name}${before ?? ""}`);
      yield replacing("operator", 3, node, name);
    }
  }
  if (role === "unary" && /^(!|not\b|-)/.test(text)) yield replacing("condition", 3, node, kids[0].text);
  if (role === "call") {
    const name = calleeOf(node);
    for (const pair of [["min", "max"], ...syntax.pairedCalls].filter((it) => it.includes(name)))
      yield replacing("operator", 3, node, text.replace(`${name}(`, `${pair.find((it) => it !== name)}(`));
  }
}

/**
 * The smallest conditions in a condition.
 * @param {Node} test
 * @returns {Node[]}
 */
const atomsOf = (test) =>
  isLogic(test) || test.role === "brackets" || (test.role === "unary" && !test.text.startsWith("-"))
    ? test.kids.flatMap(atomsOf)
    : [test];

/**
 * A condition with one more part: one that the program tests elsewhere, or that a cell is not empty.
 * @param {Parsed} program
 * @param {Node} test
 * @param {Node[]} atoms
 * @returns {Iterable<Edit>}
 */
function* longerConditions(program, test, atoms) {
  const { and, or, not } = program.syntax.words;
  const owner = /** @type {Node} */ (closest(test, "if", "loop"));
  const own = new Set(atomsOf(test).map(({ text }) => text));
  /** @type {(word: string, part: string, cost: number) => Edit} */
  const joined = (word, part, cost) => {
    const first = word === and && test.operator === or ? `(${test.text})` : test.text;
    return replacing("condition", cost, test, `${first} ${word} ${part}`);
  };
  // What only leaves the loop is widened; what does the work is narrowed.
  const leaves = owner.role === "if" && owner.kids[1].kids[0]?.role === "jump";
  for (const atom of atoms) {
    if (own.has(atom.text) || !fits(freeVariables([atom]), test)) continue;
    const opposite = OPPOSITES[`${atom.operator}`];
    const denied = opposite ? withOperator(atom, opposite) : atom.role === "binary" ? "" : not + atom.text;
    const cost = inSameFunction(atom, test) ? 4.6 : 5.2;
    for (const part of [atom.text, denied].filter(Boolean)) {
      yield joined(and, part, cost + (leaves ? 1 : 0));
      yield joined(or, part, cost + (leaves ? 0 : 1));
    }
  }
  const places = descend(test).filter((node) => isPlace(node) && node.role !== "name");
  for (const { text } of places.filter(isNumeric)) {
    for (const [word, part] of [
      [and, "!= 0"],
      [and, "> 0"],
      [or, "== 0"],
      [and, "!= -1"],
      [or, "== -1"],
    ])
      yield joined(word, `${text} ${part}`, part.includes("-1") ? 4.8 : 3.6);
  }
  // A table of flags, asked about the same cell.
  const flags = atoms.filter(
    (atom) => atom.role === "index" && fits(freeVariables([atom.kids[0]]).slice(0, 1), test),
  );
  for (const flag of new Set(flags.map(baseOf))) {
    for (const place of places.filter(
      (it) => it.role === "index" && baseOf(it) !== flag && baseOf(it)?.rank === flag?.rank,
    ))
      yield joined(and, not + place.text.replace(/^[^[]+/, `${flag?.name}`), 3.6);
  }
  // Half of a check that a cell is on the board.
  for (const atom of atomsOf(test).filter(({ operator }) => /^[<>]/.test(`${operator}`))) {
    const [{ text, role }] = atom.kids;
    if (role !== "name") continue;
    const isAbove = atom.operator?.startsWith(">");
    const lower = program.language === "python" ? "0 <=" : `0 <= ${text} ${and}`;
    yield replacing("condition", 4, atom, `${isAbove ? `${text} < 0 ${or}` : lower} ${atom.text}`);
  }
}

/**
 * `if` for `else if` and the reverse, and `while` for `if`.
 * @param {Parsed} program
 * @param {Node} node An `if` that is a statement of its own.
 * @returns {Iterable<Edit>}
 */
function* otherBranching(program, node) {
  const text = textOf(program, [node]);
  const { hasBraces } = program.syntax;
  if (node.kids.length <= 2) yield replacing("condition", 3.6, node, text.replace("if", "while"));
  const split = hasBraces ? /^(\}?)\s*else\s+if\b/gm : /^()elif\b/gm;
  for (const { index, 0: found, 1: brace } of text.matchAll(split)) {
    const apart = text.slice(0, index) + (brace ? "}\nif" : "if") + text.slice(index + found.length);
    yield replacing("condition", 3, node, apart);
  }
  const last = earlier(node).at(-1);
  if (last?.role === "if" && !/\belse\b(?!\s+if)/.test(last.text)) {
    const joined = `${textOf(program, [last])}\n${text.replace("if", hasBraces ? "else if" : "elif")}`;
    yield { kind: "condition", cost: 2.8, changes: [instead(node, ""), instead(last, joined)] };
  }
}

/**
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
export function* operatorEdits(program) {
  const { words } = program.syntax;
  const tests = program.nodes.filter(({ isTest, parent }) => isTest && !/^for\b/.test(`${parent?.text}`));
  const atoms = tests.flatMap(atomsOf).filter(({ role }) => role !== "boolean" && role !== "number");
  for (const node of program.nodes) {
    yield* otherOperators(program, node);
    if (node.role === "if" && node.text.startsWith("if") && isStatement(node))
      yield* otherBranching(program, node);
    if (node.role === "boolean" && !node.isTest)
      yield replacing("number", 2.8, node, node.text === words.true ? words.false : words.true);
  }
  for (const atom of atoms.filter(({ role, parent }) => role !== "binary" && parent?.role !== "unary"))
    yield replacing("condition", 3.6, atom, words.not + atom.text);
  for (const test of tests.filter(({ role }) => role !== "boolean" && role !== "number"))
    yield* longerConditions(program, test, atoms);
}
