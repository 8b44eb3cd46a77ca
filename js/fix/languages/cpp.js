// The syntax of C and C++.

import { parse } from "../../languages/record/cpp-parse.js";
import { blank } from "../../languages/text.js";
import { instead, recurs, replacing } from "../edits/edit.js";
import { ancestry, closest, spanning } from "../nodes.js";
import harness from "./support/trials.hpp";

/** @import { Edit, Node, Parsed, Syntax, Variable } from "../types.js" */

const DECLARES =
  /^(Declaration|ParameterDeclaration|OptionalParameterDeclaration|FieldDeclaration|ForRangeLoop)$/;
/** The name of a macro with arguments, and the first word of its body. */
const CALLED_MACRO = /^[ \t]*#\s*define\s+(\w+)\(.*?\)[\s\\]*(\w+)/gm;
const STATEMENT_MACRO = /^[ \t]*#\s*define\s+(\w+)[ \t].*;[ \t]*$/gm;
const NUMBER_MACRO = /^([ \t]*#\s*define\s+\w+[ \t]+)(\d+)[ \t]*$/gm;

/** Thousands of variants take long to optimise, and each runs only once or twice. */
const UNOPTIMISED = `#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif
`;

const ALWAYS = "algorithm cassert cctype climits cmath cstdint iostream numeric string tuple".split(" ");
/** Each is included if the source has its word. */
const ON_DEMAND = {
  array: "array",
  bitset: "bitset",
  chrono: "chrono",
  ctime: "time|clock",
  deque: "deque",
  fstream: "fstream",
  functional: "function|greater|less",
  iomanip: "setw",
  list: "list",
  map: "map\\s*<",
  memory: "_ptr",
  optional: "optional",
  queue: "queue",
  set: "set\\s*<",
  sstream: "stringstream",
  stack: "stack",
  unordered_map: "unordered_map",
  unordered_set: "unordered_set",
  vector: "vector",
};

/** @param {string} text All of the library takes longer to read than all the edits. */
function withFewHeaders(text) {
  const wanted = Object.entries(ON_DEMAND).flatMap(([header, word]) =>
    new RegExp(word).test(text) ? header : [],
  );
  return text.replace(
    /#\s*include\s*<bits\/stdc\+\+\.h>/,
    [...ALWAYS, ...wanted].map((header) => `#include <${header}>`).join("\n"),
  );
}

/** @param {Variable} variable The whole of `a[4][4]` in its declaration. */
const declaratorOf = ({ definition }) =>
  ancestry(definition).findLast((node) => node.type === "ArrayDeclarator" && node.from === definition.from) ??
  definition;

/**
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
function* ownEdits({ nodes, language }) {
  // Arrays of one size grow together.
  const sizes = nodes.filter(({ role, parent }) => role === "number" && parent?.type === "ArrayDeclarator");
  for (const size of new Set(sizes.map(({ text }) => Number(text)))) {
    const own = sizes.filter(({ text }) => Number(text) === size);
    const larger = size > 9 && size < 16 ? 20 : size + 1;
    yield {
      kind: "number",
      cost: [16, 20].includes(size) || larger === 20 ? 2.5 : 4.5,
      changes: own.map((node) => instead(node, `${larger}`)),
    };
  }
  for (const node of language === "cpp" ? nodes : []) {
    const { type, parent, variable } = node;
    if (
      type === "ReferenceDeclarator" &&
      !parent?.text.startsWith("const") &&
      (closest(node, "block") || recurs(closest(node, "function") ?? node))
    ) {
      const space = /\w/.test(parent?.text[node.from - parent.from - 1] ?? "") ? " " : "";
      yield replacing("copy", 1.6, node, node.text.replace(/&\s*/, space));
    }
    const isCopy =
      parent?.type === "ParameterDeclaration" ||
      parent?.type === "ForRangeLoop" ||
      (parent?.role === "assign" && /^(index|member)$/.test(parent.kids[1].role));
    if (variable?.definition === node && isCopy && !variable.type.endsWith("]")) {
      const isChanged = variable.uses.some(
        (use) => use !== node && closest(use, "assign", "step")?.kids[0].from === use.from,
      );
      const cost = variable.rank > 0 || variable.hasFields ? 1.8 : 3.4;
      if (isChanged || variable.rank > 0) yield replacing("in-place", cost, node, `&${node.text}`);
    }
  }
}

/**
 * Overwrites the uses of macros that the parser would trip on. All positions hold.
 * @param {string} code
 */
function withoutMacros(code) {
  let text = code;
  const loops = new Set(["for"]);
  for (const [, name, firstWord] of code.matchAll(CALLED_MACRO)) {
    if (!loops.has(firstWord) || name.length < 2) continue;
    loops.add(name);
    // `rep(i, n)` is read as `if (i, n)`, which has the same shape.
    text = text.replace(new RegExp(`\\b${name}(?=\\s*\\()`, "g"), "if".padEnd(name.length));
  }
  // Such as `FAST_IO`, which needs no semicolon after it.
  for (const [, name] of code.matchAll(STATEMENT_MACRO))
    text = text.replace(new RegExp(`^[ \\t]*${name}[ \\t]*$`, "gm"), blank);
  return text;
}

