// Python's syntax. It compiles quickly, so the harness is given each edited source whole.

import { parser } from "@lezer/python";
import { before, isAction, replacing, usable } from "../edits/edit.js";
import {
  ancestry,
  argumentsOf,
  baseOf,
  closest,
  descend,
  isCallOf,
  isPlace,
  siblings,
  spanning,
} from "../nodes.js";
import { isScalar } from "../variables.js";
import harness from "./support/trials.py";

/** @import { Edit, Node, Parsed, Phrase, Syntax } from "../types.js" */

/** The header of a function or a `for`, up to the first statement of its body. */
const HEADER = /^[ \t]*(?:def|for)\b.*:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*(?=([ \t]+))/gm;
const SHALLOW =
  /^(?:(?:copy\.)?copy|list)\((.+)\)$|^(.+)(?:\[::?\]|\.copy\(\))$|^\[\*(\w+)\]$|^\[.+ for \w+ in ([\w.]+)\]$/;

/**
 * @param {Parsed} program
 * @param {string} text
 * @returns {Phrase}
 */
function deepCopy({ code }, text) {
  if (/^from copy import (.*\bdeepcopy\b|\*)/m.test(code)) return { text: `deepcopy(${text})` };
  if (/^import .*\bcopy\b(?! as)/m.test(code)) return { text: `copy.deepcopy(${text})` };
  return { text: `deepcopy(${text})`, needs: "from copy import deepcopy" };
}

/** @type {(scope: Node, name: string) => boolean} */
const isShared = (scope, name) =>
  descend(scope).some(
    (node) =>
      node.type === "ScopeStatement" &&
      closest(node, "function") === scope &&
      node.kids.some(({ text }) => text === name),
  );

