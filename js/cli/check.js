// `tileshark check`: gives the engine a command, one source file or several, and prints what it finds.

import { availableParallelism } from "node:os";
import { check } from "../check/index.js";
import { puzzleOf } from "../check/request.js";
import { isWithin } from "../report/hints.js";
import { shown } from "./columns.js";
import { failedTest, readSources, readTests } from "./files.js";
import { Misuse } from "./misuse.js";
import { prepare } from "./prepare.js";
import { programOf } from "./process.js";
import { progress } from "./progress.js";
import { printer, reportText, wrongOutputsText } from "./report.js";
import { reportFolder } from "./saved.js";
import { table } from "./table.js";
import { words } from "./words.js";

/** @import { Exit, Report, Request, RunProgram } from "../check/types.js" */
/** @import { CheckRequest } from "./arguments.js" */
/** @import { Checked } from "./report.js" */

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

/** @type {(command: string[]) => RunProgram} */
function runnerOf(command) {
  const program = programOf(command);
  return async (input, limits) => {
    const exit = await program.run(input, limits);
    excuseWindows(command[0], exit);
    return exit;
  };
}

/** @type {(request: Request, label?: string) => Promise<Report>} */
function checkWithProgress(request, label = "") {
  const { onProgress, end } = progress(label);
  /** @param {Report} report */
  function onReport(report) {
    end();
    request.onReport?.(report);
  }
  return check({ ...request, onProgress, onReport, loadWatcher, jobs: JOBS, keepsTime: true }).finally(end);
}

/**
 * @param {CheckRequest} request
 * @returns {Promise<number>} The exit code.
 */
export async function checkPrograms(request) {
  const { program, cases, seed, seconds, exam, hints, json, out } = request;
  const problem = {
    puzzle: request.puzzle,
    moves: request.puzzle === "2048" ? request.maxMoves : undefined,
    seconds,
  };
  const puzzle = puzzleOf(problem);
  const tests = request.tests === undefined ? undefined : readTests(request.tests, puzzle);
  const sources = readSources(request.files, puzzle.name);
  const save =
    out &&
    reportFolder(
      out,
      sources.map(({ file }) => file),
    );
  // Nothing of a fix is shown before its line.
  const fixSeconds = json || isWithin("line", hints) ? request.fixSeconds : 0;
  const asked = { ...problem, cases, seed, exam, fixSeconds, first: [...(tests?.files.keys() ?? [])] };

  const print = printer(wrongOutputsText(tests));
  /** @type {Checked[]} */
  const checked = [];
  if (program.length > 0)
    checked.push({ report: await checkWithProgress({ ...asked, run: runnerOf(program) }) });
  let exitCode = 0;
  const several = sources.length > 1;
  for (const code of sources) {
    const { file, ...source } = code;
    /** @param {Report} report The search for a fix may take a minute, and what is known does not wait for it. */
    function onReport(report) {
      if (!json && !several) print(reportText({ code, report }, { puzzle, hints, tests }).paragraphs);
    }
    try {
      const label = several ? `${shown(file)}: ` : "";
      checked.push({
        code,
        report: await checkWithProgress({ ...asked, ...source, build: prepare, onReport }, label),
      });
    } catch (error) {
      // One missing compiler does not cost a study group the rest of its table.
      if (!several || !(error instanceof Misuse)) throw error;
      console.error(`tileshark: ${shown(file)}: ${error.message}`);
      exitCode = 2;
    }
  }

  const anyFailed = checked.some(({ report }) => report.verdict !== "passed");
  if (json) {
    const all = checked.map(({ code, report }) => ({
      file: code?.file,
      ...report,
      tests: tests && { failed: failedTest(report, tests), wrongOutputs: tests.wrongOutputs },
    }));
    console.log(JSON.stringify(several ? all : all[0]));
  } else if (several) print([table(checked, hints), anyFailed && !save ? words.checkOne : ""]);
  else {
    const { paragraphs, ending } = reportText(checked[0], { puzzle, hints, tests });
    print([...paragraphs, ending]);
  }
  if (save) console.error(words.wroteReports(shown(save(checked, hints))));
  return exitCode || (anyFailed ? 1 : 0);
}
