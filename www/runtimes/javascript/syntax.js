// Reads and rewrites a program before it runs. Every line keeps its number.

import { parser } from "@lezer/javascript";
import { Source } from "../../../js/languages/record/syntax.js";
import { lineAt } from "../../../js/languages/text.js";

export const TICK = "tileshark_tick";

/**
 * Nothing can interrupt JavaScript, so each loop is made to ask whether its time is up:
 *
 *     while (i < n) step();   →   while (i < n) if (tileshark_tick(7)); else step();
 *
 * The same source, if the parser cannot follow it.
 * @param {string} source
 */
export function withTicks(source) {
  const ticking = new Source(source);
  for (const cursor = parser.parse(source).cursor(); cursor.next(); ) {
    if (cursor.type.isError) return source;
    const { type, from, parent, prevSibling } = cursor.node;
    if (!parent || !/^(For|While|Do)Statement$/.test(parent.name)) continue;
    // The last child of a `do` is its semicolon.
    const endsDo = parent.name === "DoStatement" && prevSibling?.name === "ParenthesizedExpression";
    if ((type.is("Statement") || type.name === ";") && !endsDo)
      ticking.add(from, ` if (${TICK}(${ticking.line(parent)})); else `);
  }
  return `${ticking}`;
}

/** @param {string} source */
export function firstUnparsedLine(source) {
  for (const cursor = parser.parse(source).cursor(); cursor.next(); )
    if (cursor.type.isError) return lineAt(source, cursor.from);
  return undefined;
}
