// Runs a wrong program once more under a recorder, and asks the judge where it left the rules.

import { readCrash } from "../languages/crash.js";
import { withOurs } from "./build.js";

/** @import * as Watcher from "tileshark/watch" */
/** @import { Finding, Options, Prepare, Program, Puzzle, Draft, Run, Source, Trail } from "./types.js" */

/** A recorder stops itself before either of these. */
const STDERR_BYTES = 32 * 2 ** 20;
const SECONDS = 30;

/**
 * A run under the recorder, and the questions that the judge can answer about it.
 * @param {typeof Watcher} watcher
 * @param {Puzzle} puzzle
 * @param {Pick<Program, "run">} watched
 * @param {Pick<Run, "board" | "outcome" | "stdout">} plain The same run, unwatched.
 * @param {AbortSignal} [signal]
 */
export async function record(watcher, puzzle, watched, plain, signal) {
  const exit = await watched.run(plain.board, { seconds: SECONDS, stderrBytes: STDERR_BYTES, signal });
  signal?.throwIfAborted();

  // Undefined behaviour may change under the recorder, and then this is not the same run.
  const isSame =
    plain.outcome === "crashed"
      ? exit.status !== 0
      : exit.status === 0 && exit.stdout.trim() === plain.stdout.trim();
  const sightings = isSame && !exit.stopped ? exit.stderr : "";
  const at = puzzle.position(plain.board);
  return {
    /** It would not end on another board either. */
    wasStopped: Boolean(exit.stopped),
    /** @type {(printed: number | null) => Finding | null} */
    judge(printed) {
      const answer = printed !== null && printed === (printed | 0) ? printed : null;
      if (at.puzzle === "shark") {
        const finding = watcher.judgeShark(at.cells, sightings, answer);
        return finding && { puzzle: "shark", ...finding };
      }
      const finding = watcher.judge2048(at.flat, at.n, sightings, answer, at.maxMoves);
      return finding && { puzzle: "2048", ...finding };
    },
    /** @type {() => Trail | null} */
    trail: () =>
      at.puzzle === "shark"
        ? watcher.trailShark(at.cells, sightings)
        : watcher.trail2048(at.flat, at.n, sightings, at.maxMoves),
  };
}

/** @typedef {(plain: Run) => ReturnType<typeof record>} Recorder */

/**
 * The control. A wrong program may break a rule on a board that it answers rightly. But if the judge sees
 * the same thing on every such board, and the rules never confirm it, then it is the judge that is wrong.
 * @param {Finding} finding
 * @param {Run[]} controls
 * @param {Recorder} record
 */
async function isMisreading({ kind, region }, controls, record) {
  // The other kinds rest on the wrong answer or the crash, and so never appear in a control.
  if (kind !== "wrong-step" && kind !== "not-restored") return false;
  for (const control of controls) {
    const { judge } = await record(control);
    if (judge(control.actual)) return false;
    const unconfirmed = judge(null);
    if (unconfirmed?.kind !== kind || unconfirmed.region[0] !== region[0]) return false;
  }
  return controls.length > 0;
}

/**
 * Tries one failing board after another, since a small board can hide how a program works.
 * @param {Draft} report
 * @param {Run} first
 * @param {Recorder} record
 * @returns {Promise<Pick<Draft, "finding" | "trail"> & { failure: Run }>}
 */
async function firstFinding({ otherFailures, controls }, first, record) {
  let best;
  for (const failure of [first, ...otherFailures]) {
    const { wasStopped, judge, trail } = await record(failure);
    if (wasStopped) break;
    const finding = judge(failure.actual);
    if (finding && (await isMisreading(finding, controls, record)))
      return { failure: first, finding: null, trail: null };
    // On a tiny board, a wrong move can look like a right one that is made twice, and so like a missed one.
    const isCertain = finding && (finding.puzzle === "shark" || finding.kind !== "missed-step");
    if (finding && best?.finding && !isCertain) break;
    if (finding || !best) best = { failure, finding, trail: trail() };
    if (isCertain) break;
  }
  return best ?? { failure: first, finding: null, trail: null };
}

/**
 * The report with what was seen of one of its failing runs.
 * @param {Puzzle} puzzle
 * @param {Source} code
 * @param {Prepare} prepare
 * @param {Draft} report
 * @param {Options} options
 * @returns {Promise<Draft>}
 */
export async function watch(puzzle, code, prepare, report, { loadWatcher, signal, onProgress }) {
  const first = report.failure;
  try {
    const watcher = await loadWatcher?.();
    const watched = watcher?.instrument(code);
    if (!watcher || !watched || !first) return report;
    onProgress?.({ stage: "watching", done: 0, failure: first });
    const seen = await withOurs(prepare(watched), (program) =>
      firstFinding(report, first, (run) => record(watcher, puzzle, program, run, signal)),
    );
    if (!seen) return report;
    const { failure, finding } = seen;
    const crash = report.crash && (failure.crash ?? readCrash(failure));
    const line = crash?.line ?? (finding?.kind === "crash" ? finding.line : null);
    const shrunk = report.shrunk && failure === first;
    // A stack overflows in another line under the recorder.
    const isOtherCrash = finding?.kind === "crash" && finding.line !== line;
    return {
      ...report,
      ...seen,
      finding: isOtherCrash ? null : finding,
      shrunk,
      crash: crash && { ...crash, line },
    };
  } catch {
    signal?.throwIfAborted();
    // A recorder or a judge that fails is no fault of the learner's, and the failing board stands.
    return report;
  }
}
