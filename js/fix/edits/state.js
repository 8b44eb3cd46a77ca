// Edits that keep one branch of the search from another: copies, and putting things back.

import {
  ancestry,
  calleeOf,
  closest,
  descend,
  earlier,
  isPlace,
  isRecursion,
  isStatement,
  isTarget,
  siblings,
  statementOf,
} from "../nodes.js";
import { freshName, isScalar } from "../variables.js";
import {
  after,
  asStatement,
  before,
  declaring,
  instead,
  isAction,
  pairsOf,
  replacing,
  usable,
} from "./edit.js";

/** @import { Edit, Node, Parsed, Phrase, Variable } from "../types.js" */

/** @type {(cost: number, node: Node, phrase: Phrase) => Edit} */
const copying = (cost, node, { text, needs }) => ({ ...replacing("copy", cost, node, text), needs });

/**
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
function* deeperCopies(program) {
  for (const node of program.nodes.filter((it) => !isTarget(it))) {
    const { role, kids, parent, operator } = node;
    const isPassed =
      role === "arguments" &&
      parent &&
      (program.functions.has(calleeOf(parent)) || /^(append|add|push|offer)$/.test(calleeOf(parent)));
    const values =
      isPassed || role === "list" ? kids : role === "assign" && operator === "=" ? [kids[1]] : [];
    /** @type {Edit[]} */
    const each = [];
    for (const value of values) {
      const cost = !isPlace(value) || value.text.endsWith(":]") ? 0.6 : value.role === "name" ? 1.6 : 2.6;
      const edits = program.syntax
        .copies(value, program)
        .map((phrase, i) => copying(cost + i / 2, value, phrase));
      yield* edits;
      each.push(...edits.slice(0, 1));
    }
    if (each.length > 1) yield { ...each[0], cost: 2.4, changes: each.flatMap(({ changes }) => changes) };
  }
}

/**
 * A function copies a table that it is given, before it changes it.
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
function* ownCopies(program) {
  for (const { scope, definition, name } of program.variables) {
    const first = scope.kids.find(({ role }) => role === "block")?.kids.find(isAction);
    if (scope.role !== "function" || !first || definition.from > first.from) continue;
    for (const { text, needs } of program.syntax.copies(definition, program).slice(0, 1)) {
      const changes = [before(first, asStatement(program, `${name} = ${text}`))];
      yield { kind: "copy", cost: 2.2, changes, needs };
    }
  }
}

/**
 * Whether some function may write into a table: by an assignment, a method, or a call that it is passed to.
 * @param {Variable} table
 */
const isWritten = ({ uses, definition }) =>
  uses.some((use) => {
    const place = ancestry(use).find(
      (node) => node.parent?.kids[0] !== node || !["index", "member"].includes(node.parent.role),
    );
    const owner = place?.parent?.role === "list" ? place.parent : place;
    const isChanged =
      ["assign", "step", "call"].includes(`${owner?.parent?.role}`) && owner?.parent?.kids[0] === owner;
    const isPassed =
      place?.parent?.role === "arguments" &&
      (place === use || calleeOf(/** @type {Node} */ (place.parent.parent)) === "swap");
    return use !== definition && closest(use, "function") && (isChanged || isPassed);
  });

/** @type {(program: Parsed, table: Variable) => string} In the style of the language. */
function backUpName(program, { name }) {
  const isCamelCase = program.language === "java" || program.language === "javascript";
  return freshName(program, isCamelCase ? `saved${name[0].toUpperCase()}${name.slice(1)}` : `saved_${name}`);
}

/**
 * Tables are saved before a branch, and put back after it.
 * @param {Parsed} program
 * @param {Node} call A recursive call.
 * @returns {Iterable<Edit>}
 */
