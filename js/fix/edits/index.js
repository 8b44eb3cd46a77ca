// All the edits of a program, the likeliest first.

import { lineAt } from "../../languages/text.js";
import {
  ancestry,
  calleeOf,
  closest,
  descend,
  functionName,
  holds,
  remembered,
  statementOf,
} from "../nodes.js";
import { gapsOf, pairsOf } from "./edit.js";
import { insertionEdits } from "./insertions.js";
import { nameEdits } from "./names.js";
import { numberEdits } from "./numbers.js";
import { operatorEdits } from "./operators.js";
import { puzzleEdits } from "./puzzles.js";
import { stateEdits } from "./state.js";
import { statementEdits } from "./statements.js";

/** @import { EditKind } from "../../check/types.js" */
/** @import { Change, Edit, Node, Parsed } from "../types.js" */

/**
 * What the check has found out.
 * @typedef {object} Clues
 * @property {"2048" | "shark"} puzzle
 * @property {number} [maxMoves]
 * @property {number[]} lines
 * @property {[number, number]} [region]
 * @property {string[]} signs The kind of the finding, the ids of the named mistakes, and "carries-over".
 */

/** @type {[RegExp, EditKind[]][]} The edits that mend what a sign stands for. */
const REMEDIES = [
  [/not-restored/, ["copy", "restore", "in-place", "local"]],
  [/wrong-score|max-only|first-fish/, ["keep-best", "move"]],
  [/move-count|extra-step|one-cell/, ["number", "bound", "condition"]],
  [/missed-step|repeats|greedy|stops-at-gap/, ["delete", "jump", "condition", "bound"]],
  [/not-kept|not-cleared|leaves-directions/, ["insert"]],
  [/merges-twice/, ["insert", "condition", "jump"]],
];

/** Rarer edits than this are not worth their time. */
const MOST_COST = 6.6;
const SURE_COST = 0.7;
const READS_OR_PRINTS =
  /\b(input|stdin|cin|scanf|readLine|nextInt|nextToken|sync_with_stdio|tie|print\w*|cout|setrecursionlimit)\b/;

/**
 * What a node looks like with its names, numbers, signs and indices left out.
 * @param {Node} node
 * @returns {string}
 */
function shapeOf(node) {
  if (node.role === "index" || node.role === "member") return "place";
  if (node.role === "block") return "{}";
  if (node.role === "loop") return "loop";
  return node.kids.length === 0 ? "place" : `${node.role}(${node.kids.map(shapeOf)})`;
}

/** @type {(node: Node) => string} */
const surroundings = remembered((node) => {
  const statement = statementOf(node);
  const depth = ancestry(statement).filter(({ role }) => role === "loop").length;
  return `${node.role} ${shapeOf(statement)} at depth ${depth} in ${closest(statement.parent, "if", "loop", "function")?.role}`;
});

/** @type {(node: Node) => boolean} */
const isPlumbing = remembered(
  (node) => statementOf(node).role !== "loop" && READS_OR_PRINTS.test(statementOf(node).text.split("\n")[0]),
);

/**
 * Gives each edit its likeness: its kind, the shape of its places, and its turn among its like there.
 * @param {Edit[]} edits
 */
function markLikeness(edits) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const edit of edits) {
    const places = edit.changes.map(({ node, put, text }) => {
      const words = text
        .replace(/\[[^\]]*\]/g, "[]")
        .replace(/[-+]/g, "±")
        .replace(/[<>]/g, "~");
      const what = words.length > 40 || edit.changes.length > 2 || edit.kind === "bound" ? "" : words;
      return `${put} ${surroundings(node)} ${what}`;
    });
    const shape = `${edit.kind} ${places}`;
    const here = `${shape} at ${statementOf(edit.changes[0].node).from}`;
    counts.set(here, (counts.get(here) ?? 0) + 1);
    edit.likeness = `${shape} ${counts.get(here)}`;
  }
}

/** @type {(outer: Change, inner: Change) => boolean} */
const declareAlike = (outer, inner) =>
  Boolean(outer.declares && inner.declares && outer.text) &&
  ancestry(inner.node).includes(/** @type {Node} */ (outer.node.parent)) &&
  outer.text.split("\n").some((line) => inner.text.includes(line));

/** @type {(outer: Change, inner: Change) => boolean} */
const rulesOut = (outer, inner) =>
  (outer.put === "instead" && holds(outer.node, inner.node)) ||
  (outer.node === inner.node && outer.text === inner.text) ||
  declareAlike(outer, inner);