/** @type {Syntax} */
export const cpp = {
  parse: (code) => parse(withoutMacros(code)),
  roles: {
    block: "CompoundStatement",
    function: "FunctionDefinition LambdaExpression",
    if: "IfStatement",
    loop: "ForStatement ForRangeLoop WhileStatement DoStatement",
    jump: "BreakStatement ContinueStatement ReturnStatement",
    declaration: "Declaration",
    simple: "ExpressionStatement",
    binary: "BinaryExpression AssignmentExpression ConditionalExpression",
    unary: "UnaryExpression",
    step: "UpdateExpression",
    call: "CallExpression",
    arguments: "ArgumentList",
    member: "FieldExpression SubscriptExpression",
    name: "Identifier FieldIdentifier",
    number: "Number",
    boolean: "True False",
    list: "InitializerList",
    brackets: "ParenthesizedExpression ConditionClause",
  },

  reshape(node, code) {
    const { type, kids, text } = node;
    if (type === "InitDeclarator" && kids.length === 2 && code.slice(kids[0].to, kids[1].from).includes("="))
      Object.assign(node, { role: "assign", operator: "=" });
    if (node.role === "if" && !/^if\b/.test(text) && kids.length === 2) node.role = "loop";
    if (type !== "Program") return;
    for (const { index, 1: head, 2: digits } of code.matchAll(NUMBER_MACRO)) {
      const from = index + head.length;
      /** @type {Node} */
      const number = {
        role: "number",
        type: "Macro",
        from,
        to: from + digits.length,
        text: digits,
        kids: [],
      };
      if (!kids.some((kid) => kid.from < from && from < kid.to)) kids.push(spanning("other", [number], code));
    }
    kids.sort((a, b) => a.from - b.from);
  },

  define(name) {
    const loop = closest(name, "loop");
    if (loop?.type === "IfStatement" && loop.kids[0].from + 1 === name.from)
      return { scope: loop, type: "int" };
    const path = ancestry(name);
    const at = path.findIndex((node, i) => i > 0 && !node.type.endsWith("Declarator"));
    const [owner, declarators] = [path[at], path.slice(1, at)];
    const isName = declarators.every(
      (node, i) =>
        node.type !== "FunctionDeclarator" &&
        (node.kids[0] === path[i] || node.type.startsWith("Structured")),
    );
    const isValue = owner.text
      .slice(0, name.from - owner.from)
      .match(owner.type === "ForRangeLoop" ? /[^:]:[^:]*$/ : /^$/);
    if (!DECLARES.test(owner.type) || !isName || isValue) return undefined;
    const base = owner.text.slice(
      0,
      (owner.kids.find((kid) => /Declarator$|^(Field)?Identifier$/.test(kid.type)) ?? name).from - owner.from,
    );
    const type =
      base.replace(/^for\s*\(|\b(const|static|struct)\b|\{.*\}|\s/gs, "") +
      "[]".repeat(declarators.filter((it) => /^(Array|Pointer)/.test(it.type)).length);
    const isParameter = owner.type.includes("Parameter");
    const scope = isParameter
      ? closest(owner, "function", "declaration")
      : owner.role === "loop"
        ? owner
        : owner.parent;
    return scope && { scope, type };
  },

  hasBraces: true,
  words: { and: "&&", or: "||", not: "!", true: "true", false: "false" },
  pairedCalls: [["front", "back"]],
  declare: (name, value) => `int ${name} = ${value};`,
  keepBest: (best, value) =>
    /\(/.test(value) ? `${best} = max(${best}, ${value});` : `if (${best} < ${value}) ${best} = ${value};`,
  copies: () => [],

  backUp(table, saved, { code, language }) {
    const { name, type } = table;
    const declarator = declaratorOf(table);
    if (!type.endsWith("]"))
      return { save: { text: `${type} ${saved} = ${name};` }, restore: [`${name} = ${saved};`] };
    if (
      declarator === table.definition ||
      /\[\s*\]/.test(declarator.text) ||
      (/</.test(type) && !type.startsWith("pair"))
    )
      return undefined;
    const text = `${type.replace(/\[.*/, "")} ${declarator.text.replace(name, saved)};\nmemcpy(${saved}, ${name}, sizeof(${saved}));`;
    const header = language === "c" ? "string.h" : "cstring";
    const needs = /<(cstring|string\.h|memory\.h|bits\/stdc\+\+\.h)>/.test(code)
      ? undefined
      : `#include <${header}>`;
    return { save: { text, needs }, restore: [`memcpy(${name}, ${saved}, sizeof(${saved}));`] };
  },

  ownEdits,
  harness: (text, _, checked) =>
    `#define TS_CHECKED ${Number(checked)}\n${checked ? "" : UNOPTIMISED}${harness}\n${withFewHeaders(text)}\n`,
  switches: {
    on: "ts_on",
    step: "ts_step()",
    isConstant(declaration, { language, variables }) {
      if (
        /\b(static|constexpr)\b/.test(declaration.text) ||
        (language === "c" && !closest(declaration, "function"))
      )
        return true;
      const own = variables.filter(({ definition }) => closest(definition, "declaration") === declaration);
      const isSize = (/** @type {Node} */ use) =>
        use.variable?.definition !== use &&
        (!closest(use, "block") || ancestry(use).some(({ type }) => type === "ArrayDeclarator"));
      return (
        /\bconst\b/.test(declaration.text) && own.some(({ rank, uses }) => rank === 0 && uses.some(isSize))
      );
    },
  },
};
