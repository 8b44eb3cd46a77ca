// Edits that add a statement. A forgotten one is nearly always made of what the program has elsewhere.

import {
  ancestry,
  baseOf,
  calleeOf,
  closest,
  descend,
  earlier,
  holds,
  isCallOf,
  isPlace,
  isRecursion,
  statementOf,
  textOf,
} from "../nodes.js";
import { isAlike, isNumeric, isSameSort, isScalar } from "../variables.js";
import {
  asStatement,
  completes,
  fits,
  freeVariables,
  inSameFunction,
  isAction,
  recurs,
  redefines,
  rewritten,
  targets,
  usable,
} from "./edit.js";
import { leavesLoop, runsFrom } from "./statements.js";

/** @import { EditKind } from "../../check/types.js" */
/** @import { Edit, Node, Parsed, Variable } from "../types.js" */
/** @import { Gap } from "./edit.js" */

/**
 * A statement that may be missing somewhere.
 * @typedef {object} Idea
 * @property {string} text
 * @property {Variable[]} needed
 * @property {(gap: Gap) => number} cost Infinity where it makes no sense.
 * @property {EditKind} [kind]
 * @property {Node[]} [copied] The statements that it repeats.
 */

/** The variable with which the text of a place starts. */
const BASE = /^[^[.]+/;

/** @param {Gap} gap Most are forgotten at the end of a block, before a jump, or beside the recursion. */
function oddness({ block, index }) {
  const [last, next] = [block.kids[index - 1], block.kids[index]];
  if (!next || next.role === "jump" || (last && recurs(last))) return 0;
  return !last || recurs(next) ? 0.4 : 1;
}

/** @type {(node: Node, gap: Gap) => boolean} */
const follows = (node, gap) =>
  inSameFunction(node, gap.block) && node.to <= (gap.put === "after" ? gap.node.to : gap.node.from);

/** @param {Gap} gap Whether the search has just come back there, or is about to go back. */
const isWayBack = ({ block, index }) =>
  block.kids.slice(0, index).some(recurs) || /^return\b/.test(`${block.kids[index]?.text}`);

/**
 * Statements that the program has, once more.
 * @param {Parsed} program
 * @param {Node} first
 * @returns {Iterable<Idea>}
 */
function* repeated(program, first) {
  for (const run of runsFrom(first)) {
    if (
      !run.every(completes) ||
      run.some(({ role, text }) => role === "declaration" || /\bwhile\b/.test(text))
    )
      continue;
    const [needsLoop, hasReturn] = [leavesLoop(run), run.some(({ text }) => /\breturn\b/.test(text))];
    const restores = earlier(first).some(recurs);
    const extra = (restores ? 0.2 : 1) * (run.length - 1) + (run.some(recurs) ? 1 : 0);
    yield {
      text: textOf(program, run),
      copied: run,
      needed: freeVariables(run),
      cost(gap) {
        const isHome = inSameFunction(first, gap.block);
        if ((needsLoop && !closest(gap.block, "loop")) || (hasReturn && !isHome)) return Infinity;
        if (run.some((node) => holds(node, gap.node))) return Infinity;
        return (restores && isWayBack(gap) ? 1.6 : 3.8) + extra + oddness(gap) + (isHome ? 0 : 1.2);
      },
    };
  }
}

/**
 * What follows from an assignment: writing its value back, undoing it, and doing it to a twin table too.
 * @param {Parsed} program
 * @param {Node} node
 * @returns {Iterable<Idea>}
 */
function* sequels(program, node) {
  const statement = statementOf(node);
  const [target, value] = node.kids;
  /** @type {(text: string, needed: Variable[], cost: Idea["cost"]) => Idea} */
  const idea = (text, needed, cost) => ({
    text: asStatement(program, text),
    needed,
    cost: (gap) => (follows(statement, gap) ? cost(gap) + oddness(gap) : Infinity),
  });
  const needed = freeVariables([node]);
  if (node.role === "step" || /^[-+]=$/.test(`${node.operator}`)) {
    const undone = node.text.replace(/\+\+|--|[-+]=/, (it) => it.replace(/[-+]/g, it[0] === "+" ? "-" : "+"));
    yield idea(undone, needed, (gap) => (isWayBack(gap) ? 3 : 5));
  }
  if (node.operator !== "=") return;
  // `d = fish[2]`, also as a part of `x, y, d = fish`.
  const pairs =
    target.role !== "list"
      ? [[target, value.text]]
      : target.kids.map((kid, i) => [
          kid,
          value.role === "list" ? value.kids[i]?.text : `${value.text}[${i}]`,
        ]);
  for (const [own, place] of /** @type {[Node, string][]} */ (pairs)) {
    const variable = own.variable ?? baseOf(own);
    if (!variable || !(value.role === "list" ? target.role === "list" : isPlace(value))) continue;
    yield idea(`${place} = ${own.text}`, needed, (gap) => (isWayBack(gap) ? 2.6 : 3.4));
    if (own.role !== "name" || !isScalar(variable)) continue;
    for (const other of program.variables.filter(
      (it) => it !== variable && isScalar(it) && isAlike(it.name, variable.name),
    ))
      yield idea(`${place} = ${other.name}`, [...needed, other], () => 4);
  }
  // `next = (fish.d + i) % 8`
  const read = target.role === "name" && value.role === "binary" ? descend(value).filter(isPlace) : [];
  for (const place of read.filter(({ text }) => text !== target.text))
    yield idea(`${place.text} = ${target.text}`, needed, () => (place.role === "name" ? 5 : 3.4));
}

/**
 * What a statement does to one table, done to another beside it.
 * @param {Node} first
 * @returns {Iterable<Idea>}
 */
function* twins(first) {
  for (const run of runsFrom(first).filter((it) => it.every(({ role }) => role === "simple"))) {
    const needed = freeVariables(run);
    for (const variable of needed) {
      for (const other of usable(first).values()) {
        const isTwin = variable.rank > 0 ? other.rank === variable.rank : isAlike(variable.name, other.name);
        if (!isTwin || needed.includes(other) || !isSameSort(variable, other)) continue;
        const text = run.map((node) =>
          rewritten(node, (it) => (it.variable === variable ? other.name : undefined)),
        );
        const cost = (variable.rank > 0 ? 3.4 : 5) + 0.6 * (run.length - 1);
        yield {
          text: text.join("\n"),
          needed: [],
          cost: ({ node, put }) => (put === "after" && node === run.at(-1) ? cost : Infinity),
        };
      }
    }
  }
}

/**
 * A cell that is at hand gets a value that such cells get elsewhere: it is emptied, or marked.
 * @param {Parsed} program
 * @returns {Iterable<Idea>}
 */
function* marks(program) {
  const { nodes, syntax } = program;
  const cells = nodes.filter((node) => isPlace(node) && node.role !== "name");
  /** @param {Node} node */
  const isSubscript = (node) => node.parent?.role === "index" && node.parent.kids[0] !== node;
  /** @param {Node} place What follows its variable, without the indices: `[][].fish`. */
  const form = (place) => rewritten(place, (it) => (isSubscript(it) ? "" : undefined)).replace(BASE, "");
  const stores = nodes.filter(({ role, operator, kids: [target, value] }) => {
    if (role !== "assign" || operator !== "=" || target.role === "name" || !baseOf(target)) return false;
    const isConstant = freeVariables([value]).every(
      ({ uses }) => targets(uses.flatMap((it) => it.parent ?? [])).length <= 1 && value.role === "name",
    );
    return isConstant && value.text.length < 12;
  });
  for (const cell of cells) {
    const statement = statementOf(cell);
    const options = stores.flatMap(({ kids: [target, value] }) => {
      const [own, other] = [baseOf(cell), /** @type {Variable} */ (baseOf(target))];
      const text = cell.text.replace(BASE, other.name);
      if (form(target) !== form(cell)) return [];
      return {
        text: `${text} = ${value.text}`,
        extra: own?.name === other.name ? 0 : 0.6,
        more: [other, ...freeVariables([value])],
      };
    });
    const isTested =
      cell.isTest ||
      cell.parent?.role === "unary" ||
      Boolean(cell.parent?.parent?.isTest && cell.parent.role !== "binary");
    const isWritten = targets([statement]).includes(cell);
    if (isTested) options.push({ text: `${cell.text} = ${syntax.words.true}`, extra: 0, more: [] });
    else if (isNumeric(cell))
      options.push({ text: `${cell.text} = 0`, extra: isWritten ? 1 : 0.4, more: [] });
    for (const { text, extra, more } of options) {
      yield {
        text: asStatement(program, text),
        needed: [...freeVariables([cell]), ...more],
        cost(gap) {
          const isUnder = holds(statement, gap.block) && ancestry(gap.block).slice(0, 4).includes(statement);
          const isBeside = gap.block === statement.parent && follows(statement, gap);
          const isBeforeRecursion =
            inSameFunction(cell, gap.block) && gap.block.kids.some((it) => it.role !== "loop" && recurs(it));
          return isUnder || isBeside || isBeforeRecursion
            ? (isUnder && gap.block === statement.kids[1] ? 2.6 : 3.2) + extra + oddness(gap)
            : Infinity;
        },
      };
    }
  }
}

/**
 * The best so far, raised at more places.
 * @param {Parsed} program
 * @returns {Iterable<Idea>}
 */
function* records(program) {
  const { nodes, syntax, variables } = program;
  const raises = nodes.filter((node) => {
    const [target, value] = node.role === "assign" ? node.kids : [];
    const guard = closest(node, "if")?.kids[0].text ?? "";
    const isMax = isCallOf(value, "max") && value.text.includes(target.text);
    return (
      target?.variable &&
      (isMax || (/[<>]/.test(guard) && guard.includes(target.text) && guard.includes(value.text)))
    );
  });
  for (const raise of raises) {
    const best = /** @type {Variable} */ (raise.kids[0].variable);
    const whole =
      raise.kids[1].role === "call" ? statementOf(raise) : statementOf(closest(raise, "if") ?? raise);
    const wholes = ancestry(whole).filter(
      (it) => isAction(it) && (it === whole || it.role === "loop") && !recurs(it),
    );
    for (const node of wholes) {
      const cost = (/** @type {Gap} */ gap) =>
        gap.block.parent === closest(node, "function") ? 2.2 + gap.index / 10 : 3.2 + oddness(gap);
      yield {
        kind: "keep-best",
        text: textOf(program, [node]),
        copied: [node],
        needed: freeVariables([node]),
        cost: (gap) => (holds(node, gap.node) ? Infinity : cost(gap)),
      };
    }
    for (const place of nodes.filter(
      (it) => isPlace(it) && it.role === "index" && isNumeric(it) && statementOf(it).role === "simple",
    )) {
      const isSet =
        targets([statementOf(place)]).includes(place) || /\b(cin|scanf)\b/.test(statementOf(place).text);
      const cost = (/** @type {Gap} */ { node, put }) =>
        isSet && put === "after" && node === statementOf(place) ? 3 : Infinity;
      yield { kind: "keep-best", text: syntax.keepBest(best.name, place.text), needed: [best], cost };
    }
    for (const other of variables.filter(
      (it) => it !== best && isScalar(it) && it.scope.role === "function",
    )) {
      const cost = (/** @type {Gap} */ gap) =>
        gap.block.parent === other.scope && recurs(other.scope) ? 3.6 + oddness(gap) : Infinity;
      yield { kind: "keep-best", text: syntax.keepBest(best.name, other.name), needed: [best, other], cost };
    }
  }
}

/**
 * A number that was just read is added to a sum that the search hands down.
 * @param {Parsed} program
 * @returns {Iterable<Idea>}
 */
function* terms(program) {
  const locals = program.variables.filter((it) => it.scope.role !== "other" && isScalar(it));
  const handedDown = locals.filter(({ uses }) =>
    uses.some((use) => use.parent?.role === "arguments" && recurs(use.parent.parent ?? use)),
  );
  for (const sum of handedDown) {
    for (const term of locals.filter((it) => it !== sum && inSameFunction(it.definition, sum.definition))) {
      yield {
        text: asStatement(program, `${sum.name} += ${term.name}`),
        needed: [sum, term],
        cost: ({ node, put }) => (put === "after" && node === statementOf(term.definition) ? 4 : Infinity),
      };
    }
  }
}

/**
 * A variable gets its first value again, at the top of the loop over the cases of an exam.
 * @param {Parsed} program
 * @returns {Iterable<Idea>}
 */
function* resets(program) {
  for (const variable of program.variables) {
    const { definition, name } = variable;
    const [target, value] = definition.parent?.role === "assign" ? definition.parent.kids : [];
    const isGiven =
      target === definition && !value.text.startsWith("{") && !/\b(input|read)/.test(value.text);
    if (closest(definition, "loop") || !(isGiven || isScalar(variable))) continue;
    yield {
      text: asStatement(program, `${name} = ${isGiven ? value.text : 0}`),
      needed: [variable],
      cost: ({ block, index }) =>
        index === 0 && block.parent?.role === "loop" && !closest(block.parent.parent, "loop") ? 1 : Infinity,
    };
  }
}

/**
 * @param {Parsed} program
 * @param {boolean} carriesOver Whether it fails only after another case.
 * @returns {Iterable<Idea>}
 */
function* ideas(program, carriesOver) {
  if (carriesOver) yield* resets(program);
  for (const node of program.nodes) {
    if (isAction(node)) yield* [...repeated(program, node), ...twins(node)];
    if (node.role === "assign" || node.role === "step") yield* sequels(program, node);
    // A declared variable starts afresh; a call is made for what it does.
    const isStart =
      node.role === "assign" &&
      node.parent?.role === "declaration" &&
      node.kids[0].role === "name" &&
      node.kids[1].role !== "list";
    const isCall =
      node.role === "call" &&
      program.functions.has(calleeOf(node)) &&
      !isRecursion(node) &&
      node.parent?.role !== "simple";
    if (isStart || isCall) {
      const cost = (/** @type {Gap} */ gap) =>
        (!inSameFunction(node, gap.block) ? 5 : isStart && freeVariables([node]).length === 1 ? 3.3 : 4) +
        oddness(gap);
      yield { text: asStatement(program, node.text), needed: freeVariables([node]), cost };
    }
  }
  yield* marks(program);
  yield* records(program);
  yield* terms(program);
}

/**
 * @param {Parsed} program
 * @param {Gap[]} gaps
 * @param {boolean} carriesOver
 * @returns {Iterable<Edit>}
 */
export function* insertionEdits(program, gaps, carriesOver) {
  for (const { text, needed, cost, kind = "insert", copied = [] } of ideas(program, carriesOver)) {
    for (const gap of gaps) {
      const own = cost(gap);
      if (own < Infinity && fits(needed, gap) && !redefines(program, copied, gap))
        yield { kind, cost: own, changes: [{ node: gap.node, put: gap.put, text }] };
    }
  }
}
