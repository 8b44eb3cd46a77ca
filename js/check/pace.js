// Times a program that passed beside a plain right solution, on the same boards and the same device.

/** @import { Limits, Options, Pace, Prepare, Program, Puzzle, Draft, Run, Timing } from "./types.js" */
import { withOurs } from "./build.js";

/** Runs that overlapped, or came first, were slowed by more than their board, so a few are timed again. */
const TIMED_AGAIN = 3;
/** A fixed delay hides behind a large board's work, and shows on a board up to this size. */
const SMALL_SIZE = 4;
const MANY_TIMES = 5;
/** Less than this is within the noise of a busy device. */
const NOTICEABLE_MS = 200;

/** @type {(one: { milliseconds?: number }, other: { milliseconds?: number }) => number} */
const slowestFirst = (one, other) => (other.milliseconds ?? 0) - (one.milliseconds ?? 0);

/**
 * The runs that are worth timing again, the slowest first: a few of all, and a few on small boards.
 * @param {Puzzle} puzzle
 * @param {Run[]} runs
 */
export function slowRuns(puzzle, runs) {
  const timed = runs.filter(({ milliseconds }) => milliseconds).sort(slowestFirst);
  const small = timed.filter(({ board }) => puzzle.size(board) <= SMALL_SIZE);
  return [...new Set([...timed.slice(0, TIMED_AGAIN), ...small.slice(0, 1)])];
}

/**
 * @param {Run[]} runs From `slowRuns`.
 * @param {Program} program
 * @param {Program} plain
 * @param {Limits} limits
 * @returns {Promise<Pace | null>}
 */
async function compare(runs, program, plain, limits) {
  /** @type {(which: Program, board: string) => Promise<number>} */
  async function time(which, board) {
    const { milliseconds, status, stopped } = await which.run(board, limits);
    return status === 0 && !stopped ? (milliseconds ?? Infinity) : Infinity;
  }

  /** @type {Timing[]} */
  const timings = [];
  for (const { board, milliseconds = Infinity } of runs) {
    const timing = {
      board,
      milliseconds: Math.min(milliseconds, await time(program, board)),
      plain: await time(plain, board),
    };
    if (timing.plain < Infinity) timings.push(timing);
  }
  const [slowest] = timings.sort(slowestFirst);
  if (!slowest) return null;
  // Its first run also warmed it up.
  slowest.plain = Math.min(slowest.plain, await time(plain, slowest.board));
  const lagging = timings.find(
    ({ milliseconds, plain }) => milliseconds > MANY_TIMES * plain && milliseconds > plain + NOTICEABLE_MS,
  );
  return { slowest, lagging: lagging ?? null };
}

/**
 * @param {Draft} report Of a pass.
 * @param {Program} program
 * @param {Prepare} prepare
 * @param {Options} options
 */
export async function measurePace(
  { slowRuns, seconds },
  program,
  prepare,
  { loadPlain, onProgress, signal },
) {
  const code = await loadPlain?.();
  if (!code) return null;
  onProgress?.({ stage: "timing", done: 0 });
  return withOurs(prepare(code), (plain) => compare(slowRuns, program, plain, { seconds, signal }));
}
