// The recorder for C++. It adds calls to support/recorder.hpp, on the lines that are there:
//
//     if (a[i] == 0) continue;     tileshark_step(7,0);if (a[i] == 0) {…tileshark_sight("branch",7);continue;}
//     Board b;                     tileshark_step(8,0);Board b{};tileshark_local(8,"b",b);

import { declaredIn, fieldsIn, ownerOf, parametersIn, variablesIn } from "./cpp-declarations.js";
import { parse, preprocess } from "./cpp-parse.js";
import memory from "./support/memory.hpp";
import recorder from "./support/recorder.hpp";
import values from "./support/values.hpp";
import { children, descendants, namesIn, normalize, Source } from "./syntax.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Declared } from "./cpp-declarations.js" */

/**
 * What a statement needs to know of the code around it.
 * @typedef {object} Place
 * @property {Declared[]} variables Those in scope, which a lambda may capture.
 * @property {string} nextTurn The step that leads back to the head of the innermost loop.
 * @property {boolean} mayJump Whether a jump may cross a declaration, which can then have no value.
 * @property {{ isReference: boolean, isPointer: boolean, type: string }} result The function's.
 */

// The page's compiler adds checks of its own, which are for the learner's code.
const SUPPORT = `#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("undefined", "coverage"))), apply_to = function)
#endif
${memory}${values}${recorder}
#ifdef __clang__
#pragma clang attribute pop
#endif
`;

const ALLOCATORS = ["malloc", "calloc", "realloc", "free"];
const STRUCT = /^(?:Struct|Class)Specifier$/;
const LOOP = /^(?:For|While|Do)Statement$|^ForRangeLoop$/;
const WRITES =
  /^(?:Assignment|Update|Call|New|Delete)Expression$|^(?:Argument|Parameter)List$|^UpdateOp$|^⚠$/;
