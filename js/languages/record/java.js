// The recorder for Java. It adds calls to support/TilesharkCall.java, on the lines that are there.
// Java has no pointers to locals, so a local is handed over again whenever it is assigned:
//
//     sum += fish;     $call.step(7,true,3);sum += fish;$call.set(1,"sum",sum);$call.step(7,false,3);
//
// Nothing is added where it could be unreachable, since javac refuses that.

import { parser } from "@lezer/java";
import { blank } from "../text.js";
import call from "./support/TilesharkCall.java";
import value from "./support/TilesharkValue.java";
import { children, descendants, namesIn, normalize, replaceNested, Source } from "./syntax.js";

/** @import { SyntaxNode } from "@lezer/common" */

/** @typedef {{ name: string, hasValue: boolean }} Local */

/**
 * What a statement needs to know of the code around it.
 * @typedef {object} Place
 * @property {string} call The variable that holds the TilesharkCall.
 * @property {Local[]} locals Those in scope, in the order of declaration.
 * @property {string} resultType Empty unless it is primitive.
 */

const FUNCTION = /^(?:Method|Constructor|CompactConstructor)Declaration$/;
const TYPE = /^(?:Class|Record|Enum|Interface)Declaration$/;
const LOOP = /^(?:For|EnhancedFor|While|Do)Statement$/;
const WRITES = /^(?:Assignment|Update|ObjectCreation)Expression$|^MethodInvocation$|^⚠$/;
const PRINTS =
  /^(?!System\s*\.\s*err\b)[^=(]*\.\s*(?:print|println|printf|write)\s*\(|^(?:System\s*\.\s*)?out\s*\./;
/** Lezer takes these for keywords everywhere, though they are only in a module's declaration. */
const MODULE_WORDS = /\b(?:to|with|uses|opens|exports|requires|provides|transitive)\b/g;
/** Lezer may take the end of `List<List<Integer>>` for a shift, so it does not get to see these. */
const TYPE_ARGUMENTS = /<(?<=\b[A-Z]\w*\s*<)[\w\s,.?[\]가-힣]*>/g;

/** @param {SyntaxNode} node */
const isStatement = (node) => node.type.is("Statement") || node.name === ";";

/**
 * The support code goes after the program, where no import may stand, so its names are written out.
 * @param {string} code
 */
function withoutImports(code) {
  const names = [...code.matchAll(/^import ([\w.]+\.(\w+));/gm)];
  return names.reduce(
    (text, [, full, short]) => text.replace(new RegExp(`(?<![\\w.])${short}\\b`, "g"), full),
    code.replace(/^import .*/gm, ""),
  );
}

/**
 * The parts of a statement that run before its body, or all of a simple one.
 * @param {SyntaxNode} node
 */
const headOf = (node) =>
  children(node).filter((part) => !isStatement(part) && !/^(?:SwitchBlock|\w+Clause)$/.test(part.name));

/**
 * Whether a statement that has run has also run this assignment in it.
 * @param {SyntaxNode} assignment
 */
function isSureToRun(assignment) {
  for (let node = assignment.parent; node && !isStatement(node); node = node.parent) {
    if (node.getChild("LogicOp") || /^(?:Lambda|Switch)/.test(node.name)) return false;
    if (node.name === "ForSpec") return assignment.to <= (node.getChild(";")?.from ?? 0);
  }
  return assignment.parent?.parent?.name !== "SwitchRule";
}

class Instrumenter {
  /** @param {string} code */
  constructor(code) {
    this.source = new Source(code);
  }

  /**
   * The names that a declaration, or a list of parameters, declares.
   * @param {SyntaxNode | null | undefined} node
   * @returns {Local[]}
   */
  declaredIn(node) {
    if (node?.name === "Definition") {
      const hasValue =
        node.parent?.name !== "VariableDeclarator" || node.parent.parent?.name === "SpreadParameter";
      return [{ name: this.source.text(node), hasValue: hasValue || !!node.parent?.getChild("AssignOp") }];
    }
    return children(node)
      .filter(({ name }) => /^(?:Definition|VariableDeclarator|(?:Formal|Spread)Parameter)$/.test(name))
      .flatMap((child) => this.declaredIn(child));
  }

  /**
   * Finds the classes, methods and lambdas in a declaration or an expression.
   * @param {SyntaxNode} node
   * @param {Local[]} locals
   */
  definitionsIn(node, locals) {
    if (FUNCTION.test(node.name)) return this.method(node);
    if (node.name === "LambdaExpression" && node.lastChild?.name === "Block")
      return this.lambda(node, locals);
    for (const child of children(node)) this.definitionsIn(child, node.name === "ClassBody" ? [] : locals);
    if (TYPE.test(node.name)) this.staticFields(node);
  }

  /** @param {SyntaxNode} type */
  staticFields(type) {
    const { source } = this;
    const isInner = type.name === "ClassDeclaration" && !type.parent?.type.isTop && !this.isStatic(type);
    const body = type.lastChild;
    if (!body || isInner) return;
    const owner = source.text(type.getChild("Definition"));
    const watches = (body.getChild("EnumBodyDeclarations") ?? body)
      .getChildren("FieldDeclaration")
      .filter((field) => this.isStatic(field))
      .flatMap((field) =>
        this.declaredIn(field).map(
          ({ name }) => `TilesharkCall.global(${owner}.class,"${name}",${source.line(field)});`,
        ),
      );
    if (watches.length > 0) source.add(body.to - 1, `static{${watches.join("")}}`);
  }

  /** @param {SyntaxNode} node */
  isStatic(node) {
    return !!node.getChild("Modifiers")?.getChild("static");
  }

  /** @param {SyntaxNode} node */
  method(node) {
    const { source } = this;
    const [definition, body] = [node.getChild("Definition"), node.lastChild];
    if (!definition || !body || !/^(?:Block|ConstructorBody)$/.test(body.name)) return;
    const locals = this.declaredIn(node.getChild("FormalParameters"));
    const resultType = node.getChild("Dimension") ? "" : source.text(node.getChild("PrimitiveType"));
    const names = descendants(node).flatMap((each) => (each.name === "Definition" ? source.text(each) : []));
    const owner = this.isStatic(node)
      ? ""
      : `$call${body.from}.owner(this," ${[...new Set(names)].join(" ")} ");`;
    this.functionBody(body, source.text(definition), source.line(definition), { locals, resultType, owner });
  }

  /**
   * @param {SyntaxNode} node
   * @param {Local[]} outer
   */
  lambda(node, outer) {
    const { source } = this;
    const used = descendants(node)
      .filter((each) => each.name === "Identifier" && each.parent?.name !== "MethodName")
      .filter((each) => each.prevSibling?.name !== "." && each.prevSibling?.name !== "::")
      .map((each) => source.text(each));
    const captured = outer.filter(({ name }) => used.includes(name));
    const locals = [...this.declaredIn(node.firstChild), ...captured];
    const name = source.text(node.parent?.getChild("Definition")) || "lambda";
    this.functionBody(node.lastChild ?? node, name, source.line(node), { locals, resultType: "", owner: "" });
  }

  /**
   * @param {SyntaxNode} body
   * @param {string} name
   * @param {number} line
   * @param {{ locals: Local[], resultType: string, owner: string }} function
   */
  functionBody(body, name, line, { locals, resultType, owner }) {
    const { source } = this;
    const call = `$call${body.from}`;
    const place = { call, locals, resultType };
    // `this(…)` or `super(…)` must stay the first statement.
    const start = body.getChild("ExplicitConstructorInvocation")?.to ?? body.from + 1;
    source.add(start, `TilesharkCall ${call}=new TilesharkCall(${line},"${name}",${name === "main"});try{`);
    source.add(start, `${this.sets(locals, place)}${owner}${call}.step(${line},false,${locals.length});`);
    this.statements(
      children(body).filter(({ from }) => from >= start),
      place,
    );
    const thrown = `$thrown${body.from}`;
    source.add(body.to - 1, `}catch(Throwable ${thrown}){${call}.threw(${thrown});throw ${thrown};}`);
    source.add(body.to - 1, `finally{${call}.leave(${source.lastLine(body)});}`);
  }

  /**
   * @param {Local[]} changed
   * @param {Place} place
   */
  sets(changed, { call, locals }) {
    return changed
      .map((local) => `${call}.set(${locals.indexOf(local)},"${local.name}",${local.name});`)
      .join("");
  }

  /**
   * The locals that the head of a statement assigns, and that javac lets us read after it.
   * @param {SyntaxNode} node
   * @param {Place} place
   */
  assignedBy(node, { locals }) {
    const { source } = this;
    const changes = headOf(node)
      .flatMap(descendants)
      .filter(({ name }) => name === "AssignmentExpression" || name === "UpdateExpression");
    return locals.filter(({ name, hasValue }) =>
      changes.some((change) => {
        const target = change.firstChild?.name === "UpdateOp" ? change.lastChild : change.firstChild;
        if (source.text(target) !== name) return false;
        const readsIt = source.text(change.getChild("AssignOp")) !== "=";
        return hasValue || (node.name !== "DoStatement" && (readsIt || isSureToRun(change)));
      }),
    );
  }

  /**
   * @param {SyntaxNode[]} nodes
   * @param {Place} outer
   */
  statements(nodes, outer) {
    const place = { ...outer, locals: [...outer.locals] };
    let leftOver = "";
    for (const node of nodes) {
      if (node.name === "SwitchRule" && node.lastChild) this.body(node.lastChild, place);
      if (node.name === "SwitchLabel") leftOver = "";
      if (TYPE.test(node.name)) this.definitionsIn(node, []);
      else if (node.type.is("Statement") && node.name !== ";")
        leftOver = this.statement(node, place, leftOver);
    }
  }

  /**
   * The body of an `if` or a loop. It gets braces if it has none.
   * @param {SyntaxNode} node
   * @param {Place} place
   */
  body(node, place, first = "") {
    const hasBraces = node.name === "Block";
    this.source.add(hasBraces ? node.from + 1 : node.from, hasBraces ? first : `{${first}`);
    this.statements(hasBraces ? children(node) : [node], place);
    if (!hasBraces) this.source.add(node.to, "}");
  }

  /**
   * @param {SyntaxNode} labelled A statement, with any labels that it has.
   * @param {Place} place
   * @param {string} leftOver Code that the statement before could not add after itself.
   * @returns {string} The same for the next statement.
   */
  statement(labelled, place, leftOver) {
    const { source } = this;
    const { call, locals } = place;
    let node = labelled;
    while (node.name === "LabeledStatement" && node.lastChild) node = node.lastChild;
    const line = source.line(node);
    const head = headOf(node);
    const mayWrite = head
      .flatMap(descendants)
      .some((each) => WRITES.test(each.name) && !this.isCounting(each));
    const step = (at = line) => `${call}.step(${at},${mayWrite},${locals.length})`;
    const assigned = this.assignedBy(node, place);

    source.add(labelled.from, `${leftOver}${step()};`);
    if (/^(?:Break|Continue)Statement$/.test(node.name))
      source.add(node.from, `${call}.mark("branch ${line}");`);
    if (node.name === "ReturnStatement") this.return(node, place);
    if (node.name === "ExpressionStatement" && PRINTS.test(source.text(node))) {
      source.add(node.from, `${call}.mark("print ${line} ${namesIn(source.text(node))}");`);
    }
    if (mayWrite) this.loopHead(node, step);
    for (const part of head) this.definitionsIn(part, locals);

    if (node.name === "ExpressionStatement" || node.name === "LocalVariableDeclaration") {
      const declared = this.declaredIn(node);
      locals.push(...declared);
      const sets = this.sets([...assigned, ...declared.filter(({ hasValue }) => hasValue)], place);
      source.add(node.to, `${sets}${call}.step(${line},false,${locals.length});`);
      return "";
    }
    if (node.name === "Block") this.statements(children(node), place);
    else this.bodiesOf(node, place, this.sets(assigned, place));
    return this.sets(assigned, place);
  }

  /**
   * @param {SyntaxNode} node
   * @param {Place} place
   * @param {string} sets
   */
  bodiesOf(node, place, sets) {
    const range = node.name === "EnhancedForStatement" ? node.getChild("ForSpec") : null;
    const elements = range?.getChild("PrimitiveType") ? [] : this.declaredIn(range);
    const inner = { ...place, locals: [...place.locals, ...elements] };
    const lines = `${this.source.line(node)} ${this.source.lastLine(node)}`;
    const turn = LOOP.test(node.name) ? `${place.call}.mark("loop ${lines}");` : "";
    for (const part of children(node)) {
      if (part.name === "SwitchBlock") this.statements(children(part), place);
      else if (/Clause$/.test(part.name) && part.lastChild) this.body(part.lastChild, place);
      else if (isStatement(part) && part.name !== ";")
        this.body(part, inner, turn + sets + this.sets(elements, inner));
    }
  }

  /**
   * Whether this is the `i++` of a `for` that declares `i`.
   * @param {SyntaxNode} node
   */
  isCounting(node) {
    if (node.name !== "UpdateExpression" || node.parent?.name !== "ForSpec") return false;
    const name = this.source.text(node).replace(/[-+\s]/g, "");
    return this.declaredIn(node.parent.getChild("LocalVariableDeclaration")).some(
      (each) => each.name === name,
    );
  }

  /**
   * Makes each turn of a loop come back to the line of its head, which calls or changes something.
   * @param {SyntaxNode} node
   * @param {(line?: number) => string} step
   */
  loopHead(node, step) {
    const { source } = this;
    const parts = children(node.getChild("ForSpec"));
    const condition = /^(?:While|Do)Statement$/.test(node.name) && node.getChild("ParenthesizedExpression");
    if (node.name === "ForStatement") {
      const semicolon = parts.findLast(({ name }) => name === ";");
      if (semicolon) source.add(semicolon.to, step() + (semicolon.nextSibling?.name === ")" ? "" : ","));
    } else if (condition) {
      // `|| true` tells javac that the rest always runs, with the assignments in it.
      source.add(condition.from, `((${step(source.line(condition))}||true)&&`);
      source.add(condition.to, ")");
    }
  }

  /**
   * @param {SyntaxNode} node
   * @param {Place} place
   */
  return(node, { call, resultType }) {
    const { source } = this;
    const result = node.getChild("Expression");
    if (!result) return source.add(node.from, `${call}.returns(null);`);
    // With the cast, a method that returns a byte may still `return 0`.
    source.add(result.from, ` ${call}.returns(${resultType && `(${resultType})`}(`);
    source.add(node.to - 1, "))");
  }
}

/** @param {string} source */
export function instrument(source) {
  const code = normalize(source);
  const instrumenter = new Instrumenter(code);
  const text = code.replace(MODULE_WORDS, (word) => "z".repeat(word.length));
  // Going through the tree once also refuses one that is too deep.
  const [tree] = descendants(parser.parse(replaceNested(text, TYPE_ARGUMENTS, blank)).topNode);
  instrumenter.definitionsIn(tree, []);
  return `${instrumenter.source}\n${withoutImports(call)}${withoutImports(value)}`;
}
