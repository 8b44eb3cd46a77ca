// Finds what is left in a program from working at home: a local input file, debug prints, or a loop
// over test cases. Each is told by how the program behaves, so this works in any language.

import { readCrash } from "../languages/crash.js";

/** @import { Grader } from "./grader.js" */
/** @import { Exit, Leftover, Puzzle, Run } from "./types.js" */

/**
 * @param {Run[]} runs
 * @param {Run} failure
 * @param {(input: string) => Promise<Exit>} run
 * @returns {Promise<Leftover["kind"] | undefined>}
 */
async function unreadInput(runs, failure, run) {
  if (runs.some(({ didRead }) => didRead !== false)) return undefined;
  if (failure.outcome === "crashed") {
    const { cause } = failure.crash ?? readCrash(failure);
    if (cause === "missing-file") return "input-file";
    // A program that says why it died, of a syntax error say, may not have come to its input yet.
    if (failure.stderr.trim()) return undefined;
  }
  /** @type {(exit: Exit) => boolean} */
  const alike = (exit) => exit.status === failure.status && exit.stdout.trim() === failure.stdout.trim();
  if (failure.stopped || !runs.every(alike)) return undefined;
  // A read can go unseen on some file systems, so the program is also tried with no input at all.
  return alike(await run("")) ? "ignores-input" : undefined;
}

/**
 * A program that expects a count answers a board only with a 1 in front: rightly, or else numbered, as in
 * `#1 16`. One board could be chance, so two are tried.
 * @param {Puzzle} puzzle
 * @param {(input: string) => Promise<Exit>} run
 */
async function expectsCount(puzzle, run) {
  /** @type {(before: string, board: string) => Promise<boolean>} */
  async function answers(before, board) {
    const { stdout, status } = await run(before + board);
    const words = stdout.trim().split(/\s+/);
    const isNumbered = words.length === 2 && words[0] === "#1";
    return status === 0 && (isNumbered || words.at(-1) === `${puzzle.solve(board).answer}`);
  }
  const [sample, other] = [puzzle.samples[0], puzzle.samples[1] ?? puzzle.rare[0]];
  return (await answers("1\n", sample)) && (await answers("1\n", other)) && !(await answers("", sample));
}

/**
 * @param {Puzzle} puzzle
 * @param {Grader} grader
 * @param {Run} failure
 * @param {(input: string) => Promise<Exit>} run
 * @returns {Promise<Leftover[]>}
 */
export async function findLeftovers(puzzle, grader, failure, run) {
  const unread = await unreadInput(grader.runs(), failure, run);
  const kinds = unread ? [unread] : [];
  if (!unread) {
    await grader.runAll([puzzle.samples[0]]);
    const sample = grader.runs().find(({ board }) => board === puzzle.samples[0]);
    if (sample?.outcome !== "right" && (await expectsCount(puzzle, run))) kinds.push("case-count");
  }
  // A program that expects a count prints several answers, which are no debug prints.
  // In exam form, one line that is too long has only the wrong number in front.
  const hasPrints = failure.outcome === "chatty" && (!failure.exam || failure.stdout.includes("\n"));
  if (hasPrints && !kinds.includes("case-count")) kinds.push("debug-prints");
  return kinds.map((kind) => ({ kind, lines: [] }));
}
