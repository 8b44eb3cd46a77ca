// Samsung's own test gives several boards in one input, and wants each answer numbered:
//
//     2  BOARD  BOARD      →      #1 33
//                                 #2 43

import { Grader } from "./grader.js";
import { bothEnds } from "./output.js";

/** @import { Draft, Limits, Prepare, Program, Puzzle, Run, RunProgram } from "./types.js" */

/** How many inputs of several boards are tried, how many boards each has, and their largest side. */
const SEVERAL = { inputs: 40, boards: 4, size: 6 };

/** @param {string[]} boards */
export const examInput = (boards) => `${boards.length}\n${boards.join("")}`;

/** @param {Pick<Run, "board" | "exam">} run */
export const inputOf = ({ board, exam }) => (exam ? examInput([...exam.before, board]) : board);

/**
 * The output from that of case `number` on, without the `#number` before its answer.
 * @type {(stdout: string, number: number) => string}
 */
export const fromCase = (stdout, number) =>
  stdout
    .split("\n")
    .filter((line) => line.trim())
    .slice(number - 1)
    .join("\n")
    .replace(RegExp(`^ *#${number}[ \t]+`, "m"), "");

/**
 * Makes a program look like one that takes a single board, so that the rest of a check need not know.
 * @param {RunProgram} run
 * @param {(board: string) => string[]} [boardsBefore]
 * @returns {RunProgram}
 */
export const inExamForm =
  (run, boardsBefore = () => []) =>
  async (board, limits) => {
    const before = boardsBefore(board);
    const exit = await run(examInput([...before, board]), limits);
    const exam = { before, stdout: bothEnds(exit.stdout) };
    return { ...exit, stdout: fromCase(exit.stdout, before.length + 1), exam };
  };

/**
 * A program that is given each board as in this run: in exam form or not, and after the same other boards.
 * @type {(program: Program, run?: Pick<Run, "exam"> | null) => Program}
 */
export const asInRun = (program, run) => {
  const exam = run?.exam;
  return exam ? { run: inExamForm(program.run, () => exam.before), dispose: program.dispose } : program;
};

/** @type {(prepare: Prepare, run: Pick<Run, "exam"> | null) => Prepare} */
export const preparingAsInRun = (prepare, run) => async (code) => asInRun(await prepare(code), run);

/**
 * One that prints a lone number for the bare sample reads no count, so a group's files may be of both forms.
 * @type {(puzzle: Puzzle, run: RunProgram, limits: Limits) => Promise<boolean>}
 */
export async function mayReadCount(puzzle, run, limits) {
  const { stdout, status } = await run(puzzle.samples[0], limits);
  return status !== 0 || !/^-?\d+$/.test(stdout.trim());
}

/**
 * Inputs of several small boards. Each board is the last of one, and so its answer is checked.
 * @type {(puzzle: Puzzle, boards: string[]) => string[][]}
 */
export function groupsOf(puzzle, boards) {
  const small = boards.filter((board) => puzzle.size(board) <= SEVERAL.size).slice(0, SEVERAL.inputs + 1);
  // With a single board, it follows itself.
  if (small.length === 1) return [[small[0], small[0]]];
  return small.slice(1).map((_, i) => small.slice(Math.max(0, i + 2 - SEVERAL.boards), i + 2));
}

/**
 * A board that the program answers rightly alone, and not after others.
 * @param {Puzzle} puzzle
 * @param {string[]} passed
 * @param {RunProgram} run
 * @param {Limits & { jobs: number }} limits
 */
export async function findCarryOver(puzzle, passed, run, { seconds, signal, jobs }) {
  /** @param {string[][]} groups No two end with the same board. */
  async function firstFailing(groups) {
    const before = new Map(groups.map((group) => [group[group.length - 1], group.slice(0, -1)]));
    const after = inExamForm(run, (board) => before.get(board) ?? []);
    const limits = { seconds: seconds * SEVERAL.boards, signal };
    const grader = new Grader(puzzle, (board) => after(board, limits), jobs);
    return (await grader.find(before.keys(), ({ outcome }) => outcome !== "right")).run;
  }

  const found = await firstFailing(groupsOf(puzzle, passed));
  for (const other of found?.exam?.before.toReversed() ?? []) {
    const pair = found && (await firstFailing([[other, found.board]]));
    if (pair) return pair;
  }
  return found;
}

/** @param {Pick<Draft, "failure">} report Whether it fails only when one input holds several boards. */
export const carriesOver = ({ failure }) => Boolean(failure?.exam?.before.length);
