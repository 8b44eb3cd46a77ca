// Which variable each name means, and what it holds as far as its uses show.

import { ancestry, baseOf, holds, siblings } from "./nodes.js";

/** @import { Node, Parsed, Syntax, Variable } from "./types.js" */

/**
 * The variables that can be used at a position in or beside a node, without those that others hide.
 * @param {Node} node
 * @param {number} at
 */
export function visible(node, at = node.from) {
  /** @type {Map<string, Variable>} */
  const found = new Map();
  let isOutside = false;
  for (const scope of ancestry(node)) {
    for (const variable of scope.variables ?? []) {
      const isKnown = isOutside || variable.definition.from <= at;
      if (isKnown && !found.has(variable.name)) found.set(variable.name, variable);
    }
    // A function runs later than it is written, and so sees what is defined below it.
    isOutside ||= scope.role === "function";
  }
  return found;
}

/**
 * Gives each name its variable.
 * @param {Node[]} nodes
 * @param {Syntax} syntax
 */
export function readVariables(nodes, syntax) {
  /** @type {Variable[]} */
  const variables = [];
  const names = nodes.filter(({ role }) => role === "name");
  for (const name of names) {
    const defined = syntax.define(name);
    if (!defined || defined.scope.variables?.some((it) => it.name === name.text)) continue;
    const rank = defined.type.match(/\[|(vector|List)</g)?.length ?? 0;
    const variable = { ...defined, name: name.text, definition: name, rank, hasFields: false, uses: [] };
    variables.push(variable);
    defined.scope.variables = [...(defined.scope.variables ?? []), variable];
  }
  for (const name of names) {
    // A comprehension uses its variable before it defines it.
    const variable =
      variables.findLast(
        (it) => it.name === name.text && it.scope.role === "other" && holds(it.scope, name),
      ) ?? visible(name).get(name.text);
    if (!variable) continue;
    name.variable = variable;
    variable.uses.push(name);
    let [path, rank] = [name, 0];
    for (; path.parent?.role === "index" && siblings(path)[0] === path; path = path.parent) rank++;
    variable.rank = Math.max(variable.rank, rank);
    variable.hasFields ||= path.parent?.role === "member";
  }
  return variables;
}

/** @param {Variable} variable */
export const isScalar = ({ rank, hasFields, type }) =>
  rank === 0 && !hasFields && /^(|int|long|long long|ll|short|auto)$/.test(type);

/** @param {Node} place Whether it is a number, as far as can be told. */
export function isNumeric(place) {
  const variable = baseOf(place);
  if (!variable || place.role === "member") return Boolean(variable);
  const isWhole =
    (place.text.replace(/\[[^[\]]*\[[^[\]]*\][^[\]]*\]/g, "[]").match(/\[/g)?.length ?? 0) >= variable.rank;
  return (
    isWhole && (variable.type ? /^(vector<)*(int|long|short|ll)\b/.test(variable.type) : !variable.hasFields)
  );
}

/** @type {(one: Variable, other: Variable) => boolean} Whether one can stand for the other. */
export const isSameSort = (one, other) =>
  one.type === other.type && (one.type ? true : one.rank > 0 === other.rank > 0 && one.rank - other.rank < 2);

/**
 * Whether two names look like two of a kind: `x` and `y`, `x` and `nx`, `board` and `new_board`.
 * @param {string} one
 * @param {string} other
 */
export function isAlike(one, other) {
  const [a, b] = [one.toLowerCase(), other.toLowerCase()];
  if (a.length === b.length) return [...a].filter((letter, i) => letter !== b[i]).length <= 1;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return (long.startsWith(short) || long.endsWith(short)) && (short.length > 1 || long.length <= 3);
}

/**
 * A name that the program does not use yet.
 * @param {Parsed} program
 * @param {string} wanted
 */
export function freshName({ code }, wanted) {
  const taken = new Set(code.match(/[\p{L}\w]+/gu));
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = wanted + count;
  return name;
}
