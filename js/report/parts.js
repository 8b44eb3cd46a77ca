// The parts that hold plain sentences, or text that is not ours.

/** @import { MaybePart } from "./types.js" */

const QUOTED_LINES = 12;
const QUOTED_COLUMNS = 160;

/** @param {string} text */
export const linesOf = (text) => text.split(/\r\n?|\n/);

/**
 * One line of a program's own, with nothing in it that could steer a terminal.
 * @param {string} line
 */
export const printable = (line, columns = QUOTED_COLUMNS) =>
  line.slice(0, columns).replace(/(?!\t)\p{Cc}/gu, "\ufffd");

/** @type {(kind: "heading" | "text" | "aside" | "message") => (text?: string | false | null) => MaybePart} */
const sentence = (kind) => (text) => text && { kind, text };
export const heading = sentence("heading");
export const text = sentence("text");
export const aside = sentence("aside");
export const message = sentence("message");

/**
 * Both ends of a long text: the cause of a crash is at one or the other.
 * @type {(title: string, whole: string) => MaybePart}
 */
export function quote(title, whole) {
  const lines = linesOf(whole.trimEnd());
  const between = lines.length - QUOTED_LINES;
  if (between > 1) lines.splice(QUOTED_LINES / 2, between, "…");
  return whole.trim() && { kind: "quote", title, lines: lines.map((line) => printable(line)) };
}

/**
 * Without the indent that they share.
 * @param {string[]} lines
 */
export function dedented(lines, columns = QUOTED_COLUMNS) {
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => printable(line.slice(indent).trimEnd(), columns));
}

/**
 * The start of a stretch of the source. Nothing if there is no such line.
 * @type {(label: string, source: string, from: number, to?: number) => MaybePart}
 */
export function excerpt(label, source, from, to = from) {
  const lines = linesOf(source).slice(from - 1, to);
  const isBlank = lines.every((line) => !line.trim());
  const shown = dedented(lines.slice(0, 2 * QUOTED_LINES));
  if (shown.length < lines.length) shown.push("…");
  return !isBlank && { kind: "source", label, from, lines: shown };
}