/**
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
function* ownEdits(program) {
  for (const node of program.nodes) {
    const [target, value] = node.role === "assign" && node.operator === "=" ? node.kids : [];
    const { variable } = target ?? {};
    if (variable && variable.rank > 0 && variable.definition !== target)
      yield replacing("in-place", 1.8, target, `${target.text}[:]`);
    // An assignment makes a local of what was meant to be the global.
    const first = variable?.scope.kids.at(-1)?.kids.find(isAction);
    const hides =
      variable &&
      variable.definition === target &&
      program.root.variables?.some((it) => it.name === target.text);
    if (hides && first && variable?.scope.role === "function") {
      const cost = variable.rank > 0 || variable.uses.length < 3 ? 1.6 : 3.5;
      yield { kind: "in-place", cost, changes: [before(first, `global ${target.text}`)] };
      if (variable.rank > 0) yield replacing("in-place", 2, target, `${target.text}[:]`);
    }
    if (isCallOf(node, "pop")) {
      const otherEnd = node.text.replace(/\(0?\)$/, argumentsOf(node)[0] ? "()" : "(0)");
      yield replacing("operator", 3.2, node, otherEnd);
    }
    if (
      node.role === "list" &&
      node.parent?.role === "loop" &&
      node.kids.every(({ text }, i) => text === `${i}`)
    )
      yield replacing("bound", 1.5, node, "range(4)");
    // Rows that are all one list.
    const [row, count] = node.operator === "*" ? node.kids : [];
    if (row?.role === "list" && row.kids.length === 1 && row.kids[0].text.startsWith("["))
      yield replacing("copy", 0.5, node, `[${row.kids[0].text} for _ in range(${count.text})]`);
    if (isCallOf(node, "max") && argumentsOf(node).length === 1) {
      const [only] = argumentsOf(node);
      const places = descend(closest(node, "function") ?? program.root).filter(
        (it) => isPlace(it) && (it.role === "member" || (it.variable && isScalar(it.variable))),
      );
      for (const text of new Set(["0", ...places.map((it) => it.text)]))
        yield replacing("empty", text === "0" ? 2.5 : 3.5, only, `${only.text}, default=${text}`);
      // The largest row is not the row with the largest tile.
      if (isCallOf(only, "max") && argumentsOf(only).length === 1)
        yield replacing("operator", 0.5, only, `map(max, ${argumentsOf(only)[0].text})`);
    }
    if (value?.text === "0" && !closest(node, "function", "loop")) {
      for (const table of usable(node).values())
        if (table.definition.parent?.text.includes("["))
          yield replacing("keep-best", 3, value, `max(map(max, ${table.name}))`);
    }
    // A global that should be each call's own.
    const names = node.type === "ScopeStatement" ? node.kids : [];
    for (const name of names) {
      const rest = names.filter((it) => it !== name).map(({ text }) => text);
      yield replacing("local", 2.4, node, rest.length > 0 ? `global ${rest.join(", ")}` : "");
    }
  }
}

/** @type {Syntax} */
export const python = {
  // The grammar lets `not` take all that follows it, and a minus only what it should.
  parse: (code) => parser.parse(code.replace(/(?<!\bis\s+)\bnot\b(?!\s+in\b)/g, "-  ")).topNode,
  roles: {
    block: "Script Body",
    function: "FunctionDefinition",
    if: "IfStatement",
    loop: "ForStatement WhileStatement",
    jump: "BreakStatement ContinueStatement ReturnStatement",
    simple: "ExpressionStatement AssignStatement UpdateStatement DeleteStatement",
    binary: "BinaryExpression",
    unary: "UnaryExpression",
    call: "CallExpression",
    arguments: "ArgList",
    member: "MemberExpression",
    name: "VariableName",
    number: "Number",
    boolean: "Boolean",
    list: "ArrayExpression TupleExpression DictionaryExpression",
    brackets: "ParenthesizedExpression",
  },

  reshape(node, code) {
    if (!/^(Assign|Update)Statement$/.test(node.type) || node.role !== "simple") return;
    const gaps = node.kids.slice(1).map((kid, i) => code.slice(node.kids[i].to, kid.from).trim());
    const at = gaps.findIndex((gap) => gap.endsWith("="));
    if (at < 0 || gaps.findLastIndex((gap) => gap.endsWith("=")) !== at || node.kids[1].type === "TypeDef")
      return;
    const sides = [node.kids.slice(0, at + 1), node.kids.slice(at + 1)];
    const kids = sides.map((side) => (side.length > 1 ? spanning("list", side, code) : side[0]));
    node.kids = [{ ...spanning("assign", kids, code), operator: gaps[at] }];
  },

  define(name) {
    const [, ...above] = ancestry(name);
    const owner = /** @type {Node} */ (above.find(({ role }) => role !== "list" && role !== "brackets"));
    const head = owner.text.slice(0, name.from - owner.from);
    const isLoopName = /\bfor\b(?!.*\bin\b)/s.test(head.slice(Math.max(0, head.lastIndexOf("for "))));
    if (isLoopName && owner.role !== "loop" && owner.role !== "block") return { scope: owner, type: "" };
    const isTarget = owner.operator === "=" && name.to <= owner.kids[0].to;
    const isChained = owner.type === "AssignStatement" && siblings(name).at(-1) !== name;
    const isParameter = owner.type === "ParamList" && !head.trimEnd().endsWith("=");
    if (!isTarget && !isChained && !isParameter && !(isLoopName && owner.role === "loop")) return undefined;
    const [root, scope] = [/** @type {Node} */ (above.at(-1)), closest(name, "function")];
    if (!scope || !isShared(scope, name.text)) return { scope: scope ?? root, type: "" };
    const outer = closest(scope.parent, "function");
    return outer && scope.text.includes("nonlocal") ? undefined : { scope: root, type: "" };
  },

  hasBraces: false,
  words: { and: "and", or: "or", not: "not ", true: "True", false: "False" },
  pairedCalls: [
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["any", "all"],
  ],
  declare: (name, value) => `${name} = ${value}`,
  keepBest: (best, value) => `${best} = max(${best}, ${value})`,

  copies(value, program) {
    const shallow = SHALLOW.exec(value.text)?.slice(1).find(Boolean);
    if (shallow) return /\b(input|range|map|zip)\b/.test(shallow) ? [] : [deepCopy(program, shallow)];
    const variable = isPlace(value) ? baseOf(value) : undefined;
    // A table that is only handed on is never seen with an index.
    const isTable = variable && program.variables.some((it) => it.name === variable.name && !isScalar(it));
    const isHandedOn = variable?.uses.every(
      ({ parent }) => parent?.role !== "binary" && (parent?.role !== "index" || isTable),
    );
    return isTable || isHandedOn ? [deepCopy(program, value.text)] : [];
  },

  backUp({ name }, saved, program) {
    const { text, needs } = deepCopy(program, name);
    return {
      save: { text: `${saved} = ${text}`, needs },
      restore: [`${name}[:] = ${saved}`, `${name} = ${saved}`],
    };
  },

  ownEdits,
  harness: () => harness,
  counted: (source) =>
    source.replace(HEADER, "$&$1_step()\n").replace(/^([ \t]*while)\b/gm, "$1 _step() and "),
};