const PRINTS = /^(?:std\s*::\s*)?(?:cout\b|(?:printf|puts|putchar)\s*\(|fprintf\s*\(\s*stdout)/;
const MOST_DIMENSIONS = 4;

/** @param {SyntaxNode} node */
const isStatement = (node) => node.type.is("Statement");

/**
 * A template cannot take `int a[n][n]`, so an array is passed as its first element and its sizes.
 * @param {string} expression
 * @param {number} dimensions
 */
function elementAndSizes(expression, dimensions) {
  const depth = Math.min(dimensions, MOST_DIMENSIONS);
  const sizes = Array.from({ length: depth }, (_, i) => `,sizeof ${expression}${"[0]".repeat(i)}`);
  return expression + "[0]".repeat(depth) + sizes.join("");
}

/**
 * The name as the program wrote it, in quotes.
 * @param {string} name
 */
const quoted = (name) => `"${name.replace("tileshark_", "")}"`;

/**
 * @param {number} line
 * @param {Pick<Declared, "name" | "dimensions">} variable
 */
const watchLocal = (line, { name, dimensions }, expression = name) =>
  `tileshark_local(${line},${quoted(name)},${elementAndSizes(expression, dimensions)});`;

class Instrumenter {
  /**
   * @param {string} code
   * @param {string} missingReturn
   */
  constructor(code, missingReturn) {
    this.missingReturn = missingReturn;
    this.source = new Source(code);
    this.tree = parse(code);
    const nodes = descendants(this.tree);
    const definitions = nodes.filter(({ name }) => name === "FunctionDefinition");
    this.functions = new Set(
      definitions.flatMap((node) => declaredIn(this.source, node)).map(({ name }) => name),
    );
    this.structs = nodes.filter((node) => STRUCT.test(node.name) && node.getChild("FieldDeclarationList"));
  }

  /**
   * The top level, or a namespace.
   * @param {SyntaxNode} parent
   */
  topLevel(parent) {
    const { source } = this;
    for (const node of children(parent)) {
      if (node.name === "NamespaceDefinition" && node.lastChild) this.topLevel(node.lastChild);
      else this.definitionsIn(node, []);
      if (node.name !== "Declaration" || !source.text(node).endsWith(";")) continue;
      for (const { name, node: declarator } of variablesIn(source, node, this.functions)) {
        // `::` tells the program's `map` or `count` from the one in std.
        const values = `${source.line(node)},${quoted(name)},${parent.type.isTop ? "::" : ""}${name}`;
        source.add(node.to, `static tileshark_Global tileshark_global${declarator.from}(${values});`);
      }
    }
  }

  /**
   * Finds the functions, lambdas and structs in a declaration or an expression.
   * @param {SyntaxNode} node
   * @param {Declared[]} variables
   */
  definitionsIn(node, variables) {
    if (node.name === "FunctionDefinition") return this.function(node);
    if (node.name === "LambdaExpression") return this.lambda(node, variables);
    for (const child of children(node)) this.definitionsIn(child, variables);
    const body = STRUCT.test(node.name) && node.getChild("FieldDeclarationList");
    if (!body) return;
    const bases = children(node.getChild("BaseClassClause"))
      .filter(({ name }) => /Type/.test(name))
      .map((base) => `(const ${this.source.text(base)}&)*this`);
    const fields = [...bases, ...fieldsIn(this.source, body).map(({ name }) => name)];
    const reads = fields.map((field) => `tileshark_reader.tileshark_field(${field});`).join("");
    this.source.add(
      body.to - 1,
      `public:void tileshark_fields(tileshark::Reader&tileshark_reader)const{${reads}}`,
    );
  }

  /** @param {SyntaxNode} node */
  function(node) {
    const { source } = this;
    const [head] = declaredIn(source, node);
    const body = node.getChild("CompoundStatement");
    if (!head || !body || head.name.includes("~") || node.getChild("constexpr")) return;
    const line = source.line(head.node);
    const name = head.name.replace(/.*::/, "");
    const parameters = parametersIn(source, head.parameters);
    const owner = ownerOf(source, node, head.name, this.structs);
    const fields = owner?.lastChild ? fieldsIn(source, owner.lastChild) : [];
    const isConstructor = source.text(owner?.getChild("TypeIdentifier")) === name;

    let entry = isConstructor ? this.clearUnset(node, name, fields) : "";
    entry += `tileshark_Call tileshark_call(${line},${quoted(name)},${+(head.name === "main")});`;
    entry += parameters.map((parameter) => watchLocal(line, parameter)).join("");
    for (const field of fields.filter(({ node }) => node.nextSibling?.name !== "BitfieldClause")) {
      const isHidden = parameters.some((parameter) => parameter.name === field.name);
      const expression = `this->${field.name}`;
      entry += watchLocal(line, { name: isHidden ? expression : field.name, dimensions: 0 }, expression);
    }
    const type = children(node).find(({ name }) => /^(?:Template|Scoped)?Type(?:Identifier)?$/.test(name));
    this.functionBody(body, entry, parameters, { ...head, type: source.text(type).replace(/\s+/g, " ") });
    const mustReturn = !/^(?:void|auto|)$/.test(source.text(node.getChild("Type"))) && name !== "main";
    if (mustReturn && !head.isReference) source.add(body.to - 1, this.missingReturn);
  }

  /**
   * Zeroes the arrays that a constructor gives no value.
   * @param {SyntaxNode} node
   * @param {string} structName
   * @param {Declared[]} fields
   */
  clearUnset(node, structName, fields) {
    const set = this.source.text(node.getChild("FieldInitializerList")).split(/\W+/);
    // Another constructor has run already.
    if (set.includes(structName)) return "";
    const unset = fields.filter(
      ({ name, dimensions, hasValue }) => dimensions && !hasValue && !set.includes(name),
    );
    return unset.map(({ name }) => `tileshark_clear(this->${name});`).join("");
  }

  /**
   * @param {SyntaxNode} node
   * @param {Declared[]} variables
   */
  lambda(node, variables) {
    const { source } = this;
    const [captures, body] = [node.firstChild, node.getChild("CompoundStatement")];
    if (!captures || !body) return;
    const head = node.getChild("AbstractFunctionDeclarator");
    const parameters = parametersIn(source, head?.getChild("ParameterList"));
    const capturesAll = /^\[\s*[&=]\s*[,\]]/.test(source.text(captures));
    const words = new Set(source.text(capturesAll ? body : captures).split(/[^\p{L}\w]+/u));
    const visible = new Map(
      [...variables.filter(({ name }) => words.has(name)), ...parameters].map((each) => [each.name, each]),
    );
    const isNamed = node.parent?.name === "InitDeclarator" && node.prevSibling?.name === "Identifier";
    const name = isNamed && node.prevSibling ? source.text(node.prevSibling) : "lambda";
    const line = source.line(node);
    const locals = [...visible.values()];
    const watches = locals.map((variable) => watchLocal(line, variable)).join("");
    const type = source.text(head?.getChild("TrailingReturnType"));
    const result = { isReference: type.includes("&"), isPointer: type.includes("*"), type: "" };
    this.functionBody(body, `tileshark_Call tileshark_call(${line},"${name}",0);${watches}`, locals, result);
  }

  /**
   * @param {SyntaxNode} body
   * @param {string} entry
   * @param {Declared[]} variables
   * @param {Place["result"]} result
   */
  functionBody(body, entry, variables, result) {
    const mayJump = descendants(body).some(({ name }) => name === "GotoStatement");
    this.source.add(body.from + 1, entry);
    this.statementsIn(body, { variables, nextTurn: "", mayJump, result });
    this.source.add(body.to - 1, `tileshark_step(${this.source.lastLine(body)},0);`);
  }

  /**
   * @param {SyntaxNode} block
   * @param {Place} place
   */
  statementsIn(block, place) {
    const inner = { ...place, variables: [...place.variables] };
    for (const node of children(block)) {
      // Lezer cuts a statement that it does not understand into pieces.
      const isPiece =
        !/[;{}]$/.test(this.source.text(node.prevSibling)) && !node.prevSibling?.type.is("Type");
      if (!isPiece && (isStatement(node) || node.name === "Declaration")) this.statement(node, inner);
      else this.definitionsIn(node, []);
    }
  }

  /**
   * The body of an `if` or a loop, or a block on its own. It gets braces if it has none.
   * @param {SyntaxNode} node
   * @param {Place} place
   * @param {{ turn?: string, first?: string, last?: string }} [code]
   */
  block(node, place, { turn = "", first = "", last = "" } = {}) {
    const { source } = this;
    const hasBraces = node.name === "CompoundStatement";
    const declares = first !== "" || (hasBraces && node.getChild("Declaration") !== null);
    source.add(node.from, `{${turn}${declares ? "tileshark_Block tileshark_block;" : ""}${first}`);
    if (hasBraces) this.statementsIn(node, place);
    else this.statement(node, place);
    // The last statement's changes are looked for while the block's variables are still there.
    const step = last || (declares ? `tileshark_step(${source.lastLine(node)},0);` : "");
    source.add(hasBraces ? node.to - 1 : node.to, `${step}}`);
  }

  /**
   * The step before a statement, or before the head of a compound one.
   * @param {SyntaxNode} node
   */
  step(node) {
    const { source } = this;
    const counters = node.name === "ForStatement" && node.getChild("Declaration");
    const head = children(node).filter((part) => !isStatement(part) && part.name !== "CatchClause");
    const mayWrite = head.some((part) => {
      if (counters && /^(?:\+\+|--)\w+$|^\w+(?:\+\+|--)$/.test(source.text(part))) {
        if (declaredIn(source, counters)[0]?.name === source.text(part).replace(/\W/g, "")) return false;
      }
      return source.text(part).includes(">>") || descendants(part).some(({ name }) => WRITES.test(name));
    });
    const line = source.line(node.name === "DoStatement" ? (node.getChild("while") ?? node) : node);
    return `tileshark_step(${line},${+(mayWrite || node.name === "ExpressionStatement")});`;
  }

  /**
   * @param {SyntaxNode} node
   * @param {Place} place
   * @returns {void}
   */
  statement(node, place) {
    const { source } = this;
    const line = source.line(node);
    const parts = children(node);
    if (node.name === "CompoundStatement") return this.block(node, place);
    if (node.name === "LabeledStatement") return this.statement(parts[parts.length - 1], place);
    if (node.name === "AttributeStatement") return;

    const step = this.step(node);
    source.add(node.from, step);
    if (PRINTS.test(source.text(node)))
      source.add(
        node.from,
        `tileshark_sight("print",${line},"${namesIn(source.text(node)).replaceAll("tileshark_", "")}");`,
      );
    if (/^(?:Break|Continue)Statement$/.test(node.name))
      source.add(node.from, `tileshark_sight("branch",${line});`);
    if (node.name === "ContinueStatement") source.add(node.from, place.nextTurn);
    if (node.name === "ReturnStatement") this.return(node, place);

    for (const part of parts) {
      if (part.name === "CatchClause" && part.lastChild) this.block(part.lastChild, place);
      else if (!isStatement(part)) this.definitionsIn(part, place.variables);
      else if (LOOP.test(node.name)) this.loopBody(node, part, { ...place, nextTurn: step });
      else if (node.name === "SwitchStatement") this.switchBody(node, part, place);
      else this.block(part, place);
    }
    if (node.name === "Declaration") this.declaration(node, place);
  }

  /**
   * @param {SyntaxNode} node
   * @param {SyntaxNode} body
   * @param {Place} place
   */
  switchBody(node, body, place) {
    const { source } = this;
    // The block starts outside, since the jump to a case may not cross it.
    source.add(node.from, "{tileshark_Block tileshark_block;");
    this.statementsIn(body, { ...place, mayJump: true });
    source.add(body.to - 1, `tileshark_step(${source.lastLine(body)},0);}`);
  }

  /**
   * @param {SyntaxNode} loop
   * @param {SyntaxNode} body
   * @param {Place} place
   */
  loopBody(loop, body, place) {
    const isCounter = loop.name !== "ForRangeLoop" || loop.getChild("PrimitiveType");
    const elements = isCounter ? [] : declaredIn(this.source, loop);
    const line = this.source.line(loop);
    const turn = `tileshark_turn(${line},${this.source.lastLine(loop)});`;
    const first = elements.map((element) => watchLocal(line, element)).join("");
    this.block(
      body,
      { ...place, variables: [...place.variables, ...elements] },
      { turn, first, last: place.nextTurn },
    );
  }

  /**
   * @param {SyntaxNode} node
   * @param {Place} place
   */
  declaration(node, place) {
    const { source } = this;
    if (!source.text(node).endsWith(";")) return;
    const variables = variablesIn(source, node, this.functions);
    for (const variable of variables) {
      // Left as they are, the unused cells of a board would be reported as hundreds of numbers.
      if (!variable.hasValue && !variable.parameters && !node.getChild("static")) {
        // Some compilers allow no value for `int a[n][n]`.
        const mayVary = variable.dimensions > 0 && node.getChild("PrimitiveType");
        const whole = elementAndSizes(variable.name, variable.dimensions);
        if (place.mayJump || mayVary) source.add(node.to, `tileshark_clear(${whole});`);
        else source.add(variable.node.to, "{}");
      }
      source.add(node.to, watchLocal(source.line(node), variable));
    }
    place.variables.push(...variables);
  }

  /**
   * @param {SyntaxNode} node
   * @param {Place} place
   */
  return(node, { variables, result: { isReference, isPointer, type } }) {
    const { source } = this;
    const start = node.from + "return".length;
    const value = source.text({ from: start, to: node.to - 1 }).trim();
    const isList = value.startsWith("{");
    const returning = `tileshark_Return<${+isReference}>()`;
    if (!source.text(node).endsWith(";")) return;
    if (variables.some(({ name, dimensions }) => name === value && !dimensions)) {
      // Only a bare `return local;` moves it, and it may have no copy constructor.
      source.add(node.from, `tileshark_Return<1>(),${value};`);
    } else if (value === "" || (isList && !type) || (isPointer && /^(?:0|NULL)$/.test(value))) {
      // A list or a null pointer gets its type from `return`, and has none as an operand.
      source.add(node.from, value.includes("(") ? "" : `${returning};`);
    } else {
      source.add(start, ` ${returning},(${isList ? type : ""}`);
      source.add(node.to - 1, ")");
    }
  }
}

/**
 * @param {string} source
 * @param {object} [dialect]
 * @param {string[]} [dialect.reserved] Words that the program uses as names, though C++ does not allow it.
 * @param {string} [dialect.missingReturn] Ends a function that should have returned a value. Left
 *   alone, C++ runs on into other code, and crashes in a line that is not at fault.
 */
export function instrument(source, { reserved = [], missingReturn = "__builtin_trap();" } = {}) {
  const allocates = /\b[mc]alloc\s*\(/.test(source);
  const renames = [...(allocates ? ALLOCATORS : []), ...reserved];
  const code = preprocess(normalize(source), new Map(renames.map((word) => [word, `tileshark_${word}`])));
  const instrumenter = new Instrumenter(code.replace(/\bstd\s*::\s*(?=tileshark_)/g, ""), missingReturn);
  instrumenter.topLevel(instrumenter.tree);
  return `${SUPPORT}#line 1\n${instrumenter.source}\n`;
}
