// Edits that use another variable, field or function, or the same ones in another order.

import {
  argumentsOf,
  baseOf,
  calleeOf,
  closest,
  functionName,
  isPlace,
  isStatement,
  siblings,
} from "../nodes.js";
import { descend } from "../tree.js";
import { isAlike, isSameSort, isScalar } from "../variables.js";
import { fits, freeVariables, instead, replacing, usable } from "./edit.js";
import { isBound, isComparison } from "./numbers.js";

/** @import { Edit, Node, Parsed, Variable } from "../types.js" */

/**
 * @param {Parsed} program
 * @param {Node} place
 * @param {Variable} variable
 */
const rivalsOf = (program, place, variable) =>
  [...usable(program, place).values()].filter((other) => other !== variable && isSameSort(variable, other));

/**
 * @param {Parsed} program
 * @param {Node} node A name.
 * @param {number[]} usual
 * @returns {Iterable<Edit>}
 */
function* otherVariables(program, node, usual) {
  const { variable } = node;
  if (!variable || variable.definition === node) return;
  for (const other of rivalsOf(program, node, variable)) {
    const isNear = isAlike(variable.name, other.name) || !isScalar(variable);
    const isKin = other.rank === variable.rank && other.hasFields === variable.hasFields;
    // A variable that is set and never read was meant for something.
    const cost = (isNear ? 3 : 5) + (isKin ? 0 : 1.5) - (other.uses.length === 1 ? 1 : 0);
    yield replacing("name", cost, node, other.name);
  }
  if (isScalar(variable) && (isBound(node) || isComparison(/** @type {Node} */ (node.parent))))
    for (const number of usual.slice(0, 2)) yield replacing("number", 4, node, `${number}`);
}

/**
 * One variable for another wherever a statement, or a run of them, has it.
 * @param {Parsed} program
 * @param {Node[]} statements
 * @returns {Iterable<Edit>}
 */
function* renamed(program, statements) {
  const names = statements
    .flatMap(descend)
    .filter((node) => node.variable && node.variable.definition !== node);
  const variables = freeVariables(statements);
  for (const variable of variables) {
    const own = names.filter((node) => node.variable === variable);
    for (const other of rivalsOf(program, statements[0], variable)) {
      if (isScalar(variable) && !isAlike(variable.name, other.name)) continue;
      const changes = own.map((node) => instead(node, other.name));
      if (own.length > 1 && own.length < 9)
        yield { kind: "name", cost: isScalar(variable) ? 4.6 : 3.6, changes };
      const theirs = names.filter((node) => node.variable === other);
      if (variables.indexOf(other) < variables.indexOf(variable) || own.length + theirs.length > 8) continue;
      yield {
        kind: "exchange",
        cost: 3.4,
        changes: [...changes, ...theirs.map((node) => instead(node, variable.name))],
      };
    }
  }
}

/** @type {(cost: number, one: Node, other: Node) => Edit} */
const exchange = (cost, one, other) => ({
  kind: "exchange",
  cost,
  changes: [instead(one, other.text), instead(other, one.text)],
});

/**
 * @param {Node} node
 * @returns {Iterable<Edit>}
 */
function* exchanges(node) {
  const { role, kids } = node;
  if (role === "index" && kids[0].role === "index" && kids[1] && kids[0].kids[1])
    yield exchange(2.4, kids[0].kids[1], kids[1]);
  if (role === "assign" && node.operator === "=" && kids.every(isPlace) && node.parent?.role === "simple")
    yield exchange(3, kids[0], kids[1]);
  if (role !== "arguments" && role !== "list") return;
  for (const [i, kid] of kids.slice(1).entries()) {
    const [one, other] = [baseOf(kids[i]), baseOf(kid)];
    if (kid.role === "number" || kids[i].role === "number" || (one && other && !isSameSort(one, other)))
      continue;
    yield exchange(one && other && isAlike(one.name, other.name) ? 2.4 : 3.6, kids[i], kid);
  }
}

/**
 * Another value for an assignment: nothing, or what the same place is given elsewhere.
 * @param {Parsed} program
 * @param {Node} node
 * @param {Node[]} assignments
 * @returns {Iterable<Edit>}
 */
function* otherValues(program, node, assignments) {
  const [target, value] = node.kids;
  const variable = baseOf(target);
  if (!variable || (target.role === "name" && !isScalar(variable))) return;
  if (value.role !== "number" && value.role !== "boolean" && value.role !== "list")
    yield replacing("number", 3.8, value, "0");
  for (const {
    kids: [place, other],
  } of assignments) {
    if (baseOf(place)?.name !== variable.name || place.role !== target.role) continue;
    if (other.text.length < 50 && fits(program, freeVariables([other]), node))
      yield replacing(
        other.role === "number" ? "number" : "name",
        place.text === target.text ? 3 : 4.4,
        value,
        other.text,
      );
  }
}

/**
 * @param {Parsed} program
 * @param {number[]} usual
 * @returns {Iterable<Edit>}
 */
export function* nameEdits(program, usual) {
  const { nodes } = program;
  const assignments = nodes.filter(({ role, operator }) => role === "assign" && operator === "=");
  const fields = nodes.filter(
    (node) => node.role === "field" && node.parent?.role === "member" && isPlace(node.parent),
  );
  const calls = nodes.filter(({ role }) => role === "call");
  const functions = new Set(nodes.filter(({ role }) => role === "function").map(functionName));
  for (const node of nodes.slice(1)) {
    yield* exchanges(node);
    if (node.role === "name") yield* otherVariables(program, node, usual);
    if (isStatement(node) && node.role !== "function") yield* renamed(program, [node]);
    if (node.isTest) yield* renamed(program, [node]);
    const next = siblings(node)[siblings(node).indexOf(node) + 1];
    const isPair =
      isStatement(node) && [node, next].every((it) => it?.role === "simple" || it?.role === "declaration");
    if (isPair) for (const edit of renamed(program, [node, next])) yield { ...edit, cost: edit.cost + 0.5 };
    if (assignments.includes(node)) yield* otherValues(program, node, assignments);
    // A number where a variable was meant: a side of 4, or a score that starts from nothing.
    const isGiven =
      node.parent?.role === "arguments" || (node.parent?.role === "assign" && node.text === "0");
    if (node.role === "number" && (isGiven || (isBound(node) && Number(node.text) > 1))) {
      for (const other of [...usable(program, node).values()].filter(isScalar))
        yield replacing("name", closest(node, "loop") && !isBound(node) ? 5.6 : 4.2, node, other.name);
    }
  }
  for (const field of fields) {
    const owner = baseOf(/** @type {Node} */ (field.parent));
    const others = fields.filter(
      (it) =>
        baseOf(/** @type {Node} */ (it.parent))?.type.match(/\w*/)?.[0] === owner?.type.match(/\w*/)?.[0],
    );
    for (const name of new Set(others.map(({ text }) => text)))
      yield replacing("name", isAlike(name, field.text) ? 3 : 4.6, field, name);
  }
  for (const call of calls.filter((it) => functions.has(calleeOf(it)))) {
    for (const other of calls.filter(
      (it) => functions.has(calleeOf(it)) && argumentsOf(it).length === argumentsOf(call).length,
    ))
      yield replacing("name", 3.6, call, call.text.replace(calleeOf(call), calleeOf(other)));
  }
}
