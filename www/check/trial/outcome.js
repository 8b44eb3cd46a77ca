// What a run should have printed, and whether it did. Unlike a check, this has nothing against debug prints.

/** @import { Exit } from "../../../js/check/types.js" */
/** @import { Check, TrialResult } from "../types.js" */
import { solve2048, solveShark } from "../../../dist/tileshark.js";
import { asInputError } from "../../store.js";
import { boardOf } from "../run.js";

/** The page waits for it. Five moves never take this long, and ten seldom do. */
const SOLVING_MS = 1500;
const ONE_CASE = /^ *1 *\n/;

/**
 * @param {Pick<Check, "puzzle" | "maxMoves" | "exam">} problem
 * @param {string} input
 * @returns {Pick<TrialResult, "board" | "answer" | "inputError" | "hasSeveral">}
 */
export function expectation(problem, input) {
  if (problem.exam && !ONE_CASE.test(input)) return { hasSeveral: true };
  try {
    // The count's line stays, blank, so that an error names the right line.
    const board = boardOf(problem, problem.exam ? input.replace(ONE_CASE, "\n") : input);
    if (board.puzzle === "shark") return { board, answer: solveShark(board.cells).answer };
    const { answer } = solve2048(board.flat, board.n, { maxMoves: board.maxMoves, timeLimitMs: SOLVING_MS });
    return { board, answer };
  } catch (error) {
    return /** @type {Error} */ (error).name === "TimeLimitError" ? {} : { inputError: asInputError(error) };
  }
}

/**
 * @param {Exit} exit
 * @param {number | undefined} answer
 * @returns {TrialResult["outcome"]}
 */
export function outcomeOf({ stdout, status, stopped }, answer) {
  if (stopped || status !== 0) return stopped ?? "crashed";
  const output = stdout.trim();
  if (output === "") return "silent";
  if (answer === undefined) return "ran";
  if (output === `${answer}`) return "right";
  const last = output.slice(output.lastIndexOf("\n") + 1).trim();
  if (last === `${answer}`) return "endsRight";
  if (!/^-?\d+$/.test(last)) return "ran";
  return last === output ? "wrong" : "endsWrong";
}
