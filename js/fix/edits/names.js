// Edits that use another variable, field or function, or the same ones in another order.

import {
  argumentsOf,
  baseOf,
  calleeOf,
  closest,
  descend,
  isPlace,
  isStatement,
  later,
  siblings,
} from "../nodes.js";
import { isAlike, isNumeric, isSameSort, isScalar } from "../variables.js";
import { fits, freeVariables, inSameFunction, instead, replacing, usable } from "./edit.js";
import { isBound, isComparison } from "./numbers.js";

/** @import { Edit, Node, Parsed, Variable } from "../types.js" */

/** @type {(place: Node, variable: Variable) => Variable[]} */
const rivalsOf = (place, variable) =>
  [...usable(place).values()].filter((other) => other !== variable && isSameSort(variable, other));

/**
 * @param {Node} node A name.
 * @param {number[]} usual
 * @returns {Iterable<Edit>}
 */
function* otherVariables(node, usual) {
  const { variable } = node;
  if (!variable || variable.definition === node) return;
  for (const other of rivalsOf(node, variable)) {
    const isNear = isAlike(variable.name, other.name) || !isScalar(variable);
    const isKin = other.rank === variable.rank && other.hasFields === variable.hasFields;
    // A variable that is set and never read was meant for something.
    const cost = (isNear ? 3 : 5) + (isKin ? 0 : 1.5) - (other.uses.length === 1 ? 1 : 0);
    yield replacing("name", cost, node, other.name);
  }
  if (!isScalar(variable)) return;
  // `d = (d + i) % 8` adds up the turns: it meant the first `d`, or a step of one.
  const target = closest(node, "assign")?.kids[0];
  const first = variable.definition.parent;
  if (target !== node && target?.variable === variable && first?.role === "assign" && isPlace(first.kids[1]))
    yield replacing("name", 2.6, node, first.kids[1].text);
  if (/^[-+]=?$/.test(`${node.parent?.operator}`) && siblings(node)[1] === node)
    yield replacing("number", 3.8, node, "1");
  if (isBound(node) || isComparison(/** @type {Node} */ (node.parent)))
    for (const number of usual.slice(0, 2)) yield replacing("number", 4, node, `${number}`);
}

/**
 * One variable for another wherever a statement, or a run of them, has it.
 * @param {Node[]} statements
 * @returns {Iterable<Edit>}
 */