/** @type {(one: Edit, other: Edit) => boolean} Whether they cannot both be made. */
export const clash = (one, other) =>
  one.changes.some((a) => other.changes.some((b) => rulesOut(a, b) || rulesOut(b, a)));

/**
 * The same edit in twin blocks, as one: in all four directions, or in two.
 * @param {Edit[]} edits
 * @returns {Iterable<Edit>}
 */
function* inTwins(edits) {
  /** @type {Map<string | undefined, Edit[]>} */
  const groups = new Map();
  for (const edit of edits) groups.set(edit.likeness, [...(groups.get(edit.likeness) ?? []), edit]);
  for (const all of groups.values()) {
    if (all.length < 2 || all.length > 8) continue;
    const group = all.toSorted((a, b) => a.changes[0].node.from - b.changes[0].node.from);
    const pairs = group.length === 4 ? pairsOf(group) : [];
    const halves = group.length === 8 ? [0, 1].map((half) => group.filter((_, i) => i % 2 === half)) : [];
    for (const twins of [group, ...pairs, ...halves]) {
      if (pairsOf(twins).some(([one, other]) => clash(one, other))) continue;
      const extra = twins.length === 4 ? 0.1 : twins === group ? 0.7 : 1.6;
      const cost = Math.min(...twins.map((it) => it.cost)) + extra;
      const [changes, tidy] = [twins.flatMap((it) => it.changes), twins.flatMap((it) => it.tidy ?? [])];
      yield { ...twins[0], cost, changes, tidy };
    }
  }
}

/**
 * The functions that nothing calls.
 * @param {Parsed} program
 */
function unusedFunctions({ nodes, code }) {
  const calls = nodes.filter(({ role }) => role === "call");
  return nodes.filter((node) => {
    const name = node.role === "function" && functionName(node);
    if (!name || /^(main|__\w+__|compare\w*|operator)$/.test(name) || node.type.includes("Arrow"))
      return false;
    return code.split(name).length === 2 && !calls.some((call) => calleeOf(call) === name);
  });
}

/**
 * @param {Parsed} program
 * @param {Clues} clues
 * @returns {Edit[]}
 */
export function editsOf(program, { puzzle, maxMoves = 5, lines, region, signs }) {
  const usual = puzzle === "shark" ? [4, 8, 16, 17] : [maxMoves, 4];
  const gaps = gapsOf(program);
  const unused = new Set(unusedFunctions(program).flatMap(descend));
  const remedies = REMEDIES.flatMap(([sign, kinds]) => (signs.some((it) => sign.test(it)) ? kinds : []));
  const lineOfNode = new Map(program.nodes.map((node) => [node, lineAt(program.code, node.from)]));

  /** @type {Map<string, Edit>} */
  const distinct = new Map();
  const all = [
    ...stateEdits(program),
    ...(program.syntax.ownEdits?.(program) ?? []),
    ...puzzleEdits(program, puzzle),
    ...numberEdits(program, usual),
    ...operatorEdits(program),
    ...statementEdits(program, gaps),
    ...nameEdits(program, usual),
    ...insertionEdits(program, gaps, signs.includes("carries-over")),
  ];
  for (const edit of all) {
    const changes = edit.changes.filter(({ node, put, text }) => put !== "instead" || text !== node.text);
    if (changes.length === 0 || edit.cost > MOST_COST || unused.has(changes[0].node)) continue;
    const key = changes.map(({ node, put, text }) => `${node.from} ${node.to} ${put} ${text}`).join("\n");
    if (edit.cost < (distinct.get(key)?.cost ?? Infinity)) distinct.set(key, { ...edit, changes });
  }
  const singles = [...distinct.values()];
  markLikeness(singles);

  /** @param {Edit} edit */
  function weighed(edit) {
    const own = edit.changes.map(({ node }) => lineOfNode.get(node) ?? 0);
    const { node, put } = edit.changes[0];
    const isOnLine = own.some((line) => lines.includes(line));
    const isNear = own.some(
      (line) =>
        (region && region[0] <= line && line <= region[1]) || lines.some((it) => Math.abs(it - line) < 6),
    );

    const gain =
      (isOnLine ? 1 : isNear ? 0.6 : 0) +
      (remedies.includes(edit.kind) ? 0.8 : 0) -
      (put === "instead" && isPlumbing(node) ? 1.5 : 0);
    return { ...edit, cost: edit.cost - gain, isSure: edit.cost < SURE_COST };
  }
  return [...singles, ...inTwins(singles)].map(weighed).sort((a, b) => a.cost - b.cost);
}
