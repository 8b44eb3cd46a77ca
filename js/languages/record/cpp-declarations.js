// Reads the names out of C++ declarations.

import { children } from "./syntax.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Source } from "./syntax.js" */

/**
 * @typedef {object} Declared
 * @property {string} name
 * @property {SyntaxNode} node The whole declarator.
 * @property {number} dimensions 2 for `a[4][4]`.
 * @property {SyntaxNode | null} parameters Set if it looks like a function.
 * @property {boolean} hasValue
 * @property {boolean} isReference
 * @property {boolean} isPointer
 */

const NAME = /^(?:(?:Field|Scoped)?Identifier|OperatorName)$/;

/** @param {SyntaxNode} node */
const isDeclarator = (node) => NAME.test(node.name) || /^(?!Abstract|Variadic).*Declarator$/.test(node.name);

/**
 * What a declaration, a parameter or a function's head declares.
 * @param {Source} source
 * @param {SyntaxNode} declaration
 * @returns {Declared[]}
 */
export function declaredIn(source, declaration) {
  const parts = children(declaration);
  const declarators = parts.filter((node, index) => {
    // A default value or a range follows its declarator with no comma in between.
    if (!isDeclarator(node)) return false;
    return !/[=:]/.test(source.text({ from: parts[index - 1]?.to ?? node.from, to: node.from }));
  });
  return declarators.flatMap((node) => {
    const path = [node];
    for (let inner = node; !NAME.test(inner.name) && inner.name !== "StructuredBindingDeclarator"; ) {
      const next = children(inner).find(isDeclarator);
      if (!next) return [];
      inner = next;
      path.unshift(inner);
    }
    const [innermost, ...around] = path;
    const has = (/** @type {string} */ kind) => around.find(({ name }) => name === `${kind}Declarator`);
    const names = NAME.test(innermost.name) ? [innermost] : innermost.getChildren("Identifier");
    return names.map((name) => ({
      name: source.text(name).replace(/\s/g, ""),
      node,
      dimensions: [...around, null].findIndex((each) => each?.name !== "ArrayDeclarator"),
      parameters: has("Function")?.getChild("ParameterList") ?? null,
      hasValue: !!has("Init") || /^\s*[={:]/.test(source.text({ from: node.to, to: declaration.to })),
      isReference: !!has("Reference"),
      isPointer: !!has("Pointer"),
    }));
  });
}

/**
 * The variables of a declaration. Lezer takes `vector<int> row(n);` for a function that is given
 * an `n`, so that counts as a variable unless the program defines such a function.
 * @param {Source} source
 * @param {SyntaxNode} declaration
 * @param {Set<string>} functions
 */
export function variablesIn(source, declaration, functions) {
  if (declaration.getChild("extern")) return [];
  const isVoid = /^(?:static\s+|inline\s+)*void\b/.test(source.text(declaration));
  return declaredIn(source, declaration).filter(({ name, parameters }) => {
    if (!parameters) return true;
    const first = parameters.getChild("ParameterDeclaration");
    const isNamed = first && declaredIn(source, first).some(({ isPointer }) => !isPointer);
    return !isVoid && !functions.has(name) && !isNamed && first?.firstChild?.name === "TypeIdentifier";
  });
}

/**
 * The fields of a struct's body that each of its objects has.
 * @param {Source} source
 * @param {SyntaxNode} body
 */
export function fieldsIn(source, body) {
  return body
    .getChildren("FieldDeclaration")
    .filter((field) => !field.getChild("static"))
    .flatMap((field) => declaredIn(source, field))
    .filter(({ parameters }) => !parameters);
}

/**
 * @param {Source} source
 * @param {SyntaxNode | null | undefined} list
 */
export function parametersIn(source, list) {
  return (
    children(list)
      .filter(({ name }) => /^(?:Optional)?ParameterDeclaration$/.test(name))
      .flatMap((parameter) => declaredIn(source, parameter))
      .filter(({ parameters }) => !parameters)
      // An array arrives as a pointer.
      .map((parameter) => ({ ...parameter, dimensions: 0 }))
  );
}

/**
 * The struct that a function has as `this`, if any.
 * @param {Source} source
 * @param {SyntaxNode} definition
 * @param {string} name Such as `swim` or `Fish::swim`.
 * @param {SyntaxNode[]} structs
 */
export function ownerOf(source, definition, name, structs) {
  const { parent } = definition.parent?.name === "TemplateDeclaration" ? definition.parent : definition;
  if (parent?.name === "FieldDeclarationList")
    return definition.getChild("static") ? undefined : parent.parent;
  const [method, structName] = name.split("::").reverse();
  const struct = structs.find((each) => source.text(each.getChild("TypeIdentifier")) === structName);
  const isStatic = children(struct?.lastChild).some(
    (member) => member.getChild("static") && declaredIn(source, member)[0]?.name === method,
  );
  return isStatic ? undefined : struct;
}
