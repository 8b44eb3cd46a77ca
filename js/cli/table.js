// The reports on several files, as one table.

import { findingText } from "../report/finding.js";
import { sideBySide } from "./columns.js";
import { printable } from "./report.js";
import { checkWords, language, words } from "./words.js";

/** @import { Report } from "../check/types.js" */
/** @import { Checked } from "./report.js" */

/**
 * The one thing most worth knowing beside the verdict.
 * @param {Report} report
 */
function note({ slowest, leftovers, mistakes, crash, compileError, varies, finding }) {
  const line = compileError?.line ?? crash?.line;
  if (slowest) return words.slowest(Math.round(slowest.milliseconds ?? 0));
  if (leftovers.length > 0) return words.leftovers[leftovers[0].kind];
  if (varies) return words.varies;
  if (finding) return findingText(finding, language).title;
  if (line) return words.atLine(line);
  return mistakes[0]?.[language].title ?? "";
}

/** @param {Checked[]} checked */
export function table(checked) {
  const rows = [
    [words.file, words.verdict, words.boards, checkWords.expected, checkWords.actual, ""],
    ...checked.map(({ code, report }) => [
      // macOS spells a Hangul file name in separate letters.
      printable(code?.file.normalize() ?? ""),
      checkWords.verdicts[report.verdict],
      String(report.cases || ""),
      String(report.failure?.expected ?? ""),
      String(report.failure?.actual ?? ""),
      note(report),
    ]),
  ];
  const anyFailed = checked.some(({ report }) => report.verdict !== "passed");
  return [...sideBySide(rows, 2), ...(anyFailed ? ["", words.checkOne] : [])].join("\n");
}
