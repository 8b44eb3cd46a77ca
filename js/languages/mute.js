// Rewrites a source so that its prints only tell standard error which line they are on.

/** @import { Source } from "../check/types.js" */
import { linesThatPrint } from "./lines.js";

/** @typedef {[print: RegExp, standIn: string][]} StandIns `TAG` is the line's tag, as a string literal. */

/** @type {StandIns} */
const C = [
  [/(?:\bstd::|\b)(?:printf|puts|putchar)\s*\(/g, "fputs(TAG, stderr), (void)("],
  [/(?:\bstd::|\b)cout(?=\s*<<)/g, "std::cerr << TAG"],
];

/** @type {Partial<Record<Source["language"], StandIns>>} The arguments are still worked out. */
const STAND_INS = {
  c: C,
  cpp: C,
  python: [
    [
      /(?<![.\w]|def )(?:(?:pprint\.)?p?print|(?:sys\.)?stdout\.write)(?=\s*\()/g,
      '(lambda *_, **__: __import__("sys").stderr.write(TAG))',
    ],
    [/\binput(?=\(\s*f?["'][^"'])/g, '(lambda _: __import__("sys").stderr.write(TAG) and input())'],
  ],
  java: [[/\bSystem\.out(?=\.print)/g, "System.err.append(TAG)"]],
  kotlin: [[/(?<![.\w]|fun )(?=print(?:ln)?\()/g, "System.err.append(TAG)."]],
  javascript: [
    [/\b(?:console\.(?:log|table)|process\.stdout\.write)(?=\s*\()/g, "console.error.bind(0, TAG)"],
  ],
};

/**
 * The lines stay.
 * @param {Source} code
 * @param {number} [spared] A line that still prints.
 * @returns {Source}
 */
export function mutePrints(code, spared) {
  const lines = code.source.split("\n");
  for (const line of linesThatPrint(code).filter((line) => line !== spared)) {
    for (const [print, standIn] of STAND_INS[code.language] ?? []) {
      lines[line - 1] = lines[line - 1].replace(print, standIn.replace("TAG", `"<muted ${line}>"`));
    }
  }
  return { ...code, source: lines.join("\n") };
}

/**
 * The line of each muted print that ran, in order of time.
 * @param {string} stderr
 */
export const mutedLines = (stderr) =>
  Array.from(stderr.matchAll(/<muted (\d+)>/g), ([, line]) => Number(line));
