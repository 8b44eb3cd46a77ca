// A check of the user's code: starting it, following it and stopping it. Each puzzle keeps its last one.

/** @import { Limits, Program, Progress, Report, Source } from "../../js/check/types.js" */
/** @import { Board } from "../types.js" */
/** @import { Check } from "./types.js" */
import { carriesOver } from "../../js/check/exam.js";
import { loadBeside } from "../beside.js";
import { JOBS } from "../runtimes/pool.js";
import { prepare } from "../runtimes/prepare.js";
import { changed, edit, showLine, showView, state } from "../store.js";
import { EngineWorker } from "./background.js";
import { bench, benches, setBench } from "./bench.js";
import { checker } from "./checker.js";
import { code as codeNow } from "./code/code.js";
import { keepVersion } from "./code/versions.js";
import { plainSolution } from "./plain.js";

/** The last check of the puzzle on show, unless other code has been opened since. */
export const shownCheck = () => (bench().check?.forgotten ? undefined : bench().check);

/** One check runs at a time, and it may be the other puzzle's. */
export const runningCheck = () => Object.values(benches).find(({ check }) => check?.job)?.check;

/** The problems have five moves and ten. Any other limit is for replays, not for checking. */
export const checkedMoves = () => (state.board.puzzle === "2048" && state.board.maxMoves === 10 ? 10 : 5);

/**
 * @param {Pick<Check, "puzzle" | "maxMoves">} check
 * @param {string} text
 */
export function boardOf({ puzzle, maxMoves }, text) {
  const board = puzzle.parse(text);
  return board.puzzle === "2048" ? { ...board, maxMoves } : board;
}

/**
 * Debug prints fail on any board, so theirs says nothing.
 * @param {Check["failure"]} failure
 * @returns {failure is NonNullable<Check["failure"]>}
 */
const isReal = (failure) => failure !== undefined && failure.outcome !== "chatty";

/**
 * Opens the replay at the faulty step, behind the finding's pictures if there are any.
 * @param {Report} report
 * @param {Board} board The failing one, which is on show.
 */
function showFault({ finding, verdict }, board) {
  const replay = finding && checker().replayOf(finding, board);
  if (replay) showLine(replay.line, replay.isAt);
  if (finding || verdict === "wrong-answer") showView("finding");
}

/** @param {Partial<Check>} change */
function tell(change) {
  const check = runningCheck();
  if (!check?.job) return;
  const { job } = check;
  // The report comes again with its fix, when the learner may be looking at something else.
  const [onShow, fresh] = [check.failure?.board, !check.report && change.report];
  Object.assign(check, change);
  // All the boards of one check are one step of Undo. A board that the user has opened meanwhile stays.
  if (isReal(check.failure) && check.failure.board !== onShow && state.board === job.board) {
    edit(boardOf(check, check.failure.board), { gesture: check });
    job.board = state.board;
  }
  if (fresh && state.board === job.board) showFault(fresh, state.board);
  changed();
}

function current() {
  const check = runningCheck();
  if (!check?.job) throw new Error("the check has ended");
  return { check, ...check.job, signal: check.job.stopper.signal };
}

/** @param {Report} report */
function shown(report) {
  const { check, version } = current();
  if (!check.report) keepVersion(check.puzzle.id, { ...version, verdict: report.verdict });
  // What was on show stays the same object, so that "My run" keeps its place when the fix comes.
  const { fix, edits, noFix } = report;
  const whole = check.report ? { ...check.report, fix, edits, noFix } : report;
  return { report: whole, failure: whole.failure ?? undefined };
}

/** What the engine may ask of the page. */
const host = {
  /** @param {Source} code */
  async prepare(code) {
    const { signal, programs } = current();
    const program = await prepare(code, {
      signal,
      onLoading: (loading) => signal.aborted || tell({ loading }),
    });
    signal.throwIfAborted();
    return programs.push(program) - 1;
  },
  /** @type {(id: number, input: string, limits: Limits) => ReturnType<Program["run"]>} */
  run(id, input, limits) {
    const { signal, programs } = current();
    return programs[id].run(input, { ...limits, signal });
  },
  dispose: (/** @type {number} */ id) => void delete runningCheck()?.job?.programs[id],
  /** The body of a function that returns `tileshark/watch`. Without it there is still a verdict. */
  watcher: () => /** @type {Promise<string>} */ (loadBeside("watch.js")).catch(() => undefined),
  plain: () => plainSolution(current().check),
  /** @param {Report} report It is shown while the search for a fix goes on. */
  report: (report) => tell({ ...shown(report), progress: { stage: "fixing", done: 0 } }),
  /** @param {Progress} progress */
  progress: ({ failure, ...progress }) => tell({ progress, ...(failure && { failure }) }),
};

/** @typedef {typeof host} Host */

const engine = new EngineWorker(host);

/** @param {Partial<Check>} result */
function end(result) {
  tell({ ...result, progress: undefined });
  const check = runningCheck();
  check?.job?.stopper.abort();
  delete check?.job;
}

/**
 * Ends the engine's worker too. A report that is already on show stands, and only goes without a fix.
 * @param {Pick<Check, "stopped" | "error">} cause
 */
function cutShort(cause) {
  const report = runningCheck()?.report;
  engine.close();
  end(report ? { report: { ...report, noFix: { why: cause.stopped ? "stopped" : "not-found" } } } : cause);
}

export const stopCheck = () => runningCheck() && cutShort({ stopped: true });

/** For new code, of which the last check says nothing. */
export function forgetCheck() {
  const { check } = bench();
  if (check?.job) stopCheck();
  if (check) check.forgotten = true;
}

/** It stands until it passes or gives way to another wrong answer: a slip of the pen fails on any board. */
export function lastFailingBoard() {
  const last = bench().check;
  if (last?.maxMoves !== checkedMoves()) return undefined;
  const { failure, report, retried } = last;
  if (report && carriesOver(report)) return undefined;
  if (failure?.outcome === "wrong") return failure.board;
  const retriedPasses = report !== undefined && report.cases > 1;
  return (retriedPasses ? undefined : retried) ?? (isReal(failure) ? failure.board : undefined);
}

/** Once it is asked for, code is run and checked in exam form for as long as it reads a count. */
export const isExam = () => Boolean((shownCheck()?.report ?? shownCheck())?.exam);

/** @param {Source} code */
export function startCheck(code, exam = isExam()) {
  stopCheck();
  const [{ puzzle, board }, maxMoves, retried] = [state, checkedMoves(), lastFailingBoard()];
  const version = { ...codeNow(), why: /** @type {const} */ ("check") };
  keepVersion(puzzle.id, version);
  const job = { stopper: new AbortController(), programs: [], board, version };
  setBench({
    check: { puzzle, maxMoves, code, exam, retried, job, progress: { stage: "building", done: 0 } },
  });
  const moves = puzzle.id === "2048" ? maxMoves : undefined;
  engine
    .call("check", { ...code, puzzle: puzzle.id, moves, exam, jobs: JOBS, first: retried ? [retried] : [] })
    .then((report) => end(shown(report)))
    .catch((error) => cutShort({ error }));
}
