// The report for programs: `--json`.

/** @import { Report } from "../check/types.js" */
/** @import { Tests } from "./files.js" */
/** @import { Checked } from "./report.js" */

/**
 * The file of the board that failed first, if it is one of the tests.
 * @param {Report} report
 * @param {Tests} [tests]
 */
export const failedTest = ({ failure, cases }, tests) =>
  (failure && [...(tests?.files.values() ?? [])][cases - 1]) ?? null;

/**
 * @param {Checked} checked
 * @param {Tests} [tests]
 */
function fieldsOf({ report, code }, tests) {
  const { verdict, cases, seed, failure, slowest, crash, compileError, leftovers, answers } = report;
  return {
    file: code?.file,
    verdict,
    cases,
    seed,
    input: failure?.board ?? null,
    expected: failure?.expected ?? null,
    actual: failure?.actual ?? null,
    mistakes: report.mistakes.map(({ id }) => id),
    finding: report.finding,
    fix: report.fix && { source: report.fix.source, lines: report.fix.lines, boards: report.fix.boards },
    answers,
    crash,
    outOfBounds: report.outOfBounds,
    compileError,
    leftovers,
    caveats: report.caveats,
    varies: report.varies !== null,
    slowest: slowest && { input: slowest.board, milliseconds: Math.round(slowest.milliseconds ?? 0) },
    tests: tests && { failed: failedTest(report, tests), wrongOutputs: tests.wrongOutputs },
  };
}

/** @type {(checked: Checked[], several: boolean, tests?: Tests) => string} */
export function reportJson(checked, several, tests) {
  const all = checked.map((one) => fieldsOf(one, tests));
  return JSON.stringify(several ? all : all[0], (_, value) =>
    value instanceof Uint32Array ? [...value] : value,
  );
}
