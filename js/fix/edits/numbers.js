// Edits to numbers: constants, tables of directions, and what is off by one.

import { argumentsOf, closest, descend, isCallOf, isPlace, siblings } from "../nodes.js";
import { isNumeric } from "../variables.js";
import { instead, replacing } from "./edit.js";

/** @import { Edit, Node, Parsed } from "../types.js" */

/** The rows and the columns of a fish's eight directions, anticlockwise from up. */
const COMPASS = [
  [-1, -1, 0, 1, 1, 1, 0, -1],
  [0, -1, -1, -1, 0, 1, 1, 1],
];

/** @param {Node} node */
export const isComparison = (node) => /^([=!]==?|[<>]=?)$/.test(`${node.operator}`);

/** @param {string} step `i--` for `i++`, and the reverse. */
export const turned = (step) => step.replace(/\+\+|--/, (own) => (own === "++" ? "--" : "++"));

/** @param {Node} node Where a loop starts or stops. */
export function isBound(node) {
  const { parent } = node;
  if (parent?.role === "arguments") return isCallOf(parent.parent, "range") && parent.kids.indexOf(node) < 2;
  const isLast = siblings(node)[1] === node;
  if (parent?.role === "assign") return isLast && closest(parent, "loop", "block")?.role === "loop";
  return isLast && Boolean(parent?.isTest) && parent?.parent?.role === "loop";
}

/** @param {Node} node The entries of a table of steps, if it is one. */
function stepsIn(node) {
  const numbers = node.role === "list" ? descend(node).filter(({ role }) => role === "number") : [];
  const isSteps = numbers.length >= 4 && numbers.some(({ text }) => text === "-1");
  return isSteps ? numbers.filter(({ text }) => Math.abs(Number(text)) <= 1) : [];
}

/**
 * @param {Node} node A number.
 * @param {number[]} usual
 * @returns {Iterable<Edit>}
 */
function* otherNumbers(node, usual) {
  const value = Number(node.text);
  const parent = /** @type {Node} */ (node.parent);
  const isOffset = /^[-+]$/.test(`${parent.operator}`) && parent.kids[1] === node;
  const kind = isBound(node) || (parent.role === "binary" && isBound(parent)) ? "bound" : "number";
  const isLimit = kind === "bound" || isComparison(parent) || parent.operator === "%";
  for (const other of new Set([value - 1, value + 1, 0, -1, 1, ...usual])) {
    // Dropping the offset says the same better.
    if (other === value || (isOffset && other <= 0) || (other < 0 && parent.role === "index")) continue;
    const isNext = Math.abs(other - value) === 1;
    // A limit may have a name: `moves = 10`.
    if (!isNext && other > 1 && !((isLimit || parent.operator === "=") && value > 1)) continue;
    const isOdd = other < 0 || (other > 1 && !usual.includes(other));
    const cost = (isNext ? 1.6 : other > 1 ? 2.4 : 3.2) + (isOdd ? 1 : 0) + (isLimit ? 0 : 0.8);
    const [first, second, step] = isCallOf(parent.parent, "range") ? parent.kids : [];
    if (other === 0 && node === first && second && !step)
      yield replacing(kind, cost, parent, `(${second.text})`);
    else yield replacing(kind, cost, node, `${other}`);
    // `< 8` is how the learner would say `<= 7`.
    if (parent.operator === "<=" && parent.kids[1] === node && other > 1 && !isOdd && kind === "bound")
      yield replacing(kind, 2.2, parent, parent.text.replace("<=", "<").replace(/\d+$/, `${other}`));
  }
}

/**
 * @param {Node} node
 * @returns {Iterable<Edit>}
 */
function* offByOne(node) {
  const parent = /** @type {Node} */ (node.parent);
  const isSum = /^[-+]$/.test(`${node.operator}`);
  const isValue = ["name", "index", "member", "call"].includes(node.role) || isSum;
  if (!isValue || (isSum && node.kids[1].role === "number")) return;
  if (node.role !== "call" && !isSum && !(isPlace(node) && isNumeric(node))) return;
  const isLast = siblings(node)[1] === node;
  const costs = [
    isBound(node) && 1.8,
    isLast && isComparison(parent) && 4,
    isLast && parent.role === "index" && 4.2,
    isLast && parent.role === "assign" && 4.4,
    parent.role === "arguments" && 4.2,
  ];
  const cost = costs.find(Boolean);
  if (!cost) return;
  for (const sign of "+-")
    yield replacing(cost < 2 ? "bound" : "number", cost, node, `${node.text} ${sign} 1`);
}

