// Edits that delete a statement, move it, or change where a block jumps to.

import { ancestry, closest, descend, holds, isSwitchBody, later, siblings, textOf } from "../nodes.js";
import {
  after,
  asStatement,
  completes,
  fits,
  freeVariables,
  inSameFunction,
  instead,
  isAction,
  redefines,
  replacing,
} from "./edit.js";

/** @import { Edit, Node, Parsed, Variable } from "../types.js" */
/** @import { Gap } from "./edit.js" */

/** A change of more lines than this is a rewrite. */
const MOST_LINES = 9;

/** @param {Node[]} run */
const isSmall = (run) =>
  run
    .map(({ text }) => text)
    .join("\n")
    .split("\n").length <= MOST_LINES;

/**
 * A statement alone, with the next one, and with the next two.
 * @param {Node} first
 */
export function runsFrom(first) {
  const onwards = [first, ...later(first)];
  return [1, 2, 3]
    .map((length) => onwards.slice(0, length))
    .filter((run, i) => run.length === i + 1 && run.every(isAction) && isSmall(run));
}

/** @param {Node[]} run Whether it has a `break` or a `continue` for a loop around it. */
export const leavesLoop = (run) =>
  run.some((statement) =>
    descend(statement).some((node) => {
      const loop = closest(node, "loop");
      return node.role === "jump" && !node.text.startsWith("return") && !(loop && holds(statement, loop));
    }),
  );

/** @param {Node} node */
const returnsValue = (node) => descend(node).some(({ role, kids }) => role === "jump" && kids.length > 0);

/** @param {Node} node Without it, the function would end with no value. */
const isLastWord = (node) =>
  returnsValue(node) &&
  ancestry(node).every(
    (it) =>
      !it.parent ||
      !inSameFunction(it, node) ||
      it.role === "function" ||
      it.parent.role !== "block" ||
      siblings(it).at(-1) === it,
  );

/**
 * @param {Parsed} program
 * @param {Node[]} run
 * @returns {Edit["changes"]}
 */
function removed(program, run) {
  const isAll = run.length === siblings(run[0]).length && !program.syntax.hasBraces;
  return run.map((node, i) => ({
    ...instead(node, isAll && i === 0 ? "pass" : ""),
    declares: node.role === "declaration",
  }));
}

/**
 * How far a run is from a gap, in cost.
 * @param {Node[]} run
 * @param {Gap} gap
 */
function distance(run, gap) {
  const [own, theirs] = [ancestry(run[0]), ancestry(gap.block)];
  const common = own.find((node) => node.role === "block" && theirs.includes(node));
  // The block that holds both was misread.
  if (!common) return Infinity;
  /** @param {Node[]} path */
  const depth = (path) => path.slice(0, path.indexOf(common)).filter(({ role }) => role === "block").length;
  /** @param {Node[]} path */
  const index = (path) => common.kids.findIndex((kid) => path.includes(kid));
  const [out, into] = [depth(own), depth(theirs)];
  const to = into ? index(theirs) + 0.5 : gap.index;
  const passed = Math.max(0, index(own) - to, to - index(own) - (out ? 1 : run.length));
  const isEdge = gap.index === 0 || gap.index >= gap.block.kids.length - 1;
  return (
    0.4 * out +
    0.9 * into +
    (out && into ? 1.2 : 0) +
    0.8 * Math.log2(1 + passed) +
    (into && !isEdge ? 0.8 : 0)
  );
}

/**
 * Whether a move within a block passes only statements that have nothing to do with the run.
 * @param {Node[]} run
 * @param {Gap} gap
 */
function changesNothing(run, gap) {
  if (gap.block !== run[0].parent) return false;
  const at = gap.block.kids.indexOf(run[0]);
  const passed =
    gap.index <= at ? gap.block.kids.slice(gap.index, at) : gap.block.kids.slice(at + run.length, gap.index);
  // Going further is the same as stopping at the last statement that matters.
  const last = gap.index <= at ? passed[0] : passed.at(-1);
  if (!last) return true;
  const own = freeVariables(run);
  const mayAffect = [last, ...run].flatMap(descend).some(({ role }) => role === "call" || role === "jump");
  return !mayAffect && !freeVariables([last]).some((variable) => own.includes(variable));
}

/**
 * @param {Parsed} program
 * @param {Node[]} run
 * @param {Gap[]} gaps
 * @returns {Iterable<Edit>}
 */
