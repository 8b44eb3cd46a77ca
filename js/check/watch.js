// Runs a wrong program once more under a recorder, and asks the judge where it left the rules.

import { readCrash } from "../languages/crash.js";
import { CompileError } from "../languages/errors.js";

/** @import * as Watcher from "tileshark/watch" */
/** @import { Position } from "../link.js" */
/** @import { Exit, Finding, Options, Prepare, Puzzle, Report, Run, Source } from "./types.js" */

/** A recorder stops itself before either of these. */
const STDERR_BYTES = 32 * 2 ** 20;
const SECONDS = 30;

/**
 * @param {typeof Watcher} watcher
 * @param {Position} position
 * @param {string} sightings
 * @param {number | null} printed
 * @returns {Finding | null}
 */
function judge(watcher, position, sightings, printed) {
  const answer = printed !== null && printed === (printed | 0) ? printed : null;
  if (position.puzzle === "shark") {
    const finding = watcher.judgeShark(position.cells, sightings, answer);
    return finding && { puzzle: "shark", ...finding };
  }
  const finding = watcher.judge2048(position.flat, position.n, sightings, answer, position.maxMoves);
  return finding && { puzzle: "2048", ...finding };
}

/**
 * Undefined behaviour may change under the recorder, and then this is not the run that failed.
 * @param {Exit} watched
 * @param {Run} plain
 */
const endsAlike = (watched, plain) =>
  plain.outcome === "crashed"
    ? watched.status !== 0
    : watched.status === 0 && watched.stdout.trim() === plain.stdout.trim();

/**
 * Tries one failing board after another, since a small board can hide how a program works.
 * @param {Puzzle} puzzle
 * @param {Source} code
 * @param {Prepare} prepare
 * @param {Run[]} failures
 * @param {Options} options
 * @returns {Promise<{ finding: Finding, failure: Run } | undefined>}
 */
export async function watch(puzzle, code, prepare, failures, { loadWatcher, signal, onProgress }) {
  const watcher = await loadWatcher?.();
  const watched = watcher?.instrument(code);
  if (!watcher || !watched) return undefined;
  onProgress?.({ stage: "watching", done: 0, failure: failures[0] });
  const program = await prepare(watched).catch((error) => {
    // The recorder misread the source. That is no fault of the learner's, and the verdict stands.
    if (!(error instanceof CompileError)) throw error;
  });
  if (!program) return undefined;
  let missed;
  try {
    for (const failure of failures) {
      signal?.throwIfAborted();
      const exit = await program.run(failure.board, { seconds: SECONDS, stderrBytes: STDERR_BYTES, signal });
      signal?.throwIfAborted();
      if (exit.stopped) break;
      if (!endsAlike(exit, failure)) continue;
      const finding = judge(watcher, puzzle.position(failure.board), exit.stderr, failure.actual);
      if (!finding) continue;
      // On a tiny board, a wrong move can look like a right one that is made twice, and so like a missed one.
      const isCertain = finding.puzzle === "shark" || finding.kind !== "missed-step";
      if (isCertain) return { finding, failure };
      if (missed) return missed;
      missed = { finding, failure };
    }
    return missed;
  } finally {
    await program.dispose();
  }
}

/**
 * How the named mistakes show in a run, where that is not as a wrong step.
 * @type {Record<string, Finding["kind"][]>}
 */
const KINDS_OF_MISTAKE = {
  "state-not-restored": ["not-restored"],
  "max-only-on-merge": ["wrong-score"],
  "max-only-at-full-depth": ["wrong-score", "missed-step"],
  "first-fish-not-counted": ["wrong-score"],
  "wrong-move-count": ["missed-step", "extra-step"],
  "never-repeats-direction": ["missed-step"],
  "shark-stops-at-gap": ["missed-step"],
  "shark-one-cell": ["missed-step"],
  greedy: ["missed-step"],
};

/**
 * A mistake that is only inferred from answers gives way to what was seen.
 * @param {Report} report
 * @param {Finding} finding
 * @param {Run} failure The run that was watched.
 * @returns {Report}
 */
export function withFinding(report, finding, failure) {
  const mistakes = report.mistakes.filter(({ id }) =>
    (KINDS_OF_MISTAKE[id] ?? ["wrong-step"]).includes(finding.kind),
  );
  const crash = report.crash && (failure.crash ?? readCrash(failure));
  const line = crash?.line ?? (finding.kind === "crash" ? finding.line : null);
  const shrunk = report.shrunk && failure === report.failure;
  return { ...report, finding, failure, shrunk, mistakes, crash: crash && { ...crash, line } };
}