/**
 * Tables of eight directions as the rules have them, in two tables or in one of pairs.
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
function* trueCompasses({ nodes }) {
  const tables = nodes.filter(
    (node) => closest(node.parent, "list") === undefined && stepsIn(node).length >= 8,
  );
  /** @type {Node[][]} */
  const columns = tables.flatMap((table) => {
    const pairs = descend(table).filter((it) => it.role === "list" && it.kids.length === 2);
    if (pairs.length >= 8) return [0, 1].map((side) => pairs.slice(-8).map(({ kids }) => kids[side]));
    return table.kids.every(({ role }) => role === "number") ? [table.kids.slice(-8)] : [];
  });
  if (columns.length !== 2) return;
  for (const order of [COMPASS, COMPASS.toReversed()]) {
    const changes = columns.flatMap((column, side) =>
      column.flatMap((node, i) =>
        Number(node.text) === order[side][i] ? [] : instead(node, `${order[side][i]}`),
      ),
    );
    if (changes.length > 0) yield { kind: "number", cost: changes.length / 10, changes };
  }
}

/**
 * A loop that runs the other way.
 * @param {Node} node
 * @returns {Iterable<Edit>}
 */
function* reversed(node) {
  /** @type {(text: string, step: number) => string} */
  function plus(text, step) {
    const [, rest = "", offset = "0"] = /^(.*?)\s*((?:[-+]\s*|^)\d+)?$/s.exec(text) ?? [];
    const sum = Number(offset.replace(/\s/g, "")) + step;
    return !rest ? `${sum}` : sum === 0 ? rest : `${rest} ${sum < 0 ? "-" : "+"} ${Math.abs(sum)}`;
  }
  if (isCallOf(node, "range")) {
    const given = argumentsOf(node).map(({ text }) => text);
    const [from, to, step] = given.length === 1 ? ["0", ...given] : given;
    if (!step) yield replacing("bound", 3.2, node, `range(${plus(to, -1)}, ${plus(from, -1)}, -1)`);
    if (step === "-1")
      yield replacing("bound", 3.2, node, `range(${plus(to, 1)}, ${plus(from, 1)})`.replace("(0, ", "("));
  }
  const [start, test, step] = node.role === "loop" ? node.kids : [];
  const first = start && descend(start).find(({ role }) => role === "assign")?.kids[1];
  if (!first || !test?.isTest || step?.role !== "step" || !/^[<>]/.test(`${test.operator}`)) return;
  const isUp = step.text.includes("++");
  const last = plus(test.kids[1].text, test.operator?.includes("=") ? 0 : isUp ? -1 : 1);
  const until = isUp ? `>= ${first.text}` : `< ${plus(first.text, 1)}`;
  const changes = [
    instead(first, last),
    instead(test, `${test.kids[0].text} ${until}`),
    instead(step, turned(step.text)),
  ];
  yield { kind: "bound", cost: 3.2, changes };
}

/**
 * @param {Parsed} program
 * @param {number[]} usual The numbers that the puzzle's solutions have.
 * @returns {Iterable<Edit>}
 */
export function* numberEdits(program, usual) {
  const steps = new Set(program.nodes.flatMap(stepsIn));
  yield* trueCompasses(program);
  for (const node of program.nodes.slice(1)) {
    if (steps.has(node)) {
      for (const other of [-1, 0, 1]) yield replacing("number", 3.4, node, `${other}`);
    } else if (node.role === "number") {
      if (!/ArrayDeclarator|SwitchLabel/.test(`${node.parent?.type}`)) yield* otherNumbers(node, usual);
    } else {
      yield* offByOne(node);
      yield* reversed(node);
    }
  }
}
