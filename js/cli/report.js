// The report on one program, for people and for programs.

import { writeLink } from "../link.js";
import { explanation, headline, remarks } from "../report/check.js";
import { findingJson, findingParagraphs } from "./finding.js";
import { replayLink } from "./replay-link.js";
import { checkWords, language, words } from "./words.js";

/** @import { Move } from "tileshark" */
/** @import { Puzzle, Report, Run, Source } from "../check/types.js" */
/** @import { Tests } from "./files.js" */

/** @typedef {{ report: Report, code?: Source & { file: string } }} Checked A command has no code. */

/** Lines that are quoted from each end of a long output. */
const QUOTED_OF_EACH_END = 6;

/**
 * The file of the board that failed first, if it is one of the tests.
 * @param {Report} report
 * @param {Tests} [tests]
 */
const failedTest = ({ failure, cases }, tests) =>
  (failure && [...(tests?.files.values() ?? [])][cases - 1]) ?? null;

/**
 * @param {Checked} checked
 * @param {Tests} [tests]
 */
export function reportJson({ report, code }, tests) {
  const { verdict, cases, seed, failure, slowest, crash, compileError, leftovers, answers } = report;
  return {
    file: code?.file,
    verdict,
    cases,
    seed,
    input: failure?.board ?? null,
    expected: failure?.expected ?? null,
    actual: failure?.actual ?? null,
    mistakes: report.mistakes.map(({ id }) => id),
    finding: findingJson(report.finding),
    answers,
    crash,
    outOfBounds: report.outOfBounds,
    fix: report.fix && { source: report.fix.source, lines: report.fix.lines, boards: report.fix.boards },
    compileError,
    leftovers,
    varies: report.varies !== null,
    slowest: slowest && { input: slowest.board, milliseconds: Math.round(slowest.milliseconds ?? 0) },
    tests: tests && { failed: failedTest(report, tests), wrongOutputs: tests.wrongOutputs },
  };
}

/**
 * One line of a program's own, with nothing in it that could steer the terminal.
 * @param {string} line
 */
export const printable = (line) => line.slice(0, 160).replace(/(?!\t)\p{Cc}/gu, "\ufffd");

/** @param {string} text */
const linesOf = (text) => text.trimEnd().split(/\r?\n/);

/** @param {string[]} lines */
const quoted = (lines) => lines.map((line) => `  | ${printable(line)}`).join("\n");

/**
 * Both ends of what a program printed: the cause of a crash is at one or the other.
 * @param {string} title
 * @param {string} text
 */
function quote(title, text) {
  const lines = linesOf(text);
  const between = lines.length - 2 * QUOTED_OF_EACH_END;
  if (between > 1) lines.splice(QUOTED_OF_EACH_END, between, "…");
  return text.trim() ? `${title}:\n${quoted(lines)}` : "";
}

/**
 * A line of the source, with its number.
 * @param {Source | undefined} code
 * @param {number | null | undefined} line
 */
export function sourceLine(code, line) {
  const text = line ? code?.source.split(/\r?\n/)[line - 1] : undefined;
  return text === undefined ? "" : `  ${line} | ${printable(text.trim())}`;
}

/** @param {Tests} [tests] */
export const wrongOutputsText = (tests) =>
  tests?.wrongOutputs
    .map(({ file, found, expected }) => words.wrongOutput(file, printable(found), expected))
    .join("\n");

/**
 * @param {Run} failure
 * @param {Puzzle} puzzle
 */
function facts({ board, expected, actual, stdout, stderr, status, outcome }, puzzle) {
  const { line } = puzzle.solve(board);
  const moves = /** @type {Move[]} */ (line);
  const spelled =
    puzzle.name === "shark" ? line.join(" → ") : moves.map((move) => words.move(move)).join(", ");
  const link = replayLink(writeLink(puzzle.position(board)));
  return [
    `${checkWords.expected}: ${expected}`,
    actual === null ? quote(checkWords.output, stdout) : `${checkWords.actual}: ${actual}`,
    actual === null ? quote(checkWords.errors, stderr) : "",
    outcome === "crashed" ? words.ended(status) : "",
    `${checkWords.line}: ${spelled || checkWords.noMoves}`,
    link ? `${words.replay}: ${link}` : "",
  ];
}

/** @param {Report} report */
function diagnosis(report) {
  const described = report.mistakes.flatMap(({ id, [language]: wording }, i) => [
    `${i === 0 ? checkWords.mistake : checkWords.twin}: ${wording.title} (${id})`,
    `  ${wording.explanation}`,
    `  ${checkWords.fix}: ${wording.hint}`,
  ]);
  const unexplained = report.answers && !report.finding && described.length === 0;
  return [...described, ...explanation(report, language), unexplained ? words.compare : ""];
}

/**
 * @param {Checked} checked
 * @param {Puzzle} puzzle
 * @param {Tests} [tests]
 */
function paragraphs({ report, code }, puzzle, tests) {
  const { failure, slowest, compileError, crash, shrunk } = report;
  const verdict = headline(report, language);
  if (compileError)
    return [[verdict, quoted(linesOf(compileError.message).slice(0, 2 * QUOTED_OF_EACH_END))]];
  if (!failure) {
    const time =
      slowest && `${words.slowest(Math.round(slowest.milliseconds ?? 0))}:\n${slowest.board.trimEnd()}`;
    return [[`${verdict} ${words.tryMore}`, ...remarks(report, language)], [time]];
  }
  const test = failedTest(report, tests);
  return [
    [
      failure.outcome === "timedOut" ? `${verdict} ${words.raiseTimeout}` : verdict,
      report.finding?.kind === "crash" ? "" : sourceLine(code, crash?.line),
      test && words.failedTest(test),
      ...remarks(report, language),
    ],
    [`${shrunk ? checkWords.shrunk : checkWords.input}:`, failure.board.trimEnd()],
    facts(failure, puzzle),
    ...(report.finding ? findingParagraphs(report.finding, (line) => sourceLine(code, line)) : []),
    diagnosis(report),
  ];
}

/**
 * @param {Checked} checked
 * @param {Puzzle} puzzle
 * @param {Tests} [tests]
 */
export const reportText = (checked, puzzle, tests) =>
  paragraphs(checked, puzzle, tests)
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
