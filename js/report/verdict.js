// What a program's runs show by themselves: how it ended, the failing board, and how its answers lean.

/** @import { Report, Run } from "../check/types.js" */
/** @import { Locale } from "../words.js" */
/** @import { MaybePart } from "./types.js" */
import { mistakes2048, mistakesShark } from "../../dist/tileshark.js";
import { carriesOver, inputOf } from "../check/exam.js";
import { aside, excerpt, message, printable, quote, text } from "./parts.js";
import { CAVEAT_WORDS } from "./words/caveats.js";
import { CHECK_WORDS } from "./words/check.js";

/** @type {(report: Report, language: Locale) => string} */
export function headline({ cases, seed, seconds, failure, crash, compileError, leftovers }, language) {
  const say = CHECK_WORDS[language];
  // How such a program goes on to fail, and where, is chance.
  const cause = leftovers.find(({ kind }) => kind !== "debug-prints")?.lines[0];
  if (cause) return say.failsFrom(cause);
  if (compileError) return say.compileError(compileError.line);
  if (carriesOver({ failure })) return say.carriesOver;
  const outcome = failure?.outcome ?? "right";
  if (outcome === "right") return say.passed(cases, seed);
  if (outcome === "wrong") return say.wrong(cases, seed);
  if (outcome === "crashed") return say.crashed(crash?.line ?? null);
  return outcome === "timedOut" ? say.timedOut(seconds, failure?.line) : say[outcome];
}

/**
 * The lines that the verdict itself names. They are no hint: any compiler or runtime would name them too.
 * @param {Report} report
 */
export function verdictLines({ compileError, leftovers, crash, failure }) {
  const leftOver = leftovers.flatMap(({ lines }) => lines);
  const line = compileError?.line ?? crash?.line ?? (failure?.outcome === "timedOut" && failure.line);
  return leftOver.length > 0 || !line ? leftOver : [line];
}

/** @type {(report: Report, source: string, language: Locale) => MaybePart[]} */
export function verdictParts(report, source, language) {
  const say = CHECK_WORDS[language];
  const { compileError, crash, leftovers, variedAnswers, unconfirmed } = report;
  const varied = variedAnswers?.map((actual) => `${actual ?? say.noAnswer}`);
  // A program that reads the wrong thing crashes in some way or other; the way would only mislead.
  const cause = leftovers.every(({ kind }) => kind === "ignores-input") && crash?.cause;
  return [
    ...verdictLines(report)
      .slice(0, 3)
      .map((line) => excerpt(say.lines(line), source, line)),
    crash && message(printable(crash.message)),
    ...leftovers.map(({ kind, lines }) => text(say.leftovers[kind](lines))),
    cause && text(say.causes[cause]),
    varied && text(say.varies(varied[0], varied[1])),
    carriesOver(report) && text(say.notReset),
    unconfirmed && text(say.unconfirmed),
    ...report.caveats.map((caveat) => text(CAVEAT_WORDS[language][caveat.kind](caveat))),
    compileError && quote(say.compiler, compileError.message),
    report.exam && aside(say.inExamForm),
  ];
}

/** @type {(run: Run, isShrunk: boolean, language: Locale) => MaybePart[]} */
export function boardParts(run, isShrunk, language) {
  const say = CHECK_WORDS[language];
  const number = 1 + (run.exam?.before.length ?? 0);
  /** @type {[string, string][]} */
  const answers = [
    [number > 1 ? say.expectedOfCase(number) : say.expected, `${run.expected}`],
    [say.actual, `${run.actual ?? say.noAnswer}`],
  ];
  return [
    {
      kind: "board",
      title: isShrunk ? say.shrunk : say.input,
      board: run.board,
      input: inputOf(run),
      answers,
    },
    run.actual === null && quote(say.output, run.exam?.stdout ?? run.stdout),
    run.actual === null && quote(say.errors, run.stderr),
  ];
}

/** @param {Report} report */
export function mistakesOf({ puzzle, mistakes }) {
  const known = puzzle === "2048" ? mistakes2048() : mistakesShark();
  return mistakes.flatMap((name) => known.filter(({ id }) => id === name));
}

/**
 * The named mistake with its evidence, or else what the answers alone show.
 * @type {(report: Report, language: Locale) => MaybePart[]}
 */
export function answerParts(report, language) {
  const { answers, finding } = report;
  if (!answers) return [];
  const say = CHECK_WORDS[language];
  const { boards, tooHigh, tooLow, rivals, incomplete, onlyFromSize, onlyDirection } = answers;
  /** @type {MaybePart[]} */
  const named = mistakesOf(report).map(({ id, [language]: { title, explanation } }, i) => ({
    kind: "mistake",
    id,
    title: `${i === 0 ? say.mistake : say.twin}: ${title}`,
    text: explanation,
  }));
  if (named.length > 0) return [...named, aside(say.evidence(boards, tooHigh + tooLow))];
  // The way the answers lean adds nothing to what was seen.
  if (finding) return [];
  return [
    rivals.length > 0 ? say.rivals(rivals) : say.noneFits,
    incomplete && say.incomplete,
    say.tally(boards, tooHigh, tooLow),
    onlyFromSize !== null && say.onlyLarge(onlyFromSize),
    onlyDirection && say.onlyDirection(onlyDirection),
  ].map(aside);
}
