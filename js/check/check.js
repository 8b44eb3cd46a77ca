// Checks a program by its runs alone: finds a board that it fails, shrinks that board, and names the mistake.

import { readCrash } from "../languages/crash.js";
import { random } from "../random.js";
import { boardsToTry } from "./boards.js";
import { diagnose } from "./diagnose.js";
import { findCarryOver, inExamForm, mayReadCount } from "./exam.js";
import { Grader } from "./grader.js";
import { findLeftovers } from "./leftovers.js";
import { slowRuns } from "./pace.js";

/** @import { Options, Progress, Puzzle, Draft, Run, RunProgram } from "./types.js" */

/** Shrinking and diagnosis each start no new run after this long, or after three timeouts if longer. */
const PATIENCE_SECONDS = 15;

/** 4×4 shows how a program works, and is still quick. The fraction puts 3×3 before 5×5. */
const BEST_SIZE_TO_WATCH = 3.9;

/** @type {Record<Run["outcome"], Draft["verdict"]>} */
const VERDICTS = {
  right: "passed",
  wrong: "wrong-answer",
  crashed: "crashed",
  timedOut: "timed-out",
  endless: "bad-output",
  silent: "bad-output",
  chatty: "bad-output",
  notANumber: "bad-output",
};

/**
 * @param {Pick<Puzzle, "name" | "maxMoves">} puzzle
 * @param {Options} options
 * @returns {Draft}
 */
export const emptyDraft = ({ name, maxMoves }, { seed = 1, seconds = 10, exam = false }) => ({
  puzzle: name,
  moves: maxMoves ?? null,
  exam,
  verdict: "passed",
  cases: 0,
  seed,
  seconds,
  failure: null,
  shrunk: false,
  otherFailures: [],
  controls: [],
  slowRuns: [],
  pace: null,
  solvesOtherPuzzle: false,
  variedAnswers: null,
  unconfirmed: false,
  crash: null,
  outOfBounds: null,
  compileError: null,
  leftovers: [],
  caveats: [],
  mistakes: [],
  answers: null,
  finding: null,
  trail: null,
  fix: null,
  edits: [],
  noFix: null,
});

/** @param {Run} failure */
const verdictOf = (failure) => ({
  verdict: VERDICTS[failure.outcome],
  failure,
  crash: failure.outcome === "crashed" ? (failure.crash ?? readCrash(failure)) : null,
});

/**
 * Returns a filter that lets boards through until the patience is spent.
 * @param {number} seconds The time for each board.
 */
function patience(seconds) {
  const deadline = performance.now() + 1000 * Math.max(PATIENCE_SECONDS, 3 * seconds);
  return function* (/** @type {Iterable<string>} */ boards) {
    for (const board of boards) {
      if (performance.now() > deadline) return;
      yield board;
    }
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {RunProgram} runProgram
 * @param {Options} options
 * @returns {Promise<Draft>} Rejects with the signal's reason if it is aborted.
 */
export async function checkRuns(puzzle, runProgram, options = {}) {
  const { signal, onProgress, first = [], cases = puzzle.defaultCases, jobs = 1 } = options;
  const report = emptyDraft(puzzle, options);
  const { seed, seconds } = report;

  const total = new Set(first).size + cases;
  /** @type {Progress} */
  let progress = { stage: "trying", done: 0, total };
  /** @param {Partial<Progress>} change */
  function tell(change) {
    progress = { ...progress, ...change };
    onProgress?.(progress);
  }
  /** @type {RunProgram} */
  async function runAndTell(input, limits) {
    signal?.throwIfAborted();
    const exit = await runProgram(input, limits);
    signal?.throwIfAborted();
    tell({ done: Math.min(progress.done + 1, progress.total ?? Infinity) });
    return exit;
  }
  const limits = { seconds, signal };
  report.exam &&= await mayReadCount(puzzle, runProgram, limits);
  const runBoard = report.exam ? inExamForm(runAndTell) : runAndTell;
  const run = (/** @type {string} */ board) => runBoard(board, limits);
  const grader = new Grader(puzzle, run, jobs);

  /** @param {Run} run */
  const fromBestSize = ({ board }) => Math.abs(puzzle.size(board) - BEST_SIZE_TO_WATCH);

  /** @param {Run} failure */
  async function shrink(failure) {
    const inTime = patience(seconds);
    for (let smallest = failure; ; ) {
      const simpler = inTime(puzzle.simpler(smallest.board, random(seed)));
      const found = await grader.find(simpler, ({ outcome }) => outcome === failure.outcome);
      if (!found.run) return smallest;
      smallest = found.run;
      tell({ failure: smallest });
    }
  }

  tell({});
  const found = await grader.find(boardsToTry(puzzle, total, seed, first), (it) => it.outcome !== "right");
  report.cases = found.tried;
  if (!found.run) {
    const passed = grader.runs();
    const boards = passed.map(({ board }) => board);
    const late = report.exam && (await findCarryOver(puzzle, boards, runAndTell, { ...limits, jobs }));
    if (late) return { ...report, ...verdictOf(late) };
    return { ...report, slowRuns: slowRuns(puzzle, passed), unconfirmed: grader.unconfirmed };
  }

  let failure = found.run;
  tell({ stage: "shrinking", done: 0, total: undefined, failure });
  report.leftovers = await findLeftovers(puzzle, grader, failure, run);
  // No board explains a leftover, or a program that cannot answer the first sample at all.
  const failsOnAnyBoard =
    report.leftovers.length > 0 || (failure.board === puzzle.samples[0] && failure.outcome !== "wrong");
  if (!failsOnAnyBoard) failure = await shrink(failure);
  if (!failsOnAnyBoard && failure.outcome === "wrong" && !grader.variedAnswers) {
    tell({ stage: "diagnosing", done: 0 });
    Object.assign(report, await diagnose(puzzle, grader, random(seed + 1), patience(seconds)));
  }
  const toWatch = grader
    .runs()
    .filter(({ board }) => board !== failure.board)
    .sort((one, other) => fromBestSize(one) - fromBestSize(other));
  /** @type {(run: Run) => boolean} A control needs a second step, in which a fault of the first can show. */
  const isControl = (run) =>
    run.outcome === "right" && fromBestSize(run) < 2 && puzzle.solve(run.board).line.length > 1;
  return {
    ...report,
    ...verdictOf(failure),
    shrunk: failure.board !== found.run.board,
    otherFailures: toWatch.filter(({ outcome }) => outcome === failure.outcome).slice(0, 2),
    controls: toWatch.filter(isControl).slice(0, 2),
    variedAnswers: grader.variedAnswers,
  };
}