function* moves(program, run, gaps) {
  const [first] = run;
  const inside = run.flatMap(descend);
  const defined = program.variables.filter(
    (it) => inside.includes(it.definition) && !inside.includes(it.scope),
  );
  const needed = freeVariables(run).filter((variable) => !defined.includes(variable));
  const laterUses = defined.flatMap(({ uses }) => uses).filter((use) => !inside.includes(use));
  const text = textOf(program, run);
  const needsLoop = leavesLoop(run);
  const declares = run.some(({ role }) => role === "declaration");
  for (const gap of gaps) {
    const { node, put, block, index } = gap;
    if (!inSameFunction(block, first) || run.some((it) => holds(it, node)) || changesNothing(run, gap))
      continue;
    if (needsLoop && !closest(block, "loop")) continue;
    if (!run.every(completes) && (index < block.kids.length || !completes(block))) continue;
    const at = put === "after" ? node.to : node.from;
    if (laterUses.some((use) => use.from < at || (declares && !holds(block, use)))) continue;
    const isTaken = (/** @type {Variable} */ own) =>
      program.variables.some((it) => it !== own && it.name === own.name && holds(block, it.scope));
    if (!fits(needed, gap) || (declares && defined.some(isTaken)) || redefines(program, run, gap)) continue;
    const cost = 1.8 + distance(run, gap) + 0.6 * (run.length - 1);
    yield { kind: "move", cost, changes: [...removed(program, run), { node, put, text, declares }] };
  }
}

/**
 * @param {Parsed} program
 * @param {Node} block
 * @returns {Iterable<Edit>}
 */
function* jumps(program, block) {
  const last = block.kids.at(-1);
  const owner = closest(block, "function");
  if (!last || !isAction(last)) return;
  const words = [
    ...(closest(block, "loop") ? ["break", "continue"] : []),
    ...(owner && !returnsValue(owner) && !/^int\b/.test(owner.text) ? ["return"] : []),
  ];
  for (const word of words) {
    const text = asStatement(program, word);
    const isIdle = word === "continue" && block.parent?.role === "loop";
    if (last.role === "jump") yield replacing("jump", word === "return" ? 3 : 1.8, last, text);
    else if (!isIdle && completes(last) && block.parent?.role !== "function")
      yield { kind: "jump", cost: word === "break" ? 2 : 2.8, changes: [after(last, text)] };
  }
  // A case that falls through into the next.
  for (const node of isSwitchBody(block) ? block.kids.slice(0, -1) : []) {
    if (isAction(node) && node.role !== "jump" && /^\s*(case|default)\b/.test(program.code.slice(node.to)))
      yield { kind: "jump", cost: 1, changes: [after(node, "break;")] };
  }
}

/**
 * @param {Parsed} program
 * @param {Node} node An `if`.
 * @returns {Iterable<Edit>}
 */
function* unconditional(program, node) {
  // A branch that is always taken.
  for (const { role, kids } of isSmall([node]) ? node.kids : []) {
    if (role !== "block" || kids.length === 0 || !kids.every(completes)) continue;
    const text = textOf(program, kids);
    yield replacing("condition", 2.5, node, text);
    // A call in the condition may be the move itself.
    const call = descend(node.kids[0]).find(({ role, isTest }) => role === "call" && isTest);
    if (call) yield replacing("condition", 2.5, node, `${asStatement(program, call.text)}\n${text}`);
  }
  // What an `else` does, done always.
  const otherwise = node.kids.length === 3 && !node.parent?.isBare ? node.kids[2] : undefined;
  if (otherwise?.role === "block" && otherwise.kids.length > 0 && isSmall([otherwise])) {
    const first = textOf(program, [{ ...node, to: node.kids[1].to }]);
    yield replacing("move", 3.4, node, `${first}\n${textOf(program, otherwise.kids)}`);
  }
}

/**
 * @param {Parsed} program
 * @param {Gap[]} gaps
 * @returns {Iterable<Edit>}
 */
export function* statementEdits(program, gaps) {
  for (const node of program.nodes) {
    if (node.role === "block") yield* jumps(program, node);
    if (!isAction(node)) continue;
    for (const run of runsFrom(node)) {
      if (run.some(isLastWord) || node.parent?.isBare) continue;
      const isAll = run.length === siblings(node).length;
      if (!isAll) yield* moves(program, run, gaps);
      if (run.some(({ role }) => role === "declaration") || (isAll && node.parent?.parent?.kids.length === 2))
        continue;
      // A needless `if` that prunes is the commonest.
      const prunes = descend(node).some(({ role }) => role === "jump") && node.role !== "loop";
      yield {
        kind: "delete",
        cost: (prunes ? (node.role === "if" ? 1.3 : 1.9) : 2.6) + 1.2 * (run.length - 1),
        changes: removed(program, run),
      };
    }
    if (node.role === "if" && !isLastWord(node)) yield* unconditional(program, node);
  }
}
