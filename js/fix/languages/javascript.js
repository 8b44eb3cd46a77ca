// JavaScript's syntax. The program becomes a function, which the harness calls for each trial.

import { parser } from "@lezer/javascript";
import { asScript } from "../../languages/script.js";
import { replacing } from "../edits/edit.js";
import { ancestry, baseOf, closest, isPlace, spanning } from "../nodes.js";
import { isScalar } from "../variables.js";
import harness from "./support/trials.cjs";

/** @import { Edit, Node, Parsed, Syntax } from "../types.js" */

const SHALLOW =
  /^\[\.\.\.([\w.[\]]+)\]$|^([\w.[\]]+)\.(?:slice\(0?\)|concat\(\)|map\(.*\))$|^Array\.from\(([\w.[\]]+)\)$|^\{\s*\.\.\.([\w.[\]]+)\s*\}$/s;

/**
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
function* ownEdits({ nodes }) {
  for (const node of nodes.filter(({ role }) => role === "call")) {
    // Rows that are all one array.
    const [, length, row] =
      /^(?:new )?Array\(([^()]+)\)\.fill\(((?:\[|(?:new )?Array\().*)\)$/s.exec(node.text) ?? [];
    if (row) yield replacing("copy", 0.5, node, `Array.from({ length: ${length} }, () => ${row})`);
    if (node.text.endsWith(".sort()"))
      yield replacing("operator", 1, node, `${node.text.slice(0, -1)}(a, b) => a - b)`);
  }
}

/** @type {Syntax} */
export const javascript = {
  parse: (code) => parser.parse(code).topNode,
  roles: {
    block: "Script Block SwitchBody",
    function: "FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration",
    if: "IfStatement",
    loop: "ForStatement WhileStatement DoStatement",
    jump: "BreakStatement ContinueStatement ReturnStatement",
    declaration: "VariableDeclaration",
    simple: "ExpressionStatement",
    binary: "BinaryExpression AssignmentExpression ConditionalExpression",
    unary: "UnaryExpression",
    step: "PostfixExpression",
    call: "CallExpression",
    arguments: "ArgList",
    member: "MemberExpression",
    name: "VariableName VariableDefinition",
    number: "Number",
    boolean: "BooleanLiteral",
    list: "ArrayExpression ArrayPattern",
    brackets: "ParenthesizedExpression",
  },

  reshape(node, code) {
    if (node.role === "unary" && /^(\+\+|--)/.test(node.text)) node.role = "step";
    if (node.role !== "declaration") return;
    /** @type {Node[]} */
    const declarators = [];
    for (const kid of node.kids) {
      const last = declarators.at(-1);
      if (!last || !code.slice(last.to, kid.from).includes("=")) declarators.push(kid);
      else declarators.splice(-1, 1, { ...spanning("assign", [last, kid], code), operator: "=" });
    }
    node.kids = declarators;
  },

  define(name) {
    if (name.type !== "VariableDefinition" || name.parent?.role === "function") return undefined;
    if (name.parent?.role === "assign" && name.parent.kids[1].role === "function") return undefined;
    const isHoisted = closest(name, "declaration", "function", "loop")?.text.startsWith("var");
    const scope = isHoisted ? closest(name, "function") : closest(name, "block", "function", "loop");
    return { scope: scope ?? /** @type {Node} */ (ancestry(name).at(-1)), type: "" };
  },

  hasBraces: true,
  words: { and: "&&", or: "||", not: "!", true: "true", false: "false" },
  pairedCalls: [
    ["pop", "shift"],
    ["push", "unshift"],
  ],
  declare: (name, value) => `let ${name} = ${value};`,
  keepBest: (best, value) => `${best} = Math.max(${best}, ${value});`,

  copies(value, { variables }) {
    const name = isPlace(value) && baseOf(value)?.name;
    const isTable = variables.some((it) => it.name === name && !isScalar(it));
    const text = SHALLOW.exec(value.text)?.slice(1).find(Boolean) ?? (isTable && value.text);
    return text
      ? [{ text: `${text}.map((row) => [...row])` }, { text: `JSON.parse(JSON.stringify(${text}))` }]
      : [];
  },

  backUp: ({ name }, saved) => ({
    save: { text: `const ${saved} = JSON.parse(JSON.stringify(${name}));` },
    restore: [`${name} = ${saved};`, `Object.assign(${name}, ${saved});`],
  }),

  ownEdits,
  harness: (text) =>
    `${harness}\nasync function tsProgram(require, process, console) {{\n${asScript(text)}\n}}\n`,
  switches: { on: "tsOn", step: "tsStep()" },
};
