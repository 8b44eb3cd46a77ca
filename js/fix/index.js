// Finds a fix for a wrong program, and proves it. docs/fixes.md says how.

import { applied } from "../languages/text.js";
import { editsOf } from "./edits/index.js";
import { cpp } from "./languages/cpp.js";
import { java } from "./languages/java.js";
import { javascript } from "./languages/javascript.js";
import { python } from "./languages/python.js";
import { linesOf, splicesOf } from "./layout.js";
import { stagesOf } from "./rehearsal.js";
import { Search } from "./search.js";
import { parse } from "./tree.js";

/** @import { EditMade, Fix, Source } from "../check/types.js" */
/** @import { Edit, Parsed, Request, Syntax } from "./types.js" */

/** @type {Partial<Record<Source["language"], Syntax>>} */
const SYNTAXES = { python, c: cpp, cpp, java, javascript };

/**
 * A source as a compiler takes it, and where each of its characters is in the learner's own.
 * @param {string} own
 * @param {Request["plain"]} plain
 */
function normalized(own, plain) {
  let source = "";
  const places = [];
  for (const { 0: found, index } of own.matchAll(/\r\n?|./gs)) {
    const text = found[0] === "\r" ? "\n" : plain(found);
    source += text;
    if (text) places.push(index);
  }
  return { source, places: [...places, own.length] };
}

/**
 * @param {Parsed} program
 * @param {Edit} edit
 * @returns {EditMade}
 */
function described(program, { kind, cost, changes }) {
  /** @param {Edit["changes"]} some */
  const lines = (some) => linesOf(program, splicesOf(program, [{ kind, cost, changes: some }]));
  // A body that gets braces changes from its header on, but the new statement comes at its end.
  const line = /** @type {number} */ (lines(changes.slice(0, 1)).at(changes[0].put === "after" ? -1 : 0));
  return { kind, line, lines: lines(changes) };
}

/**
 * @param {Request} request
 * @returns {Promise<{ fix: Fix, edits: EditMade[] } | undefined>}
 */
export async function findFix(request) {
  const { code, plain, clues, boards } = request;
  const syntax = SYNTAXES[code.language];
  if (!syntax) return undefined;
  const { source, places } = normalized(code.source, plain);
  const program = parse({ ...code, source }, syntax);
  const candidates = editsOf(program, clues);
  let edits;
  for (const stage of stagesOf(request, program))
    edits ??= await new Search(request, program, candidates, stage).run();
  if (!edits) return undefined;

  const splices = splicesOf(program, edits);
  const lineEnd = code.source.match(/\r\n?|\n/)?.[0] ?? "\n";
  const own = splices.map(({ from, to, text }) => ({
    from: places[from],
    to: places[to],
    text: text.replaceAll("\n", lineEnd),
  }));
  return {
    fix: {
      source: applied(code.source, own),
      lines: linesOf(program, splices),
      boards: new Set(boards.all().flatMap((test) => test.boards)).size,
    },
    edits: edits.map((edit) => described(program, edit)),
  };
}
