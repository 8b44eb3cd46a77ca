// The findings of a check, for people and for programs.

import { language, words } from "../words.js";

/** @import { CheckRequest } from "../arguments.js" */
/** @import { Findings, Puzzle, Run } from "./types.js" */

const PAGE = new URL("../../../dist/index.html", import.meta.url);
/** Every board of this size or more is large; the traps are all smaller. */
const LARGE = 7;

/** @type {Record<Run["outcome"], string>} */
const VERDICTS = {
  right: "passed",
  wrong: "wrong-answer",
  crashed: "crashed",
  timedOut: "timed-out",
  endless: "bad-output",
  silent: "bad-output",
  chatty: "bad-output",
  notANumber: "bad-output",
};

/**
 * A mistake is named only when it has no rival. Its twin, which no board can rule out, is named with it.
 * @param {Findings["diagnosis"]} diagnosis
 * @param {Puzzle} puzzle
 */
function named(diagnosis, puzzle) {
  const fitting = puzzle.mistakes.filter(({ id }) => diagnosis?.fitting.includes(id));
  return fitting.slice(1).every(({ id }) => id === fitting[0].twin) ? fitting : [];
}

/**
 * @param {Findings} findings
 * @param {CheckRequest} request
 * @param {Puzzle} puzzle
 */
export function reportJson(findings, { seed }, puzzle) {
  const { outcome = "right", board: input = null, expected = null, actual = null } = findings.failure ?? {};
  return JSON.stringify({
    verdict: VERDICTS[outcome],
    cases: findings.cases,
    seed,
    input,
    expected,
    actual,
    mistakes: named(findings.diagnosis, puzzle).map(({ id }) => id),
  });
}

/**
 * The end of what a program printed, with nothing in it that could steer the terminal.
 * @param {string} title
 * @param {string} text
 */
function quote(title, text) {
  const lines = text.trimEnd().split(/\r?\n/).slice(-10);
  const safe = lines.map((line) => `  | ${line.slice(0, 160).replace(/(?!\t)\p{Cc}/gu, "\ufffd")}`);
  return text.trim() ? [`${title}:`, ...safe].join("\n") : "";
}

/**
 * @param {NonNullable<Findings["diagnosis"]>} diagnosis
 * @param {Puzzle} puzzle
 * @param {CheckRequest} request
 */
function explain({ runs, fitting }, puzzle, { maxMoves }) {
  const wrong = runs.filter((run) => run.outcome === "wrong");
  const mistakes = named({ runs, fitting }, puzzle);
  if (mistakes.length > 0) {
    const described = mistakes.flatMap(({ id, [language]: { title, explanation, hint } }, i) => [
      `${i === 0 ? words.mistake : words.twin}: ${title} (${id})`,
      `  ${explanation}`,
      `  ${words.fix}: ${hint}`,
    ]);
    return [...described, words.evidence(runs.length, wrong.length)];
  }
  const high = wrong.filter((run) => Number(run.actual) > run.expected).length;
  const smallest = wrong.reduce((least, run) => Math.min(least, puzzle.size(run.board)), Infinity);
  return [
    fitting.length > 1 ? words.rivals(fitting) : words.noneFits,
    ...(maxMoves > 5 ? [words.untried] : []),
    words.tally(runs.length, high, wrong.length - high),
    ...(smallest >= LARGE ? [words.onlyLarge(smallest)] : []),
    words.compare,
  ];
}

/**
 * @param {Findings} findings
 * @param {CheckRequest} request
 */
function headline({ cases, failure, ignoresInput }, { seed, seconds }) {
  if (!failure || failure.outcome === "right") return words.passed(cases, seed);
  if (ignoresInput) return words.ignoresInput;
  if (failure.outcome === "wrong") return words.wrong(cases, seed);
  if (failure.outcome === "crashed") {
    const missesFile = !failure.didRead && /FileNotFound|NoSuchFile|ENOENT/.test(failure.stderr);
    return words.crashed(failure.status) + (missesFile ? ` ${words.readsFile}` : "");
  }
  return failure.outcome === "timedOut" ? words.timedOut(seconds) : words[failure.outcome];
}

/**
 * @param {Findings} findings
 * @param {CheckRequest} request
 * @param {Puzzle} puzzle
 */
export function reportText(findings, request, puzzle) {
  const { failure, shrunk, diagnosis } = findings;
  if (!failure) return headline(findings, request);
  const { board, expected, actual, stdout, stderr } = failure;
  const facts = [
    `${words.expected}: ${expected}`,
    actual === null ? quote(words.output, stdout) : `${words.actual}: ${actual}`,
    actual === null ? quote(words.errors, stderr) : "",
    `${words.line}: ${puzzle.solve(board).line}`,
    `${words.replay}: ${PAGE}${puzzle.link(board)}`,
  ];
  return [
    headline(findings, request),
    `${shrunk ? words.shrunk : words.input}:\n${board.trimEnd()}`,
    facts.filter(Boolean).join("\n"),
    ...(diagnosis ? [explain(diagnosis, puzzle, request).join("\n")] : []),
  ].join("\n\n");
}
