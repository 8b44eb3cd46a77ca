// Turns a check's draft into the report that others get.

import { inputOf } from "./exam.js";

/** @import { Draft, Report, Run } from "./types.js" */

/**
 * Without what differs from one check to the next, or only repeats `actual`.
 * @param {Run} run
 * @returns {Run}
 */
function told({ milliseconds, didRead, crash, ...run }) {
  return run.actual === null ? run : { ...run, stdout: "", stderr: "" };
}

/**
 * @param {Draft} draft
 * @returns {Report}
 */
export function finish({ otherFailures, controls, slowRuns: [slowest], language, ...draft }) {
  const { failure, variedAnswers } = draft;
  /** @type {Report} */
  const report = {
    ...draft,
    input: failure && inputOf(failure),
    expected: failure?.expected ?? null,
    actual: failure?.actual ?? null,
    failure: failure && told(failure),
    slowest: slowest
      ? { input: inputOf(slowest), milliseconds: Math.round(slowest.milliseconds ?? 0) }
      : null,
    varies: variedAnswers !== null,
  };
  // So it is the same whether it came from a call, a worker or the command's output.
  return JSON.parse(
    JSON.stringify(report, (_, value) => (value instanceof Uint32Array ? [...value] : value)),
  );
}
