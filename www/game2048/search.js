// One worker, and the one search that is wanted of it. A busy worker cannot hear that it is no longer
// wanted, so it is ended at its next report of progress. Most searches finish before that, which lets a
// drag across the board keep the same worker.

/** @import { TimeLimitError } from "tileshark" */
/** @import { Board2048 } from "../../js/link.js" */
/** @import { Result } from "../types.js" */
import { spawnWorker } from "../spawn.js";

const SEARCH_MS = 10_000;
export const LONGEST_SEARCH_MS = 600_000;
/** A worker that is blocked, or whose script never arrives, raises no error. It only stays silent. */
const LONGEST_SILENCE_MS = 20_000;

/**
 * @typedef {Pick<Result, "status"> & Partial<Result> & { choices?: TimeLimitError["choices"] }} Reply
 * @typedef {{ message: Board2048 & { timeLimitMs: number, eachMove?: boolean }, report(reply: Reply): void }} Job
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Job | undefined} */
let wanted;
/** @type {Job | undefined} */
let running;

function spawn() {
  const spawned = spawnWorker();
  const onFault = () => spawned === worker && fail();
  const silence = setTimeout(onFault, LONGEST_SILENCE_MS);
  spawned.onerror = onFault;
  spawned.onmessage = ({ data }) => {
    clearTimeout(silence);
    if (spawned === worker) hear(data);
  };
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
    worker.postMessage(wanted.message);
  } catch {
    fail();
  }
}

/** @param {Reply} reply */
function hear(reply) {
  const job = running;
  if (reply.status !== "searching") running = undefined;
  if (job && job === wanted) {
    if (!running) wanted = undefined;
    job.report(reply);
  } else if (running) dismiss();
  startWanted();
}

/** @param {Result["status"]} status */
function giveUp(status) {
  const job = wanted;
  wanted = undefined;
  job?.report({ status });
}

function fail() {
  dismiss();
  giveUp("failed");
}

export const stopSearch = () => giveUp("stopped");

/**
 * Stops the search before it. Reports at once, as it goes, and last with how it ended.
 * @param {Job} job
 */
function start(job) {
  stopSearch();
  wanted = job;
  job.report({ status: "searching", answer: Math.max(...job.message.flat), line: [] });
  startWanted();
}

/** @type {(board: Board2048, report: Job["report"], timeLimitMs?: number) => void} */
export const search = (board, report, timeLimitMs = SEARCH_MS) =>
  start({ message: { ...board, timeLimitMs }, report });

/** @type {typeof search} */
export const searchChoices = (board, report, timeLimitMs = SEARCH_MS) =>
  start({ message: { ...board, timeLimitMs, eachMove: true }, report });
