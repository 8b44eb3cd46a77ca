// Runs a wrong program once more under a recorder, and asks the judge where it left the rules.

import { readCrash } from "../languages/crash.js";

/** @import { Finding, Options, Prepare, Puzzle, Report, Run, Source } from "./types.js" */

/** A recorder stops itself before either of these. */
const STDERR_BYTES = 32 * 2 ** 20;
const SECONDS = 30;

/**
 * Tries one failing board after another, since a small board can hide how a program works.
 * @param {Puzzle} puzzle
 * @param {Source} code
 * @param {Prepare} prepare
 * @param {Run[]} failures
 * @param {Options} options
 * @returns {Promise<{ finding: Finding, failure: Run } | undefined>}
 */
export async function watch(puzzle, code, prepare, failures, { instrument, signal, onProgress }) {
  onProgress?.({ stage: "watching", done: 0, failure: failures[0] });
  let program;
  try {
    const watched = await instrument?.(code);
    program = watched && (await prepare(watched));
  } catch {
    // The recorder did not understand the source. That is no fault of the learner's, and the verdict stands.
  }
  if (!program) return undefined;
  try {
    for (const failure of failures) {
      signal?.throwIfAborted();
      const exit = await program.run(failure.board, { seconds: SECONDS, stderrBytes: STDERR_BYTES, signal });
      signal?.throwIfAborted();
      if (exit.stopped) break;
      // Undefined behaviour may change under the recorder, and then this is not the run that failed.
      const isSame =
        failure.outcome === "crashed"
          ? exit.status !== 0
          : exit.status === 0 && exit.stdout.trim() === failure.stdout.trim();
      const { actual } = failure;
      const answer = actual !== null && Math.abs(actual) < 2 ** 31 ? actual : null;
      const finding = isSame ? puzzle.judge(failure.board, exit.stderr, answer) : null;
      if (finding && (finding.kind !== "crash" || failure.outcome === "crashed")) return { finding, failure };
    }
    return undefined;
  } finally {
    await program.dispose();
  }
}

/**
 * The kinds of finding that each named mistake can show as; any other mistake is a wrong step.
 * @type {Record<string, Finding["kind"][]>}
 */
const KINDS_OF_MISTAKE = {};

/**
 * A mistake that is only inferred from answers gives way to what was seen.
 * @param {Report} report
 * @param {Finding} finding
 * @param {Run} failure The run that was watched.
 * @returns {Report}
 */
export function withFinding(report, finding, failure) {
  const mistakes = report.mistakes.filter(({ id }) => (KINDS_OF_MISTAKE[id] ?? ["wrong-step"]).includes(finding.kind));
  const crash = report.crash && (failure.crash ?? readCrash(failure));
  const line = crash?.line ?? (finding.kind === "crash" ? finding.line : null);
  const shrunk = report.shrunk && failure === report.failure;
  return { ...report, finding, failure, shrunk, mistakes, crash: crash && { ...crash, line } };
}
