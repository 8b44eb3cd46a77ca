// Turns the engine's report into the one model that the command and the page draw.

/** @import { Report } from "../check/types.js" */
/** @import { Locale } from "../words.js" */
/** @import { Description, Hint, Marks, MaybePart, Section } from "./types.js" */
import { changesBetween } from "./changes.js";
import { findingAdvice, placeParts, regionOf, seenParts } from "./finding.js";
import { changeParts, faultyLines, fixLineParts, whyNoFix } from "./fix.js";
import { isWithin } from "./hints.js";
import { excerpt, text } from "./parts.js";
import { answerParts, boardParts, headline, mistakesOf, verdictLines, verdictParts } from "./verdict.js";
import { CHECK_WORDS } from "./words/check.js";

/** @type {(hint: Hint, parts: MaybePart[] | null) => Section} */
export const section = (hint, parts) => ({ hint, parts: (parts ?? []).flatMap((part) => part || []) });

/**
 * What usually mends the named mistake, or else the finding.
 * @type {(report: Report, language: Locale) => MaybePart[]}
 */
function adviceParts(report, language) {
  const named = mistakesOf(report).map((mistake) => mistake[language].hint);
  const advice = named.length > 0 ? named : findingAdvice(report.finding, language);
  return advice.map((sentence) => text(`${CHECK_WORDS[language].advice}: ${sentence}`));
}

/** @type {(report: Report, source: string, language: Locale) => MaybePart[]} */
function outOfBoundsParts({ outOfBounds, crash }, source, language) {
  if (!outOfBounds || outOfBounds.line === crash?.line) return [];
  const [say, { line }] = [CHECK_WORDS[language], outOfBounds];
  return [text(say.outOfBounds(line)), excerpt(say.lines(line), source, line)];
}

/** @type {(report: Report, source: string, language: Locale) => Section[]} */
function allSections(report, source, language) {
  const { failure, shrunk, finding, fix, edits } = report;
  return [
    section("verdict", verdictParts(report, source, language)),
    section("board", failure && boardParts(failure, shrunk, language)),
    section("pictures", finding && failure && seenParts(finding, failure.board, language)),
    section("pictures", answerParts(report, language)),
    // Where a fault shows is seldom where it was made, so the line of a fix takes its place.
    section(
      "line",
      fix ? fixLineParts(edits, source, language) : finding && placeParts(finding, source, language),
    ),
    section("line", outOfBoundsParts(report, source, language)),
    section("fix", fix ? changeParts(fix, edits, source, language) : adviceParts(report, language)),
  ].filter(({ parts }) => parts.length > 0);
}

/** @type {(report: Report, source: string, hints: Hint) => Marks} */
function marksOf(report, source, hints) {
  const { fix, edits, finding } = report;
  const marks = { lines: verdictLines(report), region: null, changes: [] };
  if (!isWithin("line", hints)) return marks;
  if (fix) {
    const changes = hints === "fix" && source ? changesBetween(source, fix.source) : [];
    return { ...marks, lines: faultyLines(edits), changes };
  }
  const region = regionOf(finding);
  const isOneLine = region && region[0] === region[1];
  return isOneLine ? { ...marks, lines: [...new Set([region[0], ...marks.lines])] } : { ...marks, region };
}

/**
 * @param {Report} report
 * @param {Locale} language
 * @param {object} [options]
 * @param {string} [options.source] The program, so that its lines can be quoted.
 * @param {Hint} [options.hints] The last step of help to give.
 * @returns {Description}
 */
export function describe(report, language, { source = "", hints = "fix" } = {}) {
  const sections = allSections(report, source, language);
  return {
    headline: headline(report, language),
    sections: sections.filter(({ hint }) => isWithin(hint, hints)),
    marks: marksOf(report, source, hints),
    next: sections.find(({ hint }) => !isWithin(hint, hints))?.hint ?? null,
    noFix: whyNoFix(report.noFix, language),
  };
}
