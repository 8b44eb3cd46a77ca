// Gives the search for a fix (js/fix) its boards, its clues and its time, and has the last word on what it finds.

import { CompileError } from "../languages/errors.js";
import { plainSpaces } from "../languages/languages.js";
import { random } from "../random.js";
import { boardsToTry } from "./boards.js";
import { asInRun, carriesOver, examInput, groupsOf } from "./exam.js";
import { puzzleFor } from "./puzzles.js";
import { record } from "./watch.js";

/** @import * as Watcher from "tileshark/watch" */
/** @import { Board, Request } from "../fix/types.js" */
/** @import { Options, Prepare, Program, Puzzle, Draft, Run, Source } from "./types.js" */

const FIX_SECONDS = 60;
/** How many boards every hopeful edit meets, their largest side, and in exam form the inputs of several. */
const QUICK = { 2048: 28, shark: 36, size: 4, together: 6 };

/**
 * Whether `withFix` will search. A program that answers as it likes, or not at all, needs other help.
 * @param {Draft} report
 * @param {Options} options
 */
export const wantsFix = ({ verdict, leftovers, variedAnswers }, { fixSeconds = FIX_SECONDS }) =>
  fixSeconds > 0 &&
  ["wrong-answer", "crashed", "timed-out"].includes(verdict) &&
  leftovers.length === 0 &&
  !variedAnswers;

/**
 * @param {Puzzle} puzzle
 * @param {Run[]} failures
 * @param {Draft} report
 * @param {Options} options
 * @returns {Request["boards"]}
 */
