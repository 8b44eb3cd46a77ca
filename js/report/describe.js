// Turns the engine's report into the one model that the command and the page draw.

/** @import { Report } from "../check/types.js" */
/** @import { Locale } from "../words.js" */
/** @import { Description, Hint, Marks, MaybePart, Section } from "./types.js" */
import { findingAdvice, placeParts, regionOf, seenParts } from "./finding.js";
import { excerpt, text } from "./parts.js";
import { answerParts, boardParts, headline, verdictLines, verdictParts } from "./verdict.js";
import { CHECK_WORDS } from "./words/check.js";

/** @type {Hint[]} */
export const HINTS = ["verdict", "board", "pictures", "line", "fix"];

/** @type {(hint: Hint, asked: Hint) => boolean} */
export const isWithin = (hint, asked) => HINTS.indexOf(hint) <= HINTS.indexOf(asked);

/** @type {(hint: Hint, parts: MaybePart[] | null) => Section} */
export const section = (hint, parts) => ({ hint, parts: (parts ?? []).flatMap((part) => part || []) });

/** @type {(report: Report, source: string, language: Locale) => Section[]} */
function allSections(report, source, language) {
  const say = CHECK_WORDS[language];
  const { failure, shrunk, finding, mistakes } = report;
  const stray = report.outOfBounds?.line;
  const advice =
    mistakes.length > 0 ? mistakes.map(({ [language]: { hint } }) => hint) : findingAdvice(finding, language);
  return [
    section("verdict", verdictParts(report, source, language)),
    section("board", failure && boardParts(failure, shrunk, language)),
    section("pictures", finding && failure && seenParts(finding, failure.board, language)),
    section("pictures", answerParts(report, language)),
    section("line", finding && placeParts(finding, source, language)),
    section(
      "line",
      stray && stray !== report.crash?.line
        ? [text(say.outOfBounds(stray)), excerpt(say.lines(stray), source, stray)]
        : [],
    ),
    section(
      "fix",
      advice.map((sentence) => text(`${say.advice}: ${sentence}`)),
    ),
  ].filter(({ parts }) => parts.length > 0);
}

/** @type {(report: Report, hints: Hint) => Marks} */
function marksOf(report, hints) {
  const lines = verdictLines(report);
  const region = isWithin("line", hints) ? regionOf(report.finding) : null;
  if (region && region[0] === region[1]) return { lines: [...new Set([region[0], ...lines])], region: null };
  return { lines, region };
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
    marks: marksOf(report, hints),
    next: sections.find(({ hint }) => !isWithin(hint, hints))?.hint ?? null,
  };
}
