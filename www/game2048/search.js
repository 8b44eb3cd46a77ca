// One worker, and the one search that is wanted of it. A busy worker cannot hear that it is no longer
// wanted, so it is ended at its next report of progress. Most searches finish before that, which lets a
// drag across the board keep the same worker.

/** @import { Board2048 } from "../../js/link.js" */
/** @import { Result } from "../types.js" */
import { spawnWorker } from "../spawn.js";

export const LONGEST_SEARCH_MS = 600_000;

/** @typedef {{ board: Board2048, timeLimitMs: number, known: Result, report(result: Result): void }} Job */

/** @type {Worker | undefined} */
let worker;
/** @type {Job | undefined} */
let wanted;
/** @type {Job | undefined} */
let running;

function spawn() {
  const spawned = spawnWorker();
  spawned.onmessage = ({ data }) => spawned === worker && hear(data);
  spawned.onerror = () => spawned === worker && fail();
  return spawned;
}

function dismiss() {
  worker?.terminate();
  worker = running = undefined;
}

function startWanted() {
  if (running || !wanted) return;
  running = wanted;
  try {
    worker ??= spawn();
    worker.postMessage({ ...wanted.board, timeLimitMs: wanted.timeLimitMs });
  } catch {
    fail();
  }
}

/** @param {Result} result */
function hear(result) {
  const job = running;
  if (result.status !== "searching") running = undefined;
  if (job && job === wanted) {
    job.known = result;
    if (!running) wanted = undefined;
    job.report(result);
  } else if (running) dismiss();
  startWanted();
}

/** @param {Result["status"]} status */
function giveUp(status) {
  const job = wanted;
  wanted = undefined;
  job?.report({ ...job.known, status });
}

function fail() {
  dismiss();
  giveUp("failed");
}

export const stopSearch = () => giveUp("stopped");

/**
 * Stops the search before it. Reports at once, as it goes, and last with how it ended.
 * @param {Board2048} board
 * @param {Job["report"]} report
 */
export function search(board, report, timeLimitMs = 10_000) {
  stopSearch();
  /** @type {Result} */
  const known = { status: "searching", answer: Math.max(...board.flat), line: [] };
  wanted = { board, timeLimitMs, known, report };
  report(known);
  startWanted();
}
