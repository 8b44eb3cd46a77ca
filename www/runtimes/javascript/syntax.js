// Reads and rewrites a program before it runs. Every line keeps its number.

import { parser } from "@lezer/javascript";
import { Source } from "../../../js/languages/record/syntax.js";
import { lineAt } from "../../../js/languages/text.js";

export const TICK = "tileshark_tick";
const IMPORT = /(?<=^|;)([ \t]*)import\b\s*([\w$\s,*]*(?:\{[^}]*\})?)\s*from\s*(["'][^"']+["'])/gm;

/**
 * A module as a script.
 * @param {string} source
 */
export const asScript = (source) =>
  source
    .replace(/^#!/, "//")
    .replace(IMPORT, (_, indent, names, from) => {
      const bound = `${names}`.replace(/\*\s*as\b/, "").match(/\{[^}]*\}|[\w$]+/g) ?? [];
      return `${indent}const ${bound.map((name) => `${name.replace(/\sas\s/g, ":")} = require(${from})`)}`;
    })
    .replace(/(?<=^|; *)import\s*(["'][^"']+["'])/gm, "require($1)")
    .replace(/(?<=^|; *)export\s*(\{[^}\n]*\}|default\b|(?=const|let|function|class|async))/gm, "")
    .replaceAll("import.meta", '({ url: "file:///main.js" })');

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
