// What a source uses that another compiler or interpreter refuses, whatever the one at hand made of it.

import { onlyCode } from "./lines.js";
import { lineAt } from "./text.js";

/** @import { Caveat, Source } from "../check/types.js" */

const CPP_20 =
  /\b(ranges::\w+|views::\w+|ssize(?=\()|span(?=<[\w ]+>))|(<=>)|\.(contains|starts_with|ends_with)\(/;

/**
 * What judges that lag a few years lack. The first group that matches is the name to show.
 * @type {Partial<Record<Source["language"], [RegExp, string][]>>}
 */
const NEWER = {
  python: [
    [/^[ \t]*(match) [^=\n]+:[ \t]*\n\s*case /m, "Python 3.10"],
    [/\b(pairwise|bit_count)\(/, "Python 3.10"],
    [/\b(batched|sumprod)\(/, "Python 3.12"],
    [/^(type \w+) *=|^(def \w+\[)/m, "Python 3.12"],
    [/\b(heappush_max|heappop_max|heapify_max)\(|^[ \t]*(except [\w.]+, *[\w.]+):/m, "Python 3.14"],
  ],
  javascript: [
    [/\b(structuredClone)\(/, "Node 17"],
    [/\.(findLast|findLastIndex)\(/, "Node 18"],
    [/\.(toSorted|toReversed|toSpliced|with)\(/, "Node 20"],
    [/\b((?:Object|Map)\.groupBy)\(/, "Node 21"],
  ],
  java: [
    [/\b(case)\b[^:;\n]{0,80}->/, "Java 14"],
    [/\b(record) \w+\s*\(|\)\s*\.(toList)\(\)/, "Java 16"],
  ],
  cpp: [[CPP_20, "C++20"]],
};

const MICROSOFT =
  /\b((?:f?scanf|sscanf|f?printf|sprintf|fopen|freopen|gets|memcpy|strcpy)_s)\s*\(|\b(__int64)\b/;

/** The names that GCC's library gives only through these headers, though others' libraries are freer. */
const HEADERS = /** @type {const} */ ([
  [/\b(memset|memcpy|memcmp|memmove)\s*\(/, "<cstring>", /cstring|(string|memory)\.h/],
  [/\b(INT_MAX|INT_MIN|LLONG_MAX|LLONG_MIN)\b/, "<climits>", /climits|limits\.h/],
]);

/** A global variable with a name that all of GCC's library together has taken. */
const CLASH =
  /\b(?:int|long|short|char|bool)\s(?:[^(){};=\n]{0,200},)? *(map|set|visit|count|next|prev|left|right|size|data|rank|max|min|copy|move|y0|y1|index|time)\s*[[,;=]/;

/**
 * The first use of a name that the program has not defined for itself.
 * @param {string} code
 * @param {RegExp} pattern
 */
function use(code, pattern) {
  const match = code.match(pattern);
  const name = match?.slice(1).find(Boolean);
  if (!match || !name) return undefined;
  const word = name.replace(/\W/g, "\\$&");
  const definition = new RegExp(
    `\\b(def|function|define|const|let|var|bool|int|void) +${word}(?![\\w:])|^[ \\t]*${word} *(=|\\([^()]*\\) *\\{)`,
    "m",
  );
  return definition.test(code) ? undefined : { name, line: lineAt(code, code.indexOf(name, match.index)) };
}

/** @param {string} source */
export const needsCpp20 = (source) => use(onlyCode({ language: "cpp", source }), CPP_20) !== undefined;

/**
 * The lines whose annotations Python up to 3.13 looks up as it comes to them: the heads of functions, and the
 * variables of the module and of classes. Each has the classes that it stands in.
 * @param {string} code
 */
function* pythonLines(code) {
  /** @type {string[]} The `def` and `class` lines that are open. */
  let around = [];
  let depth = 0;
  for (const text of code.split("\n")) {
    const [starts, indent] = [depth === 0 && text.trim() !== "", text.search(/\S/)];
    depth += text.split(/[([{]/).length - text.split(/[)\]}]/).length;
    if (starts) around = around.filter((head) => head.search(/\S/) < indent);
    const isRun = starts && !around.some((head) => /^\s*def /.test(head));
    const head = isRun && text.match(/^\s*(?:def .*?\)[^:]*:|(?!else|try|finally|except)\w+\s*:[^=]*)/)?.[0];
    const annotations = `${(head || "").match(/(?:\w\s*:|->)(?:[^=,[]|\[[^=]*\])*/g) ?? ""}`;
    yield { text, annotations, classes: around.map((head) => head.match(/class (\w+)/)?.[1]) };
    if (starts && /^\s*(def|class) /.test(text)) around.push(text);
  }
}

/**
 * @param {string} code
 * @returns {Caveat[]}
 */
function earlyAnnotation(code) {
  if (/\bimport\s+(\*|annotations)/.test(code)) return [];
  const known = new Set(["None", "True", "False"]);
  for (const [index, { text, annotations, classes }] of [...pythonLines(code)].entries()) {
    const name = annotations
      .match(/(?<![\w.])[A-Z][a-z]\w*(?<!Error|Exception)\b/g)
      ?.find((name) => !known.has(name) || classes.includes(name));
    if (name) return [{ kind: "annotation", line: index + 1, name, needs: "Python 3.14" }];
    for (const word of text.match(/\w+/g) ?? []) known.add(word);
  }
  return [];
}

/**
 * @param {string} code
 * @returns {Caveat[]}
 */
function clash(code) {
  let depth = 0;
  const topLevel = code.replace(/[^\n]/g, (letter) => {
    depth += Number("({".includes(letter)) - Number(")}".includes(letter));
    return depth > 0 ? "(" : letter;
  });
  const match = topLevel.match(CLASH);
  return match ? [{ kind: "clash", line: lineAt(code, match.index ?? 0), name: match[1], needs: "" }] : [];
}

/**
 * @param {Source} given
 * @returns {Caveat[]}
 */
export function caveatsOf(given) {
  const { language } = given;
  const code = onlyCode(given);
  /** @type {(kind: Caveat["kind"], pattern: RegExp, needs?: string) => Caveat[]} */
  const find = (kind, pattern, needs = "") => {
    const found = use(code, pattern);
    return found ? [{ kind, ...found, needs }] : [];
  };
  const caveats = (NEWER[language] ?? []).flatMap(([pattern, needs]) => find("newer", pattern, needs));
  if (language === "python") caveats.push(...earlyAnnotation(code));
  if (language === "c" || language === "cpp") caveats.push(...find("microsoft", MICROSOFT));
  if (language !== "cpp") return caveats;

  const includes = `${given.source.match(/#\s*include.*/g)}`;
  if (!includes.includes("bits/")) {
    for (const [pattern, needs, header] of HEADERS)
      if (!header.test(includes)) caveats.push(...find("header", pattern, needs));
  } else if (/using\s+namespace\s+std\b/.test(code)) caveats.push(...clash(code));
  return caveats;
}
