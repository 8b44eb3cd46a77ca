// Java's syntax. All trials share one virtual machine, so static fields get their first values again for each.

import { parser } from "@lezer/java";
import { ancestry, argumentsOf, baseOf, descend, isCallOf, isPlace, nameOf } from "../nodes.js";
import { freshName } from "../variables.js";
import harness from "./support/TilesharkTrials.java";

/** @import { Node, Parsed, Phrase, Syntax } from "../types.js" */

const PRIMITIVE = /^(int|long|short|byte|char|boolean|double|float|Integer|Long|Boolean|String|var)$/;
const MAIN = /\bstatic\b[\w\s]*\bvoid\s+main\s*\(/;

/** @param {Node} declaration */
const typeOf = (declaration) =>
  (declaration.kids.find(({ type }) => type !== "Modifiers")?.text ?? "").replace(/\s/g, "");

/** @param {Node} node */
const isStatic = (node) => /\bstatic\b/.test(node.kids[0]?.type === "Modifiers" ? node.kids[0].text : "");

/** @param {Node} node The names of the classes around it, from the outside. */
const classesOf = (node) =>
  ancestry(node)
    .filter(({ type }) => type === "ClassDeclaration")
    .map(({ kids }) => kids.find(({ type }) => type === "Definition")?.text)
    .reverse();

/** @type {(node: Node, program: Parsed) => boolean} A `case` needs its constant, and that needs no reset. */
const isConstant = (node, { code }) =>
  node.type === "FieldDeclaration" &&
  /\bfinal\b/.test(node.text) &&
  descend(node).some(
    ({ type, text }) => type === "Definition" && new RegExp(`case\\s+${text}\\b`).test(code),
  );

/** @type {(node: Node, program: Parsed) => boolean} */
const isReset = (node, program) =>
  node.parent?.parent?.type === "ClassDeclaration" &&
  (node.type === "StaticInitializer" ||
    (node.type === "FieldDeclaration" && isStatic(node) && !isConstant(node, program)));

/** @type {(node: Node, text: string, program: Parsed) => string} */
function rewrite(node, text, program) {
  const { type, parent } = node;
  // Once its assignment can be switched off, a local needs a value from the start.
  const needsValue = parent?.type === "LocalVariableDeclaration" || (parent && isReset(parent, program));
  if (type === "VariableDeclarator" && node.role !== "assign" && needsValue) {
    const own = node.kids.length > 1 ? "[]" : typeOf(/** @type {Node} */ (parent));
    return `${text} = ${own === "boolean" ? "false" : /^[a-z]+$/.test(own) ? "0" : "null"}`;
  }
  if (isReset(node, program)) {
    const head = `static void reset${node.from}() throws Throwable`;
    if (type === "StaticInitializer") return text.replace("static", head);
    const declarators = node.kids.filter((kid) => kid.type === "VariableDeclarator");
    const fields = declarators.map((it) => it.text.replace(/\s*=.*/s, ""));
    const copies = declarators.map(
      ({ kids: [name] }) => `${classesOf(node).at(-1)}.${name.text} = ${name.text};`,
    );
    return `static ${typeOf(node)} ${fields}; ${head} { ${text.slice(node.kids[0].text.length)} ${copies.join(" ")} }`;
  }
  if (type !== "MethodDeclaration" || nameOf(node) !== "main" || !MAIN.test(text)) return text;
  const resets = program.nodes
    .filter((it) => isReset(it, program))
    .map((it) => `${classesOf(it).join(".")}.reset${it.from}();`);
  const run = `new TilesharkTrials.Run() { public void run() throws Throwable { ${resets.join(" ")} ownMain(given); } }`;
  return `public static void main(String[] given) throws Exception { TilesharkTrials.serve(${run}); } ${text.replace(/\bmain\b/, "ownMain")}`;
}

/**
 * A deep copy of a value of this type, as one expression.
 * @param {Parsed} program
 * @param {string} text
 * @param {string} type
 * @returns {string | undefined}
 */
function deepCopy(program, text, type, depth = 0) {
  const [, item, list] = /^(?:(.+)\[\]|\w*List<(.+)>)$/.exec(type) ?? [];
  const name = freshName(program, ["item", "cell", "part"][depth] ?? "it");
  if (item && PRIMITIVE.test(item)) return `${text}.clone()`;
  if (list && PRIMITIVE.test(list)) return `new ArrayList<>(${text})`;
  if (item || list) {
    const each = deepCopy(program, name, item ?? list, depth + 1);
    const mapped = `.map(${name} -> ${name} == null ? null : ${each})`;
    if (!each) return undefined;
    if (item === "int[]") return `Arrays.stream(${text}).map(int[]::clone).toArray(${type}::new)`;
    return item
      ? `Arrays.stream(${text})${mapped}.toArray(${type}::new)`
      : `new ArrayList<>(${text}.stream()${mapped}.collect(java.util.stream.Collectors.toList()))`;
  }
  // The constructor that takes the most, with each parameter from the field that it is put in.
  const [maker] = program.nodes
    .filter((node) => node.type === "ConstructorDeclaration" && nameOf(node) === type)
    .map((node) => ({ body: node.text, parameters: node.variables ?? [] }))
    .sort((a, b) => b.parameters.length - a.parameters.length);
  const fields = maker?.parameters.map(
    ({ name }) => new RegExp(`(\\w+)\\s*=\\s*${name}\\s*;`).exec(maker.body)?.[1],
  );
  return fields?.length && fields.every(Boolean)
    ? `new ${type}(${fields.map((field) => `${text}.${field}`).join(", ")})`
    : undefined;
}

/** @type {(program: Parsed, text: string) => Phrase} */
function withImport({ code }, text) {
  const missing = ["Arrays", "ArrayList"].find(
    (name) =>
      new RegExp(`\\b${name}\\b`).test(text) &&
      !new RegExp(`import\\s+java\\.util\\.(\\*|${name})`).test(code),
  );
  return { text, needs: missing && `import java.util.${missing};` };
}

/** @type {Syntax} */
export const java = {
  parse: (code) => parser.parse(code).topNode,
  roles: {
    block: "Block ConstructorBody SwitchBlock",
    function: "MethodDeclaration ConstructorDeclaration",
    if: "IfStatement",
    loop: "ForStatement EnhancedForStatement WhileStatement DoStatement",
    jump: "BreakStatement ContinueStatement ReturnStatement",
    declaration: "LocalVariableDeclaration FieldDeclaration",
    simple: "ExpressionStatement",
    binary: "BinaryExpression AssignmentExpression TernaryExpression",
    unary: "UnaryExpression",
    step: "UpdateExpression",
    call: "MethodInvocation",
    arguments: "ArgumentList",
    member: "FieldAccess ArrayAccess",
    name: "Identifier Definition",
    field: "MethodName",
    number: "IntegerLiteral",
    boolean: "BooleanLiteral",
    list: "ArrayInitializer",
    brackets: "ParenthesizedExpression",
  },

  reshape(node) {
    if (node.type !== "VariableDeclarator" || !node.text.includes("=")) return;
    Object.assign(node, { role: "assign", operator: "=", kids: [node.kids[0], node.kids.at(-1)] });
  },

  define(name) {
    const parent = /** @type {Node} */ (name.parent);
    if (name.type !== "Definition" || /^(Class|Method|Constructor|Interface|Enum)/.test(parent.type))
      return undefined;
    const owner = parent.type === "VariableDeclarator" ? /** @type {Node} */ (parent.parent) : parent;
    const brackets = /^[\s[\]]*/.exec(parent.text.slice(name.to - parent.from))?.[0].replace(/\s/g, "");
    const scope =
      owner.role === "declaration"
        ? owner.parent
        : owner.type === "FormalParameter"
          ? owner.parent?.parent
          : owner;
    return scope && { scope, type: typeOf(owner) + brackets };
  },

  hasBraces: true,
  words: { and: "&&", or: "||", not: "!", true: "true", false: "false" },
  pairedCalls: ["poll", "peek", "add"].map((verb) => [`${verb}First`, `${verb}Last`]),
  declare: (name, value) => `int ${name} = ${value};`,
  keepBest: (best, value) => `${best} = Math.max(${best}, ${value});`,

  copies(value, program) {
    const isClone = isCallOf(value, "clone");
    const isShallow = /^(Arrays\.copyOf|new \w+List<\w*>)\(/.test(value.text);
    const place = isClone ? value.kids[0] : isShallow ? argumentsOf(value)[0] : value;
    const variable =
      place && (place !== value || isPlace(value)) && !place.text.includes(".") ? baseOf(place) : undefined;
    if (!variable) return [];
    const depth = ancestry(descend(place).find((it) => it.variable)).indexOf(place);
    const text = deepCopy(program, place.text, variable.type.slice(0, variable.type.length - 2 * depth));
    const mayBeNull = depth > 0 && text?.startsWith("new ");
    return (text ? [text, ...(mayBeNull ? [`${place.text} == null ? null : ${text}`] : [])] : []).map((it) =>
      withImport(program, it),
    );
  },

  backUp({ name, type }, saved, program) {
    const text = deepCopy(program, name, type);
    if (!text) return undefined;
    const inPlace = type.endsWith("]") ? [`System.arraycopy(${saved}, 0, ${name}, 0, ${saved}.length);`] : [];
    return {
      save: withImport(program, `${type} ${saved} = ${text};`),
      restore: [`${name} = ${saved};`, ...inPlace],
    };
  },

  harness(text) {
    const imports = "import java.util.Arrays; import java.util.ArrayList;";
    const own = text
      .replace(/^(\s*package\b.*?;)?/, `$& ${imports}`)
      .replace(/\bSystem\s*\.\s*exit\b/g, "TilesharkTrials.exit");
    return `${own}\n${harness}`;
  },
  switches: { on: "TilesharkTrials.on", step: "TilesharkTrials.step()", isConstant, rewrite },
};