function* renamed(statements) {
  const names = statements
    .flatMap(descend)
    .filter((node) => node.variable && node.variable.definition !== node);
  const variables = freeVariables(statements);
  for (const variable of variables) {
    const own = names.filter((node) => node.variable === variable);
    for (const other of rivalsOf(statements[0], variable)) {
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
 * What stands side by side in a node: the two indices of `[x][y]`, or each two neighbours in a list.
 * @param {Node} node
 */
function neighboursIn({ role, kids }) {
  if (role === "list" || role === "arguments") return kids.slice(1).map((kid, i) => [kids[i], kid]);
  const row = role === "index" && kids[0].role === "index" && kids[0].kids[1];
  return row && kids[1] ? [[row, kids[1]]] : [];
}

/**
 * @param {Node} node
 * @returns {Iterable<Edit>}
 */
function* exchanges(node) {
  const { role, kids } = node;
  if (role === "assign" && node.operator === "=" && kids.every(isPlace) && node.parent?.role === "simple")
    yield exchange(kids[0].variable?.rank ? 1.2 : 3, kids[0], kids[1]);
  for (const [left, right] of neighboursIn(node)) {
    const [one, other] = [baseOf(left), baseOf(right)];
    const isOdd =
      left.role === "number" || right.role === "number" || (one && other && !isSameSort(one, other));
    if (role === "index") yield exchange(2.4, left, right);
    else if (!isOdd) yield exchange(one && other && isAlike(one.name, other.name) ? 2.4 : 3.6, left, right);
  }
}

/** @param {Node} node The neighbours in it that may be a row and a column. */
const cellsIn = (node) =>
  neighboursIn(node).filter(
    (pair) => pair[0].role === pair[1].role && pair.every((it) => isPlace(it) && isNumeric(it)),
  );

/** @param {Node} call */
const signature = (call) =>
  `${call.parent?.role} ${argumentsOf(call).map((it) => (it.variable && !isScalar(it.variable) ? it.variable.type || "table" : ""))}`;

/**
 * Another cell: where the fish goes, for where it was.
 * @param {Parsed} program
 * @param {Node} node
 * @param {Node[][]} cells Those that index a board somewhere.
 * @returns {Iterable<Edit>}
 */
function* otherCells(program, node, cells) {
  const isRecord =
    program.language === "python" &&
    node.role === "index" &&
    isPlace(node) &&
    node.kids[0].role === "name" &&
    (closest(node, "assign")?.kids[0].to ?? Infinity) < node.from;
  const own = cellsIn(node);
  if (own.length === 0 && !isRecord) return;
  for (const [row, column] of cells.filter(
    (cell) => inSameFunction(cell[0], node) && fits(freeVariables(cell), node),
  )) {
    if (isRecord) yield replacing("name", 3.8, node, `(${row.text}, ${column.text})`);
    for (const [first, second] of own) {
      const cost = isAlike(first.text, second.text) ? 2.8 : 4.4;
      yield { kind: "name", cost, changes: [instead(first, row.text), instead(second, column.text)] };
    }
  }
}

/**
 * Another value for an assignment: nothing, or what the same place is given elsewhere.
 * @param {Node} node
 * @param {Node[]} assignments
 * @returns {Iterable<Edit>}
 */
function* otherValues(node, assignments) {
  const [target, value] = node.kids;
  const variable = baseOf(target);
  if (!variable || (target.role === "name" && !isScalar(variable))) return;
  /** @type {(place: Node, given: Node) => number} */
  const count = (place, given) =>
    assignments.filter(
      ({ kids, parent }) =>
        parent?.role === "simple" && kids[0].text === place.text && kids[1].text === given.text,
    ).length;
  /** @type {(place: Node, other: Node) => boolean} Three direction blocks agree, and this one differs. */
  const isOutvoted = (place, other) =>
    place.text === target.text && count(place, other) >= 3 && count(target, value) === 1;
  if (value.role !== "number" && value.role !== "boolean" && value.role !== "list")
    yield replacing("number", 3.8, value, "0");
  for (const [place, other] of assignments.map(({ kids }) => kids)) {
    if (baseOf(place)?.name !== variable.name || place.role !== target.role) continue;
    if (other.text.length >= 50 || !fits(freeVariables([other]), node)) continue;
    const cost = isOutvoted(place, other) ? 1.6 : place.text === target.text ? 3 : 4.4;
    yield replacing(other.role === "number" ? "number" : "name", cost, value, other.text);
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
  const cells = [
    ...new Map(
      nodes
        .filter(({ role }) => role === "index")
        .flatMap(cellsIn)
        .map((cell) => [`${closest(cell[0], "function")?.from} ${cell[0].text} ${cell[1].text}`, cell]),
    ).values(),
  ];
  for (const node of nodes.slice(1)) {
    yield* exchanges(node);
    yield* otherCells(program, node, cells);
    if (node.role === "name") yield* otherVariables(node, usual);
    if (isStatement(node) && node.role !== "function") yield* renamed([node]);
    if (node.isTest) yield* renamed([node]);
    const [next] = later(node);
    const isPair =
      isStatement(node) && [node, next].every((it) => it?.role === "simple" || it?.role === "declaration");
    if (isPair) for (const edit of renamed([node, next])) yield { ...edit, cost: edit.cost + 0.5 };
    if (assignments.includes(node)) yield* otherValues(node, assignments);
    // A number where a variable was meant: a side of 4, or a score that starts from nothing.
    const isGiven =
      node.parent?.role === "arguments" || (node.parent?.role === "assign" && node.text === "0");
    if (node.role === "number" && (isGiven || (isBound(node) && Number(node.text) > 1))) {
      for (const other of [...usable(node).values()].filter(isScalar))
        yield replacing("name", closest(node, "loop") && !isBound(node) ? 5.6 : 4.2, node, other.name);
    }
  }
  /** @param {Node} field The type of the variable that it is a part of. */
  const ownerOf = (field) => baseOf(/** @type {Node} */ (field.parent))?.type.match(/\w*/)?.[0];
  for (const field of fields) {
    const others = fields.filter((it) => ownerOf(it) === ownerOf(field));
    for (const name of new Set(others.map(({ text }) => text)))
      yield replacing("name", isAlike(name, field.text) ? 3 : 4.6, field, name);
  }
  const ownCalls = nodes.filter((node) => node.role === "call" && program.functions.has(calleeOf(node)));
  for (const call of ownCalls) {
    for (const other of ownCalls.filter((it) => signature(it) === signature(call)))
      yield replacing("name", 3.6, call, call.text.replace(calleeOf(call), calleeOf(other)));
  }
}
