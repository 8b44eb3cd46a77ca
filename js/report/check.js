// A check's report as sentences. None names a flag or a button, so the page and the command share them.

import { CHECK_WORDS } from "./words/check.js";

/** @import { Report, Run } from "../check/types.js" */

/**
 * The verdict.
 * @param {Report} report
 * @param {"en" | "ko"} language
 */
export function headline({ cases, seed, seconds, failure, crash, compileError }, language) {
  const words = CHECK_WORDS[language];
  if (compileError) return words.compileError(compileError.line);
  const outcome = failure?.outcome ?? "right";
  if (outcome === "right") return words.passed(cases, seed);
  if (outcome === "wrong") return words.wrong(cases, seed);
  if (outcome === "crashed") return words.crashed(crash?.line ?? null);
  return outcome === "timedOut" ? words.timedOut(seconds) : words[outcome];
}

/**
 * What belongs right under the verdict: leftovers, the cause of a crash, and runs that disagreed.
 * @param {Report} report
 * @param {"en" | "ko"} language
 */
export function remarks({ crash, leftovers, varies, unconfirmed }, language) {
  const words = CHECK_WORDS[language];
  /** @param {Run} run */
  const answer = (run) => String(run.actual ?? words.noAnswer);
  return [
    ...leftovers.map(({ kind, lines }) => words.leftovers[kind](lines)),
    // A program that reads the wrong thing crashes in some way or other; the way would only mislead.
    crash && leftovers.every(({ kind }) => kind === "ignores-input") ? words.causes[crash.cause] : "",
    varies ? words.varies(answer(varies[0]), answer(varies[1])) : "",
    unconfirmed ? words.unconfirmed : "",
  ].filter(Boolean);
}

/**
 * The evidence for the named mistake, or else what the answers alone show.
 * @param {Report} report
 * @param {"en" | "ko"} language
 */
export function explanation({ mistakes, answers, finding }, language) {
  // Guesses from the answers add nothing to what was seen.
  if (!answers || (finding && mistakes.length === 0)) return [];
  const words = CHECK_WORDS[language];
  const { puzzle, boards, tooHigh, tooLow, rivals, incomplete, onlyFromSize, onlyDirection } = answers;
  if (mistakes.length > 0) return [words.evidence(boards, tooHigh + tooLow)];
  const leaning = tooHigh && tooLow ? "both" : tooHigh ? "high" : "low";
  const patterns = [
    ...(onlyFromSize ? [words.onlyLarge(onlyFromSize)] : []),
    ...(onlyDirection ? [words.onlyDirection(onlyDirection)] : []),
  ];
  return [
    rivals.length > 0 ? words.rivals(rivals) : words.noneFits,
    ...(incomplete ? [words.incomplete] : []),
    words.tally(boards, tooHigh, tooLow),
    ...(patterns.length > 0 ? patterns : [words.suggests[puzzle][leaning]]),
  ];
}