function* restores(program, call) {
  const owner = /** @type {Node} */ (closest(call, "function"));
  const statements = ancestry(call).filter(
    (node) => isStatement(node) && closest(node, "function") === owner && node !== owner,
  );
  for (const [level, statement] of statements.entries()) {
    const above = [...earlier(statement), statement].filter(isAction);
    const last = siblings(statement).findLast((node) => isAction(node) && node.role !== "jump");
    if (statement.role === "jump" || !last || (statement.parent?.isBare && level > 0)) continue;
    for (const start of new Set([above[0], statement, ...above])) {
      const backUps = [...usable(start).values()]
        .filter((it) => !isScalar(it) && isWritten(it))
        .flatMap((table) => program.syntax.backUp(table, backUpName(program, table), program) ?? []);
      const pairs = backUps.length < 6 ? pairsOf(backUps) : [];
      const all = backUps.length > 2 ? [backUps] : [];
      const isUsual = start === above[0] || start === statement;
      for (const chosen of [...backUps.map((it) => [it]), ...pairs, ...all]) {
        const saving = declaring(start, chosen.map(({ save }) => save.text).join("\n"));
        const needs = chosen.find(({ save }) => save.needs)?.save.needs;
        for (const end of new Set([last, statement])) {
          const cost =
            1.6 + 0.4 * chosen.length + (isUsual ? 0 : 1.2) + (end === last ? 0 : 0.4) + 0.2 * level;
          for (const way of chosen[0].restore.keys()) {
            const restoring = after(end, chosen.map(({ restore }) => restore[way] ?? restore[0]).join("\n"));
            yield { kind: "restore", cost, changes: [restoring, saving], needs };
          }
        }
      }
    }
  }
}

/**
 * A global that only one function uses becomes its own.
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
function* locals(program) {
  for (const variable of program.variables) {
    const { definition, scope, uses } = variable;
    const declaration = closest(definition, "declaration", "simple");
    const [first, ...others] = uses.filter((use) => use !== definition);
    const owner = closest(first, "function");
    if (
      !declaration ||
      !owner ||
      closest(scope, "function") ||
      others.some((use) => closest(use, "function") !== owner)
    )
      continue;
    const start = ancestry(first).find((node) => node.parent?.parent === owner && isStatement(node));
    const declarators = declaration.kids.filter((kid) =>
      descend(kid).some((it) => it.variable?.definition === it),
    );
    const own = declarators.find((kid) => descend(kid).includes(definition));
    if (
      !start ||
      !own ||
      !isAction(start) ||
      (/\b(const|final)\b/.test(declaration.text) && program.language !== "javascript")
    )
      continue;
    const head = declaration.text.slice(0, declarators[0].from - declaration.from);
    const type = head.replace(/\b(static|private|public)\s+/g, "");
    const zeroed =
      own.role === "assign" || !program.language.startsWith("c") ? "" : variable.rank > 0 ? " = {}" : " = 0";
    const rest = declarators.filter((kid) => kid !== own).map(({ text }) => text);
    yield {
      kind: "local",
      cost: variable.rank > 0 ? 1 : 2,
      changes: [declaring(start, asStatement(program, type + own.text + zeroed))],
      tidy: [instead(declaration, rest.length > 0 ? asStatement(program, head + rest.join(", ")) : "")],
    };
  }
}

/**
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
export function* stateEdits(program) {
  yield* deeperCopies(program);
  yield* ownCopies(program);
  yield* locals(program);
  for (const node of program.nodes) {
    if (isRecursion(node)) yield* restores(program, node);
    const [target, value] = node.role === "assign" && node.parent?.role === "simple" ? node.kids : [];
    if (
      target?.variable &&
      isScalar(target.variable) &&
      value.role !== "number" &&
      value.role !== "boolean"
    ) {
      const isShared =
        target.variable.scope !== closest(node, "function") && !closest(target.variable.scope, "function");
      const cost = isShared || descend(value).some(isRecursion) ? 1.8 : 4;
      yield replacing("keep-best", cost, statementOf(node), program.syntax.keepBest(target.text, value.text));
    }
  }
}
