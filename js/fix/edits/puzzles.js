// Edits for two mistakes that need a new variable: a tile that merges twice, and a first bite that does not count.

import { ancestry, closest, descend, earlier, isPlace, isStatement, statementOf } from "../nodes.js";
import { freshName, isNumeric } from "../variables.js";
import { asStatement, before, declaring, fits, freeVariables, instead, isAction, replacing } from "./edit.js";

/** @import { Edit, Node, Parsed } from "../types.js" */

const DOUBLES = /(\*=\s*2|<<=\s*1|\*\s*2|<<\s*1)$|=\s*2\s*\*|\]\s*\+=\s*\D/;

/**
 * The place of the last merge is remembered, and no tile merges into it again.
 * @param {Parsed} program
 * @param {Node} merge An assignment that doubles a tile.
 * @returns {Iterable<Edit>}
 */
function* mergesOnce(program, merge) {
  const { words, declare } = program.syntax;
  const statement = statementOf(merge);
  const branch = /** @type {Node} */ (statement.parent);
  const owner = branch.parent;
  const test = earlier(branch)
    .flatMap(descend)
    .findLast(({ isTest, parent }) => isTest && [parent, parent?.parent].includes(owner));
  if (owner?.role !== "if" || !test) return;
  const isElse = /\belse\W*$/.test(program.code.slice(test.to, branch.from));
  const name = freshName(program, "merged");
  const loops = ancestry(owner).filter((it) => it.role === "loop" && isStatement(it));
  const subscripts = descend(merge.kids[0]).filter(
    ({ role, from }) => role === "index" && from === merge.from,
  );
  for (const [line, subscript] of subscripts.map(({ kids }) => kids)) {
    const place = subscript.text === "-1" ? `len(${line.text})` : subscript.text;
    const own = !isElse && test.operator === words.or ? `(${test.text})` : test.text;
    const guarded = isElse
      ? `${own} ${words.or} ${place} == ${name}`
      : `${own} ${words.and} ${place} != ${name}`;
    for (const loop of loops.slice(0, 2)) {
      // A subscript that stays the same all through the loop names the line, not the place in it.
      const stays = (/** @type {Node} */ it) =>
        it.variable?.uses.every(
          (use) => !ancestry(use).includes(loop) || closest(use, "assign", "step", "index")?.role === "index",
        ) && !ancestry(it.variable.definition).includes(loop);
      if (stays(subscript)) continue;
      const changes = [
        instead(test, guarded),
        declaring(loop, declare(name, "-1")),
        before(statement, asStatement(program, `${name} = ${place}`)),
      ];
      yield { kind: "condition", cost: 4 + loops.indexOf(loop) / 2, changes };
    }
  }
}

/**
 * The sum starts from the fish in the corner, as it was before the shark came.
 * @param {Parsed} program
 * @param {Node} zero
 * @param {string[]} corners
 * @returns {Iterable<Edit>}
 */
function* firstBite(program, zero, corners) {
  const statement = statementOf(zero);
  const name = freshName(program, "first");
  const above = earlier(statement).filter(isAction);
  const afterInput = above[above.findLastIndex(({ role }) => role === "loop") + 1];
  for (const corner of corners) {
    yield replacing("name", 3, zero, corner);
    const saved = declaring(afterInput, program.syntax.declare(name, corner));
    if (afterInput) yield { kind: "name", cost: 3.2, changes: [instead(zero, name), saved] };
  }
}

/**
 * @param {Parsed} program
 * @param {"2048" | "shark"} puzzle
 * @returns {Iterable<Edit>}
 */
export function* puzzleEdits(program, puzzle) {
  const corners = program.nodes.filter(
    (node) => /^\w+\[0\]\[0\]/.test(node.text) && isPlace(node) && isNumeric(node),
  );
  for (const node of program.nodes) {
    const isMerge = node.role === "assign" && node.kids[0].role === "index" && DOUBLES.test(node.text);
    if (puzzle === "2048" && isMerge) yield* mergesOnce(program, node);
    const isStart = node.text === "0" && node.parent?.role === "arguments" && !closest(node, "loop");
    if (puzzle === "shark" && isStart && isStatement(statementOf(node))) {
      const usable = corners.filter((corner) => fits(freeVariables([corner]), node));
      yield* firstBite(program, node, [...new Set(usable.map(({ text }) => text))]);
    }
  }
}
