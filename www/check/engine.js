// The check engine, in a worker: solving and diagnosing would freeze the page. Programs run elsewhere, in
// workers that only the page can start, so each run goes back through the page.

/** @import { Advice, Prepare, Progress, Request, Round, Source } from "../../js/check/types.js" */
/** @import { Call, Port } from "./calls.js" */
/** @import { Host } from "./run.js" */
/*! Includes zip from fflate, MIT, (c) Arjun Barrett. */
import { suspects2048 } from "../../dist/tileshark.js";
import { testSet } from "../../js/check/cases.js";
import { Guide } from "../../js/check/guide.js";
import { check } from "../../js/check/index.js";
import { puzzleFor } from "../../js/check/puzzles.js";
import { CompileError } from "../../js/languages/errors.js";
import { strToU8, zipSync } from "../../node_modules/fflate/esm/browser.js";
import { connect } from "./calls.js";

/** Enough for a small board in a slow browser. It is there to end endless loops, not to measure speed. */
const SECONDS = 4;
/** A board with more text than a 6×6 one, or a search of ten moves, may take this many times as long. */
const SLOWER = 8;
const SMALL_BOARD = 150;
const WATCHED_BUILD_SECONDS = 60;
const PROGRESS_MS = 50;

/** @type {Call<Host>} */
let page;

/** @param {Source} code */
const build = (code) =>
  page("prepare", code).catch((error) => {
    throw error.name === "CompileError" ? new CompileError(error.message, error.line) : error;
  });

/**
 * By now the verdict is known, and a build that drags on or breaks must not hold it back.
 * @param {Source} code
 * @returns {Promise<number>}
 */
const buildWatched = (code) =>
  new Promise((resolve, reject) => {
    const giveUp = () => reject(new CompileError("the watched program was not built"));
    setTimeout(giveUp, 1000 * WATCHED_BUILD_SECONDS);
    build(code).then(resolve, giveUp);
  });

/**
 * @param {number} maxMoves
 * @returns {Prepare}
 */
function prepareInPage(maxMoves) {
  let builds = 0;
  return async (code) => {
    if (code.checksIndexes) throw new CompileError("every build has checked its indexes already");
    const id = await (builds++ === 0 ? build(code) : buildWatched(code));
    return {
      run(input, { seconds, stderrBytes }) {
        const slower = (input.length > SMALL_BOARD ? SLOWER : 1) * (maxMoves > 5 ? SLOWER : 1);
        return page("run", id, input, { seconds: seconds * slower, stderrBytes });
      },
      dispose: () => page("dispose", id),
    };
  };
}

/** @type {Prepare} The search has its own deadline, and the length of its input says nothing of a board's size. */
async function prepareForFix(code) {
  const id = await build(code);
  return {
    run: (input, { seconds, stderrBytes }) => page("run", id, input, { seconds, stderrBytes }),
    dispose: () => page("dispose", id),
  };
}

/** @type {typeof import("tileshark/watch") | undefined} */
let watcher;

async function loadWatcher() {
  const code = !watcher && (await page("watcher"));
  if (code) watcher = new Function(code)();
  return watcher;
}

/** Passes on every new stage and failure, and of the rest only enough to move a bar. */
function progressTeller() {
  /** @type {Progress | undefined} */
  let told;
  let when = 0;
  return (/** @type {Progress} */ progress) => {
    const isNews = progress.stage !== told?.stage || progress.failure !== told.failure;
    if (!isNews && performance.now() < when + PROGRESS_MS) return;
    [told, when] = [progress, performance.now()];
    page("progress", progress);
  };
}

/** @type {Record<string, Guide>} Each remembers what the mistakes answer on its boards. */
const guides = {};

const engine = {
  /** @param {Request} request */
  check(request) {
    let prepare = prepareInPage(request.moves ?? 0);
    return check({
      ...request,
      build: (code) => prepare(code),
      onReport(report) {
        prepare = prepareForFix;
        page("report", report);
      },
      seconds: SECONDS,
      proofSeconds: SECONDS * SLOWER,
      // In a tab that sleeps, any limit would run out.
      solveSeconds: Infinity,
      keepsTime: true,
      sandboxed: true,
      trail: true,
      loadWatcher,
      loadPlain: () => page("plain"),
      onProgress: progressTeller(),
    });
  },

  /** @type {(puzzle: "2048" | "shark", maxMoves: number, rounds: Round[]) => Advice} */
  advise(puzzle, maxMoves, rounds) {
    const problem = `${puzzle} ${maxMoves}`;
    guides[problem] ??= new Guide(puzzleFor(puzzle, maxMoves));
    return guides[problem].advise(rounds);
  },

  suspects2048,

  /** @type {(puzzle: "2048" | "shark", maxMoves: number) => ReturnType<typeof zipSync>} */
  zipTests(puzzle, maxMoves) {
    const files = testSet(puzzleFor(puzzle, maxMoves));
    return zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])));
  },
};

/** @typedef {typeof engine} Engine */

/** @param {Port} port */
export function serveChecks(port) {
  page = connect(port, engine);
}
