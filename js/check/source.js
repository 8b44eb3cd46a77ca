// Checks a program from its source, on any platform that can build and run it.

import { caveatsOf } from "../languages/caveats.js";
import { CompileError } from "../languages/errors.js";
import { LANGUAGES } from "../languages/languages.js";
import { firstLineWith, linesThatOpenFiles, VOID_MAIN, withoutComments } from "../languages/lines.js";
import { pastedLeftovers } from "../languages/pasted.js";
import { DEV_STDIN } from "../languages/submission.js";
import { buildSource } from "./build.js";
import { checkRuns, emptyDraft } from "./check.js";
import { findDebugPrints } from "./debug-prints.js";
import { asInRun, carriesOver, preparingAsInRun } from "./exam.js";
import { solvesOtherPuzzle } from "./other-puzzle.js";
import { measurePace } from "./pace.js";
import { watch } from "./watch.js";

/** @import { Leftover, Options, Prepare, Puzzle, Draft, Source } from "./types.js" */

/**
 * The report's leftovers with the lines that open a file.
 * @param {Draft} report
 * @param {Source} code
 * @returns {Leftover[]}
 */
function locateLeftovers({ leftovers, failure, crash }, code) {
  // To JavaScript, code in a fence is a string that is called.
  const pasted = crash && code.language === "javascript" ? pastedLeftovers(code) : [];
  if (pasted.length > 0) return pasted;
  const opening = linesThatOpenFiles(code);
  const seenUnread = leftovers.some(({ kind }) => kind === "input-file" || kind === "ignores-input");
  // In C, a file that is not there raises no error: the program runs on, and may fail in any way.
  const mayRunOn = (code.language === "c" || code.language === "cpp") && failure?.didRead === false;
  if (opening.length > 0 && (seenUnread || mayRunOn)) return [{ kind: "input-file", lines: opening }];
  const onlyExitCode =
    code.language === "c" && typeof failure?.status === "number" && crash?.cause === "unknown";
  const voidMain = onlyExitCode && !crash.line && !crash.message && firstLineWith(code, VOID_MAIN);
  if (voidMain) return [{ kind: "void-main", lines: [voidMain] }];
  // With no file in it, a program that crashed unread has only not come to its input.
  // And a read through a path goes unseen on a disk that keeps no access times.
  const mayRead = failure?.outcome === "crashed" || withoutComments(code).search(DEV_STDIN) >= 0;
  if (mayRead && leftovers[0]?.kind === "ignores-input") return [];
  return leftovers;
}

/**
 * @param {Puzzle} puzzle
 * @param {Source} given
 * @param {Prepare} prepare
 * @param {Options} options
 * @returns {Promise<Draft>}
 */
export async function checkSource(puzzle, given, prepare, options = {}) {
  options.onProgress?.({ stage: "building", done: 0 });
  const { code, program } = await buildSource(given, prepare);
  const { language } = code;
  const caveats = caveatsOf(code);
  if (language !== given.language)
    caveats.push({
      kind: "language",
      line: null,
      name: LANGUAGES[given.language].name,
      needs: LANGUAGES[language].name,
    });
  if (program instanceof CompileError)
    return {
      ...emptyDraft(puzzle, options),
      verdict: "compile-error",
      compileError: { message: program.message, line: program.line },
      leftovers: pastedLeftovers(code, program.line),
      caveats,
    };
  try {
    const checked = await checkRuns(puzzle, program.run, options);
    const report = { ...checked, language, caveats };
    report.leftovers = locateLeftovers(report, code);
    const { verdict, failure, leftovers, variedAnswers } = report;
    const limits = { seconds: report.seconds, signal: options.signal };
    if (!failure) {
      const timed = asInRun(program, report.slowRuns[0]);
      return { ...report, pace: await measurePace(report, timed, prepare, options) };
    }
    // Its board shows nothing when it is watched alone.
    if (carriesOver(report)) return report;
    const [byBoard, prepareByBoard] = [asInRun(program, failure), preparingAsInRun(prepare, failure)];
    const prints = leftovers.find(({ kind }) => kind === "debug-prints");
    if (prints) prints.lines = await findDebugPrints(code, prepareByBoard, failure, limits);
    const failsAtOnce = report.cases <= (options.first?.length ?? 0) + 1 && leftovers.length === 0;
    if (failsAtOnce && (await solvesOtherPuzzle(puzzle, byBoard, options.signal))) {
      return { ...report, solvesOtherPuzzle: true };
    }
    const hasLogicFault =
      ["wrong-answer", "crashed"].includes(verdict) && leftovers.length === 0 && !variedAnswers;
    return hasLogicFault ? await watch(puzzle, code, prepareByBoard, report, options) : report;
  } finally {
    await program.dispose();
  }
}