function boardsOf(puzzle, failures, { seed, exam }, { first = [], cases = 0 }) {
  // Not every program that reads a count numbers its answers.
  const isNumbered = exam && !/^\s*\d/.test(failures[0].exam?.stdout ?? "");
  /** @type {(boards: string[], by: Puzzle) => Board} */
  const testOf = (boards, by) => ({
    boards,
    text: exam ? examInput(boards) : boards[0],
    answer: boards.map((it, i) => `${isNumbered ? `#${i + 1} ` : ""}${by.solve(it).answer}`).join(" "),
    size: Math.max(...boards.map(by.size)),
  });
  /** @type {Map<string, Board>} */
  const known = new Map();
  /** @param {(string | string[])[]} inputs Each a board, or several that come together. */
  function tests(inputs) {
    for (const input of inputs)
      if (!known.has(`${input}`)) known.set(`${input}`, testOf([input].flat(), puzzle));
    return [...new Set(inputs.flatMap((input) => known.get(`${input}`) ?? []))];
  }
  const failing = failures.map(({ board, exam }) => [...(exam?.before ?? []), board]);
  const count = Math.max(cases, puzzle.defaultCases);
  const check = [...boardsToTry(puzzle, count + first.length, seed, first)];
  const together = exam ? groupsOf(puzzle, check) : [];
  const small = check.filter((text) => puzzle.size(text) <= QUICK.size).slice(0, QUICK[puzzle.name]);
  // Two bugs spoil nearly every long hunt, and only short ones show that an edit mends one of them.
  const simple = puzzle.name === "shark" ? [...puzzle.simpler(puzzle.samples[2], random(seed))] : [];
  const short = simple.slice(0, 128).filter((_, i) => i % 4 === 3);
  /** @type {Board[] | undefined} */
  let all;
  return {
    quick: tests([...failing, ...short, ...small, ...together.slice(0, QUICK.together)]),
    all() {
      all ??= tests([...failing, ...check, ...together, ...boardsToTry(puzzle, count, seed + 2)]).sort(
        (a, b) => a.size - b.size,
      );
      return all;
    },
    withMoves: ({ boards }, moves) => testOf(boards, puzzleFor("2048", moves)),
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} report
 * @returns {Request["clues"]}
 */
function cluesOf({ name, maxMoves }, { finding, crash, outOfBounds, mistakes, failure }) {
  return {
    puzzle: name,
    maxMoves,
    lines: [finding?.line, crash?.line, outOfBounds?.line].flatMap((line) => line ?? []),
    region: finding?.region,
    signs: [...mistakes, finding?.kind ?? "", carriesOver({ failure }) ? "carries-over" : ""],
  };
}

/**
 * Whether the mended source, built just as it is, is right on the boards that the learner's failed.
 * @param {Source} mended
 * @param {Run[]} failures
 * @param {Pick<Request, "build" | "seconds">} tools
 */
async function mends(mended, failures, { build, seconds }) {
  const program = await build(mended);
  if (typeof program === "string") return false;
  for (const failure of failures) {
    const { stdout, status, stopped } = await asInRun(program, failure).run(failure.board, { seconds });
    if (status !== 0 || stopped || stdout.trim() !== `${failure.expected}`) return false;
  }
  return true;
}

/**
 * Whether the judge sees the mended program break a rule, though its answer is right.
 * @param {typeof Watcher} watcher
 * @param {Puzzle} puzzle
 * @param {Source} mended
 * @param {Run} failure
 * @param {Request["build"]} build
 */
async function isAccused(watcher, puzzle, mended, failure, build) {
  const { board, expected } = failure;
  const watched = watcher.instrument(mended);
  const program = watched && (await build(watched));
  if (!program || typeof program === "string") return false;
  const plain = /** @type {const} */ ({ board, outcome: "right", stdout: `${expected}` });
  // The judge follows a run of one board.
  const alone = { ...failure, exam: failure.exam && { ...failure.exam, before: [] } };
  const seen = await record(watcher, puzzle, asInRun(program, alone), plain);
  return seen.judge(expected) !== null;
}

/**
 * Each build and each run rejects as soon as the signal is aborted, whether or not the platform heeds it.
 * @param {Prepare} prepare
 * @param {AbortSignal} signal
 * @returns {Request["build"]} Every program is disposed of on the abort.
 */
function buildingUntil(prepare, signal) {
  /** @type {Promise<never>} */
  const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  aborted.catch(() => {});
  /** @type {Map<string, Promise<Program>>} Python's harness is the same for every wave. */
  const builds = new Map();
  /** @type {(program: Program) => Program} */
  const stoppable = ({ run, dispose }) => ({
    async run(input, limits) {
      signal.throwIfAborted();
      return Promise.race([aborted, run(input, { ...limits, signal })]).catch((error) => {
        if (error.name === "Unsupported") return { stdout: "", stderr: "", status: 1 };
        throw error;
      });
    },
    dispose,
  });
  return async (code) => {
    signal.throwIfAborted();
    const key = JSON.stringify(code);
    const building = builds.get(key) ?? prepare(code);
    if (!builds.has(key)) aborted.catch(async () => (await building).dispose()).catch(() => {});
    builds.set(key, building);
    return Promise.race([aborted, building]).then(stoppable, (error) => {
      if (error instanceof CompileError) return `${error.message}\nmain.any:${error.line}`;
      if (error.name === "Unsupported") return error.message;
      throw error;
    });
  };
}

/**
 * The report with a proven fix, or with why there is none. It resolves even if the signal is aborted.
 * @param {Puzzle} puzzle
 * @param {Source} code
 * @param {Prepare} prepare
 * @param {Draft} report
 * @param {Options} options
 * @returns {Promise<Draft>}
 */
export async function withFix(puzzle, code, prepare, report, options) {
  const { fixSeconds = FIX_SECONDS, jobs = 1, signal, onProgress, loadWatcher } = options;
  const watcher = wantsFix(report, options) && (await loadWatcher?.());
  if (!watcher || !report.failure) return { ...report, noFix: { why: "not-asked" } };

  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const started = performance.now();
  let isProving = false;
  function tell() {
    const done = Math.floor((performance.now() - started) / 1000);
    if (!isProving) onProgress?.({ stage: "fixing", done, total: Math.ceil(fixSeconds) });
  }
  const [deadline, clock] = [setTimeout(stop, 1000 * fixSeconds), setInterval(tell, 1000)];
  signal?.addEventListener("abort", stop);
  tell();

  const failures = [report.failure, ...report.otherFailures];
  const tools = {
    build: buildingUntil(prepare, stopper.signal),
    seconds: options.proofSeconds ?? report.seconds,
  };
  const findFix = /** @type {typeof import("../fix/index.js").findFix} */ (watcher.findFix);
  try {
    signal?.throwIfAborted();
    const found = await findFix({
      ...tools,
      code: { ...code, language: report.language ?? code.language },
      jobs,
      plain: plainSpaces,
      clues: cluesOf(puzzle, report),
      strays: report.outOfBounds !== null,
      boards: boardsOf(puzzle, failures, report, options),
      async confirm(mended) {
        const [works, accused] = await Promise.all([
          mends(mended, failures, tools),
          isAccused(watcher, puzzle, mended, failures[0], tools.build),
        ]);
        return works && !accused;
      },
      onProving(done, total) {
        isProving = done !== undefined;
        if (done !== undefined) onProgress?.({ stage: "proving", done, total });
      },
    });
    return found ? { ...report, ...found } : { ...report, noFix: { why: "not-found" } };
  } catch {
    // A source that the search misreads costs the fix, and never the report.
    return { ...report, noFix: { why: signal?.aborted ? "stopped" : "not-found" } };
  } finally {
    clearTimeout(deadline);
    clearInterval(clock);
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
