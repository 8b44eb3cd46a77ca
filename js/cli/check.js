// `tileshark check`: gives the engine a command, one source file or several, and prints what it finds.

import { availableParallelism } from "node:os";
import { check } from "../check/check.js";
import { wantsFix, withFix } from "../check/fix.js";
import { findOutOfBounds } from "../check/out-of-bounds.js";
import { puzzleFor } from "../check/puzzles.js";
import { checkSource } from "../check/source.js";
import { isWithin } from "../report/describe.js";
import { Misuse } from "./arguments.js";
import { shown } from "./columns.js";
import { readSources, readTests } from "./files.js";
import { findHarm } from "./harm.js";
import { reportJson } from "./json.js";
import { prepare } from "./prepare.js";
import { programOf } from "./process.js";
import { progress } from "./progress.js";
import { printer, reportText, wrongOutputsText } from "./report.js";
import { table } from "./table.js";
import { words } from "./words.js";

/** @import { Exit, Options, Puzzle, Report, Source } from "../check/types.js" */
/** @import { CheckRequest } from "./arguments.js" */
/** @import { Checked } from "./report.js" */

/** A short --timeout is meant for the program, not for the solver. */
const LEAST_SOLVE_SECONDS = 2;
const JOBS = Math.min(availableParallelism(), 16);

const loadWatcher = () => import("../../dist/watch.js");

/** What Windows exits with for a command that is not there, as the Store's stand-in for Python does. */
const NOT_INSTALLED = 9009;

/**
 * Throws if the run failed by the fault of Windows, not of the program.
 * @param {string} name
 * @param {Exit} exit
 */
function excuseWindows(name, { status, stderr, didRead }) {
  if (status === 0 || didRead) return;
  if (status === NOT_INSTALLED || stderr.includes("Microsoft Store")) throw new Misuse(words.storeStub(name));
  if (/ENOENT.*[A-Z]:\\+dev\\+stdin/.test(stderr)) throw new Misuse(words.noDevStdin);
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} command
 * @param {Options} options
 */
function checkCommand(puzzle, command, options) {
  const program = programOf(command);
  return check(
    puzzle,
    async (input, limits) => {
      const exit = await program.run(input, limits);
      excuseWindows(command[0], exit);
      return exit;
    },
    options,
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Source} code
 * @param {Options} options
 */
async function checkFile(puzzle, code, options) {
  const report = await checkSource(puzzle, code, prepare, { ...options, loadWatcher });
  return { ...report, outOfBounds: await findOutOfBounds(code, prepare, report, options) };
}

/**
 * @param {Puzzle} puzzle
 * @param {Source} code
 * @param {Report} report
 * @param {Options} options
 * @returns {Promise<Report>}
 */
async function fixFile(puzzle, code, report, options) {
  const harm = wantsFix(report, options) && findHarm(code);
  return harm
    ? { ...report, noFix: harm }
    : withFix(puzzle, code, prepare, report, { ...options, loadWatcher });
}

/**
 * @param {CheckRequest} request
 * @returns {Promise<number>} The exit code.
 */
export async function checkPrograms(request) {
  const { program, cases, seed, seconds, hints, json } = request;
  // Nothing of a fix is shown before its line.
  const fixSeconds = json || isWithin("line", hints) ? request.fixSeconds : 0;
  const puzzle = puzzleFor(request.puzzle, request.maxMoves, 1000 * Math.max(seconds, LEAST_SOLVE_SECONDS));
  const tests = request.tests === undefined ? undefined : readTests(request.tests, puzzle);
  const sources = readSources(request.files, puzzle.name);
  const options = { cases, seed, seconds, fixSeconds, jobs: JOBS, first: [...(tests?.files.keys() ?? [])] };

  /** @type {(label: string, start: (options: Options) => Promise<Report>) => Promise<Report>} */
  function withProgress(label, start) {
    const { onProgress, end } = progress(label);
    return start({ ...options, onProgress }).finally(end);
  }

  const print = printer(wrongOutputsText(tests));
  /** @type {Checked[]} */
  const checked = [];
  if (program.length > 0)
    checked.push({ report: await withProgress("", (it) => checkCommand(puzzle, program, it)) });
  let exitCode = 0;
  const several = sources.length > 1;
  for (const code of sources) {
    try {
      const label = several ? `${shown(code.file)}: ` : "";
      const report = await withProgress(label, (it) => checkFile(puzzle, code, it));
      // The search for a fix may take a minute, and what is known does not wait for it.
      if (!json && !several) print(reportText({ code, report }, { puzzle, hints, tests }).paragraphs);
      checked.push({ code, report: await withProgress(label, (it) => fixFile(puzzle, code, report, it)) });
    } catch (error) {
      // One missing compiler does not cost a study group the rest of its table.
      if (!several || !(error instanceof Misuse)) throw error;
      console.error(`tileshark: ${shown(code.file)}: ${error.message}`);
      exitCode = 2;
    }
  }

  if (json) console.log(reportJson(checked, several, tests));
  else if (several) print([table(checked, hints)]);
  else {
    const { paragraphs, ending } = reportText(checked[0], { puzzle, hints, tests });
    print([...paragraphs, ending]);
  }
  return exitCode || (checked.every(({ report }) => report.verdict === "passed") ? 0 : 1);
}
