// A proven fix, in two steps of help: its line, and then the change.

/** @import { EditMade, Fix, NoFix } from "../check/types.js" */
/** @import { Locale } from "../words.js" */
/** @import { MaybePart, Row } from "./types.js" */
import { changesBetween } from "./changes.js";
import { aside, dedented, excerpt, heading, linesOf, text } from "./parts.js";
import { CHECK_WORDS } from "./words/check.js";
import { FIX_WORDS } from "./words/fix.js";

/**
 * The line of each edit. An import, or the place that a statement moves to, is not at fault.
 * @param {EditMade[]} edits
 */
export const faultyLines = (edits) => [...new Set(edits.map(({ line }) => line))].sort((a, b) => a - b);

/** @type {(edits: EditMade[], language: Locale) => string} */
export function whereToFix(edits, language) {
  const lines = faultyLines(edits);
  const hasMore = edits.some((edit) => edit.lines.some((line) => !lines.includes(line)));
  return FIX_WORDS[language].where(lines, hasMore);
}

/** @type {(edits: EditMade[], source: string, language: Locale) => MaybePart[]} */
export function fixLineParts(edits, source, language) {
  return [
    text(whereToFix(edits, language)),
    ...faultyLines(edits).map((line) => excerpt(CHECK_WORDS[language].lines(line), source, line)),
  ];
}

/**
 * An insertion comes with the line before it, which shows where it goes, and how deep.
 * @type {(source: string, mended: string) => Row[]}
 */
function diffRows(source, mended) {
  const lines = linesOf(source);
  /** @type {Row[]} */
  const rows = changesBetween(source, mended).flatMap(({ line, removed, added }) => [
    ...(removed.length === 0 && line > 1 ? [{ sign: " ", line: line - 1, text: lines[line - 2] }] : []),
    ...removed.map((text, i) => ({ sign: "-", line: line + i, text })),
    ...added.map((text) => ({ sign: "+", line: null, text })),
  ]);
  const texts = dedented(
    rows.map(({ text }) => text),
    Infinity,
  );
  return rows.map((row, i) => ({ ...row, text: texts[i] }));
}

/** @type {(fix: Fix, edits: EditMade[], source: string, language: Locale) => MaybePart[]} */
export function changeParts(fix, edits, source, language) {
  const say = FIX_WORDS[language];
  const reasons = new Set(edits.map(({ kind }) => say.why[kind]));
  return [
    heading(say.passes(fix.boards)),
    source && { kind: "diff", rows: diffRows(source, fix.source) },
    ...[...reasons].map(aside),
  ];
}

/** @type {(noFix: NoFix | null, language: Locale) => string | null} */
export function whyNoFix(noFix, language) {
  const say = FIX_WORDS[language];
  if (noFix?.why === "unsafe") return say.unsafe(noFix.does, noFix.line);
  return noFix?.why === "not-found" ? say.notFound : noFix?.why === "stopped" ? say.stopped : null;
}
