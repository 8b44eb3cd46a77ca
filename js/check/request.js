// Reads what a caller asks of a check, and refuses what cannot be meant.

import { LANGUAGES } from "../languages/languages.js";
import { PROBLEMS } from "./problems.js";
import { puzzleFor } from "./puzzles.js";

/** @import { Request } from "./types.js" */

/** A short time for each board is meant for the program, not for the solver. */
const LEAST_SOLVE_SECONDS = 2;

/** @typedef {[expected: string, holds: (value: unknown) => boolean]} Rule */

/** @type {(type: string) => Rule} */
const a = (type) => [`a ${type}`, (value) => typeof value === type];
/** @type {(names: string[]) => Rule} */
const oneOf = (names) => [`one of "${names.join('", "')}"`, (value) => names.some((name) => name === value)];
/** @type {(least: number, most: number) => Rule} */
const whole = (least, most) => [
  `a whole number from ${least} to ${most}`,
  (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
];
/** @type {(least: number, most?: number) => Rule} A timer holds no more than 24 days. */
const seconds = (least, most = 86_400) => [
  `seconds from ${least} to ${most}`,
  (value) => typeof value === "number" && value >= least && value <= most,
];

/** @type {Record<keyof Request, Rule>} */
const RULES = {
  puzzle: oneOf([...PROBLEMS.keys()]),
  moves: whole(0, 30),
  run: a("function"),
  source: a("string"),
  language: oneOf(Object.keys(LANGUAGES)),
  isGuess: a("boolean"),
  build: a("function"),
  first: ["a list of texts", (value) => Array.isArray(value) && value.every((it) => typeof it === "string")],
  cases: whole(1, 50_000),
  seed: whole(0, 2 ** 32 - 1),
  jobs: whole(1, 256),
  seconds: seconds(0.001),
  fixSeconds: seconds(0),
  proofSeconds: seconds(0.001),
  solveSeconds: seconds(0.001, Infinity),
  exam: a("boolean"),
  keepsTime: a("boolean"),
  sandboxed: a("boolean"),
  trail: a("boolean"),
  signal: ["an AbortSignal", (value) => value instanceof AbortSignal],
  onProgress: a("function"),
  onReport: a("function"),
  loadWatcher: a("function"),
  loadPlain: a("function"),
};

/**
 * The puzzle of a request that is sound. Otherwise it throws a TypeError.
 * @param {Request} request
 */
export function puzzleOf(request) {
  for (const [name, value] of Object.entries({ ...request, puzzle: request?.puzzle ?? null })) {
    if (!Object.hasOwn(RULES, name)) throw new TypeError(`"${name}" is not an option of a check`);
    const [expected, holds] = RULES[/** @type {keyof Request} */ (name)];
    if (value !== undefined && !holds(value)) throw new TypeError(`"${name}" must be ${expected}`);
  }
  const { seconds = 10, solveSeconds = Math.max(seconds, LEAST_SOLVE_SECONDS), moves } = request;
  const { puzzle, maxMoves } = /** @type {NonNullable<ReturnType<typeof PROBLEMS.get>>} */ (
    PROBLEMS.get(request.puzzle)
  );
  if (puzzle === "shark" && moves !== undefined) throw new TypeError(`the shark has no "moves"`);
  return puzzleFor(puzzle, moves ?? maxMoves, 1000 * solveSeconds);
}
