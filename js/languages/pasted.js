// What comes along when code is copied from a chat or a blog.

import { firstLineWith } from "./lines.js";
import { lineAt } from "./text.js";

/** @import { Leftover, Source } from "../check/types.js" */

/**
 * The first and the last line of the numbers 1, 2, 3… with which a source starts, beside its code or above it.
 * @param {string} source
 */
function numbered(source) {
  const starts = [...source.matchAll(/^[^\S\n]*(?=\S)(\d*)/gm)];
  const end = starts.findIndex(([, number], index) => Number(number) !== index + 1);
  const run = starts.slice(0, end < 0 ? undefined : end);
  return run.length < 3 ? undefined : [run[0], run[run.length - 1]].map(({ index }) => lineAt(source, index));
}

/**
 * @param {Source} code One that does not compile, or that crashes.
 * @param {number | null} [errorLine] Of a compile error.
 * @returns {Leftover[]}
 */
export function pastedLeftovers(code, errorLine) {
  const fence = firstLineWith(code, /^[ \t]*```/m);
  if (fence) return [{ kind: "fence", lines: [fence] }];
  // In Python and JavaScript, a number on a line of its own does no harm.
  const [first, last] = numbered(code.source) ?? [];
  return errorLine && errorLine <= last ? [{ kind: "line-numbers", lines: [first] }] : [];
}
