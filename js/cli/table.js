// The reports on several files, as one table.

import { carriesOver } from "../check/exam.js";
import { regionOf } from "../report/finding.js";
import { whereToFix } from "../report/fix.js";
import { isWithin } from "../report/hints.js";
import { mistakesOf } from "../report/verdict.js";
import { FINDING_WORDS } from "../report/words/finding.js";
import { shown, sideBySide } from "./columns.js";
import { checkWords, language, words } from "./words.js";

/** @import { Report } from "../check/types.js" */
/** @import { Hint } from "../report/types.js" */
/** @import { Checked } from "./report.js" */

/**
 * The one thing most worth knowing beside the verdict.
 * @param {Report} report
 * @param {Hint} hints
 */
function note(report, hints) {
  const { slowest, leftovers, crash, compileError, varies, finding, fix, edits } = report;
  if (slowest) return words.slowest(slowest);
  if (leftovers.length > 0) return words.leftovers[leftovers[0].kind];
  if (varies) return words.varies;
  if (fix && isWithin("line", hints)) return whereToFix(edits, language);
  if (carriesOver(report)) return words.carriesOver;
  const line = compileError?.line ?? crash?.line;
  const region = isWithin("line", hints) && regionOf(finding);
  const place = region ? checkWords.lines(...region) : line && checkWords.lines(line);
  const title =
    mistakesOf(report)[0]?.[language].title ?? (finding && FINDING_WORDS[language].title(finding));
  return [place, isWithin("pictures", hints) && title].filter(Boolean).join(": ");
}

/** @type {(checked: Checked[], hints: Hint) => string[][]} */
export function rowsOf(checked, hints) {
  return [
    [words.file, words.verdict, words.boards, checkWords.expected, checkWords.actual, ""],
    ...checked.map(({ code, report }) => [
      shown(code?.file ?? ""),
      checkWords.verdicts[report.verdict],
      String(report.cases || ""),
      String(report.failure?.expected ?? ""),
      String(report.failure?.actual ?? ""),
      note(report, hints),
    ]),
  ];
}

/** @type {(checked: Checked[], hints: Hint) => string} */
export const table = (checked, hints) => sideBySide(rowsOf(checked, hints), 2).join("\n");
