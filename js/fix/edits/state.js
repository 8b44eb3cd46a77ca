// Edits that keep one branch of the search from another: copies, and putting things back.

import {
  ancestry,
  calleeOf,
  closest,
  descend,
  functionName,
  isPlace,
  isRecursion,
  isStatement,
  isTarget,
  siblings,
  statementOf,
} from "../nodes.js";
import { freshName, isScalar } from "../variables.js";
import { asStatement, instead, isAction, replacing, usable } from "./edit.js";

/** @import { Change, Edit, Node, Parsed, Phrase, Variable } from "../types.js" */

/** @type {(cost: number, node: Node, phrase: Phrase) => Edit} */
const copying = (cost, node, { text, needs }) => ({ ...replacing("copy", cost, node, text), needs });

/**
 * @param {Parsed} program
 * @returns {Iterable<Edit>}
 */
function* deeperCopies(program) {
  const functions = new Set(program.nodes.filter(({ role }) => role === "function").map(functionName));
  for (const node of program.nodes.filter((it) => !isTarget(it))) {
    const { role, kids, parent, operator } = node;
    const isPassed =
      role === "arguments" &&
      parent &&
      (functions.has(calleeOf(parent)) || /^(append|add|push|offer)$/.test(calleeOf(parent)));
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
      const changes = [
        {
          node: first,
          put: /** @type {const} */ ("before"),
          text: asStatement(program, `${name} = ${text}`),
        },
      ];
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
    const before = siblings(statement)
      .slice(0, siblings(statement).indexOf(statement) + 1)
      .filter(isAction);
    const last = siblings(statement).findLast((node) => isAction(node) && node.role !== "jump");
    if (statement.role === "jump" || !last || (statement.parent?.isBare && level > 0)) continue;
    for (const start of new Set([before[0], statement, ...before])) {
      const backUps = [...usable(start).values()]
        .filter((it) => !isScalar(it) && isWritten(it))
        .flatMap((table) => {
          const saved = freshName(
            program,
            program.language === "python" || program.language.startsWith("c")
              ? `saved_${table.name}`
              : `saved${table.name[0].toUpperCase()}${table.name.slice(1)}`,
          );
          return program.syntax.backUp(table, saved, program) ?? [];
        });
      const pairs =
        backUps.length < 6
          ? backUps.flatMap((one, i) => backUps.slice(i + 1).map((other) => [one, other]))
          : [];
      for (const chosen of [
        ...backUps.map((it) => [it]),
        ...pairs,
        ...(backUps.length > 2 ? [backUps] : []),
      ]) {
        for (const end of new Set([last, statement])) {
          for (const way of chosen[0].restore.keys()) {
            /** @type {Change[]} */
            const both = [
              {
                node: end,
                put: "after",
                text: chosen.map(({ restore }) => restore[way] ?? restore[0]).join("\n"),
              },
              {
                node: start,
                put: "before",
                text: chosen.map(({ save }) => save.text).join("\n"),
                declares: true,
              },
            ];
            const isUsual = start === before[0] || start === statement;
            const cost =
              1.6 + 0.4 * chosen.length + (isUsual ? 0 : 1.2) + (end === last ? 0 : 0.4) + 0.2 * level;
            yield {
              kind: "restore",
              cost,
              changes: both,
              needs: chosen.find(({ save }) => save.needs)?.save.needs,
            };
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
    const type = declaration.text
      .slice(0, declarators[0].from - declaration.from)
      .replace(/\b(static|private|public)\s+/g, "");
    const zeroed =
      own.role === "assign" || !program.language.startsWith("c") ? "" : variable.rank > 0 ? " = {}" : " = 0";
    const rest = declarators.filter((kid) => kid !== own).map(({ text }) => text);
    const head = declaration.text.slice(0, declarators[0].from - declaration.from);
    yield {
      kind: "local",
      cost: variable.rank > 0 ? 1 : 2,
      changes: [
        { node: start, put: "before", text: asStatement(program, type + own.text + zeroed), declares: true },
      ],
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
