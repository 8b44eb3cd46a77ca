// The languages that solutions are written in, and how to recognise each.

import { onlyCode, withoutComments } from "./lines.js";

/** @typedef {"python" | "c" | "cpp" | "java" | "javascript" | "kotlin"} Built What the command builds. */
/** @typedef {import("../check/api.js").Language} Language */

/**
 * The languages that borrow most of their looks from others have a `sure` sign, which settles it.
 * @type {Record<Language, { name: string, extensions: string[], sure?: RegExp, signs: RegExp[] }>}
 */
export const LANGUAGES = {
  python: {
    name: "Python",
    extensions: [".py"],
    signs: [
      /^[ \t]*def \w+\(.*:\s*$/m,
      /^[ \t]*(from [\w.]+ import |import \w+(, *\w+)*( as \w+)?\s*$)/m,
      /^[ \t]*(for .+ in .+|while .+|if .+|else):\s*$/m,
      /\b(input\(\)|sys\.stdin|open\(0\))/,
      /^print\(/m,
    ],
  },
  c: {
    name: "C",
    extensions: [".c"],
    signs: [
      /^[ \t]*#\s*include\s*[<"]/m,
      /\b(int|void|signed)\s+main\s*\((?!\s*String)/,
      /\bscanf(_s)?\s*\(/,
    ],
  },
  cpp: {
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx"],
    signs: [
      /^[ \t]*#\s*include\s*<(\w+|bits\/.*)>/m,
      /\busing\s+namespace\b|\bstd::/,
      /\bcin\s*>>|\bcout\s*<</,
    ],
  },
  java: {
    name: "Java",
    extensions: [".java"],
    signs: [/\bvoid\s+main\s*\(\s*(final\s+)?String/, /^[ \t]*import [\w.*]+;/m, /\bSystem\.(out|in)\b.*;/],
  },
  javascript: {
    name: "JavaScript",
    extensions: [".js", ".cjs", ".mjs"],
    signs: [
      /\brequire\s*\(\s*["'`]|\bfrom\s+["']/,
      /\bconsole\.log\b|\bprocess\.std/,
      /^[ \t]*(const|let) [\w[{][^=;(]*=/m,
      /\bfunction\b[ \w]*\(/,
    ],
  },
  kotlin: {
    name: "Kotlin",
    extensions: [".kt"],
    sure: /^[ \t]*(\w+ )?fun\s+main\s*\(/m,
    signs: [/^[ \t]*(private )?val \(?\w+/m, /\bIntArray\b|\breadLine\(\)!!|\breadln\(/],
  },
  swift: {
    name: "Swift",
    extensions: [".swift"],
    sure: /^import (Foundation|Glibc|Darwin)\b|\breadLine\(\)[!?](?!!)|^[ \t]*func \w+\((_ )?\w+( \w+)? ?:/m,
    signs: [/\bin \w+ ?\.\.[.<]/, /\[+Int\]+/],
  },
  go: {
    name: "Go",
    extensions: [".go"],
    sure: /^package main\s+(import [("]|func )|\bfmt\.(F?[Ss]can|F?[Pp]rint)/m,
    signs: [],
  },
  csharp: {
    name: "C#",
    extensions: [".cs"],
    sure: /^[ \t]*using System\b[\w.]*;|\bConsole\.(Read|Write|Open)/m,
    signs: [],
  },
  rust: { name: "Rust", extensions: [".rs"], sure: /^[ \t]*(pub )?fn\s+main\s*\(/m, signs: [] },
};

const IDS = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/**
 * Whether a program that includes only C's headers is C++ all the same, as many are. A check tries the
 * other if this is wrong.
 * @param {string} source
 */
function needsCpp(source) {
  const text = withoutComments({ language: "c", source });
  const structs = [...text.matchAll(/(?<!typedef\s+)\bstruct\s+(\w+)\s*\{/g)].map(([, name]) => name);
  const reference = /[(,]\s*(const\s+)?\w+\s*\(?&\s*\w/;
  return (
    /\b(class|template|new|auto|const\s+int)\b/.test(text) ||
    reference.test(text) ||
    (/\b(bool|true|false)\b/.test(text) && !text.includes("stdbool.h")) ||
    structs.some((name) => new RegExp(`(?<!struct\\s+)\\b${name}\\s+\\w`).test(text))
  );
}

/** @param {string} fileName */
export const languageOfName = (fileName) =>
  IDS.find((id) => LANGUAGES[id].extensions.some((extension) => fileName.toLowerCase().endsWith(extension)));

/**
 * The language with the most signs in the source, or undefined if none leads.
 * @param {string} source
 * @returns {Language | undefined}
 */
export function languageOfSource(source) {
  const text = plainSpaces(source);
  const code = onlyCode({ language: "c", source: text.replace(/^[ \t]*#.*/gm, "") });
  const sure = IDS.find((id) => LANGUAGES[id].sure?.test(code));
  if (sure) return sure;
  /** @param {Language} id */
  const signs = (id) => LANGUAGES[id].signs.filter((sign) => sign.test(text)).length;
  // C and C++ share most signs, so they stand together against the rest.
  const [best, next] = IDS.filter((id) => id !== "cpp")
    .map((id) => ({ id, count: signs(id) + (id === "c" ? signs("cpp") : 0) }))
    .sort((a, b) => b.count - a.count);
  if (best.count === next.count) return undefined;
  if (best.id !== "c") return best.id;
  return signs("cpp") > 0 || needsCpp(text) ? "cpp" : "c";
}

/**
 * Code copied from a blog has no-break and zero-width spaces, which compilers refuse, and a lone CR
 * ends a line for only some of them. The lines stay.
 * @param {string} source
 */
export const plainSpaces = (source) =>
  source
    .replace(/[\u200b-\u200f\u2060\ufeff\u00ad]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/\r(?!\n)/g, "\n");
