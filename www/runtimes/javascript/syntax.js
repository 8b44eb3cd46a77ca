// Reads and rewrites a program before it runs. Every line keeps its number.

import { parser } from "@lezer/javascript";
import { lineAt } from "../../../js/languages/lines.js";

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
  let [result, copied, line] = ["", 0, 1];
  /** @type {number[]} The lines of the loops that are waiting for their bodies. */
  const loops = [];
  let counted = 0;
  for (const cursor = parser.parse(source).cursor(); cursor.next(); ) {
    const { type, from, node } = cursor;
    if (type.isError) return source;
    for (; counted < from; counted++) if (source[counted] === "\n") line++;
    const isBody = (type.is("Statement") || type.name === ";") && isLoop(node.parent?.name);
    // The last child of a `do` is its semicolon.
    if (
      isBody &&
      !(node.parent?.name === "DoStatement" && node.prevSibling?.name === "ParenthesizedExpression")
    ) {
      result += `${source.slice(copied, from)} if (${TICK}(${loops.pop()})); else `;
      copied = from;
    }
    if (isLoop(type.name)) loops.push(line);
  }
  return result + source.slice(copied);
}

/** @param {string} [name] */
const isLoop = (name = "") => /^(For|While|Do)Statement$/.test(name);

/** @param {string} source */
export function firstUnparsedLine(source) {
  for (const cursor = parser.parse(source).cursor(); cursor.next(); )
    if (cursor.type.isError) return lineAt(source, cursor.from);
  return undefined;
}
