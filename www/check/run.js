// A check of the user's code: starting it, following it and stopping it. Each puzzle keeps its last one.

import { loadBeside } from "../beside.js";
import { JOBS } from "../runtimes/pool.js";
import { prepare } from "../runtimes/prepare.js";
/** @import { Limits, Program, Progress, Report, Source } from "../../js/check/types.js" */
/** @import { Board } from "../types.js" */
/** @import { Call } from "./calls.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Check } from "./types.js" */
import { spawnWorker } from "../spawn.js";
import { changed, edit, showLine, showView, state } from "../store.js";
import { connect } from "./calls.js";
import { checker } from "./checker.js";
import { code as codeNow } from "./code/code.js";
import { keepVersion } from "./code/versions.js";
import { plainSolution } from "./plain.js";

/** @type {Partial<Record<Board["puzzle"], Check>>} */
const checks = {};
/** @type {{ check: Check, stopper: AbortController, board: Board } | undefined} `board` is the one it may replace. */
let running;

/** The last check of the puzzle on show. */
export const lastCheck = () => checks[state.puzzle.id];

/** The same, unless other code has been opened since. */
export const shownCheck = () => (lastCheck()?.forgotten ? undefined : lastCheck());
export const runningCheck = () => running?.check;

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
  if (!running) return;
  const { check, board } = running;
  const shown = check.failure?.board;
  Object.assign(check, change);
  // All the boards of one check are one step of Undo. A board that the user has opened meanwhile stays.
  if (isReal(check.failure) && check.failure.board !== shown && state.board === board) {
    edit(boardOf(check, check.failure.board), { gesture: check });
    running.board = state.board;
  }
  if (change.report && state.board === running.board) showFault(change.report, state.board);
  changed();
}

/** @type {Map<number, Program>} */
const programs = new Map();
let prepared = 0;

/** What the engine may ask of the page. */
const host = {
  /** @param {Source} code */
  async prepare(code) {
    const signal = running?.stopper.signal;
    const program = await prepare(code, {
      signal,
      onLoading: (loading) => signal?.aborted || tell({ loading }),
    });
    signal?.throwIfAborted();
    programs.set(++prepared, program);
    return prepared;
  },
  run: (/** @type {number} */ id, /** @type {string} */ input, /** @type {Limits} */ limits) =>
    /** @type {Program} */ (programs.get(id)).run(input, { ...limits, signal: running?.stopper.signal }),
  dispose: (/** @type {number} */ id) => void programs.delete(id),
  /** The body of a function that returns `tileshark/watch`. Without it there is still a verdict. */
  watcher: () => /** @type {Promise<string>} */ (loadBeside("watch.js")).catch(() => undefined),
  plain: () => running && plainSolution(running.check),
  /** @param {Progress} progress */
  progress: ({ failure, ...progress }) => tell({ progress, ...(failure && { failure }) }),
};

/** @typedef {typeof host} Host */

/** @type {{ call: Call<Engine>, close(): void } | undefined} It stays warm, unless a check is cut short. */
let engine;

function startEngine() {
  const worker = spawnWorker();
  const { port1, port2 } = new MessageChannel();
  worker.onerror = ({ message }) => end({ error: new Error(message) });
  worker.postMessage({}, [port2]);
  const close = () => {
    port1.onmessage = null;
    worker.terminate();
  };
  return { call: /** @type {Call<Engine>} */ (connect(port1, host)), close };
}

/** @param {Partial<Check>} result */
function end(result) {
  if (!result.report) {
    engine?.close();
    engine = undefined;
  }
  tell({ ...result, progress: undefined });
  running?.stopper.abort();
  running = undefined;
  programs.clear();
}

export const stopCheck = () => running && end({ stopped: true });

/** For new code, of which the last check says nothing. */
export function forgetCheck() {
  if (running?.check === lastCheck()) stopCheck();
  const last = lastCheck();
  if (last) last.forgotten = true;
}

/** It stands until it passes or gives way to another wrong answer: a slip of the pen fails on any board. */
export function lastFailingBoard() {
  const last = lastCheck();
  if (last?.maxMoves !== checkedMoves()) return undefined;
  const { failure, report, retried } = last;
  if (failure?.outcome === "wrong") return failure.board;
  const retriedPasses = report !== undefined && report.cases > 1;
  return (retriedPasses ? undefined : retried) ?? (isReal(failure) ? failure.board : undefined);
}

/** @param {Source} code */
export function startCheck(code) {
  stopCheck();
  const [{ puzzle, board }, maxMoves, retried] = [state, checkedMoves(), lastFailingBoard()];
  const version = { ...codeNow(), why: /** @type {const} */ ("check") };
  keepVersion(puzzle.id, version);
  /** @type {Check} */
  const check = { puzzle, maxMoves, code, retried, progress: { stage: "building", done: 0 } };
  checks[puzzle.id] = check;
  running = { check, stopper: new AbortController(), board };
  changed();

  engine ??= startEngine();
  engine
    .call("check", { puzzle: puzzle.id, maxMoves, code, first: retried ? [retried] : [], jobs: JOBS })
    .then(
      (report) => {
        keepVersion(puzzle.id, { ...version, verdict: report.verdict });
        end({ report, failure: report.failure ?? undefined });
      },
      (error) => end({ error }),
    );
}
