// What a wrong program's answers show: a known mistake, or else a pattern.

import { distinct, traps } from "./boards.js";

/** @import { Below } from "../random.js" */
/** @import { Grader } from "./grader.js" */
/** @import { Puzzle, Draft, Run } from "./types.js" */

/** Random boards on which a suspected mistake must hold too. */
const FURTHER_BOARDS = 80;
/** Wrong boards that are also tried turned and mirrored. */
const TURNED_BOARDS = 2;
/** Every board of this size or more is large; the traps are all smaller. */
const LARGE = 7;
/** A direction is not reported if chance would single it out more often than this. */
const CHANCE = 0.01;

/**
 * The runs that gave a number. Small boards come first: they rule most mistakes out at the least cost.
 * @param {Grader} grader
 */
const answered = (grader) =>
  grader
    .runs()
    .filter((run) => run.actual !== null)
    .sort((a, b) => a.board.length - b.board.length);

/** @type {(run: Run) => boolean} */
const isWrong = (run) => run.outcome === "wrong";

/** @type {(run: Run) => boolean} */
const isTooHigh = (run) => Number(run.actual) > run.expected;

/**
 * @param {Puzzle} puzzle
 * @param {Run[]} runs
 */
function fittingMistakes(puzzle, runs) {
  const answers = runs.map(({ board, actual }) => ({ board, answer: Number(actual) }));
  const ids = answers.every(({ answer }) => answer >= 0 && answer < 2 ** 32) ? puzzle.diagnose(answers) : [];
  return puzzle.mistakes.filter(({ id }) => ids.includes(id));
}

/**
 * A mistake is named only when it has no rival. Its twin, which no board can rule out, is named with it.
 * @param {Puzzle["mistakes"]} fitting
 */
export const standsAlone = (fitting) =>
  fitting.length > 0 && fitting.slice(1).every(({ id }) => id === fitting[0].twin);

/**
 * The one direction that every wrongly answered board needs, if there is one.
 * @param {Puzzle} puzzle
 * @param {Run[]} runs
 */
function onlyDirection(puzzle, runs) {
  const needs = runs.filter(isWrong).map(({ board }) => puzzle.neededDirections(board));
  const common = (needs[0] ?? []).filter((arrow) => needs.every((arrows) => arrows.includes(arrow)));
  if (common.length !== 1) return null;
  const needing = runs.filter(({ board }) => puzzle.neededDirections(board).includes(common[0]));
  return (needing.length / runs.length) ** needs.length < CHANCE ? common[0] : null;
}

/**
 * The traps tell the mistakes apart. The random boards guard against a mistake that is on no list.
 * @param {Puzzle} puzzle
 * @param {Grader} grader
 * @param {Below} below
 * @param {(boards: Iterable<string>) => Iterable<string>} inTime
 * @returns {Promise<Pick<Draft, "mistakes" | "answers">>}
 */
export async function diagnose(puzzle, grader, below, inTime) {
  await grader.runAll(traps(puzzle));
  await grader.runAll(inTime(distinct(FURTHER_BOARDS, [], () => puzzle.random(below, true))));
  const fitting = fittingMistakes(puzzle, answered(grader));
  const [named, ids] = [standsAlone(fitting), fitting.map(({ id }) => id)];

  // A move that is broken or missing in one direction loses lines. Turning a board changes which it needs.
  const mayBeDirection = !named && !answered(grader).some(isTooHigh);
  if (mayBeDirection) {
    const smallest = answered(grader).filter(isWrong).slice(0, TURNED_BOARDS);
    await grader.runAll(inTime(smallest.flatMap(({ board }) => puzzle.turned(board))));
  }

  const runs = answered(grader);
  const wrong = runs.filter(isWrong);
  const tooHigh = wrong.filter(isTooHigh).length;
  const smallestSize = Math.min(...wrong.map(({ board }) => puzzle.size(board)));
  return {
    mistakes: named ? ids : [],
    answers: {
      puzzle: puzzle.name,
      boards: runs.length,
      tooHigh,
      tooLow: wrong.length - tooHigh,
      rivals: named ? [] : ids,
      incomplete: (puzzle.maxMoves ?? 0) > 5,
      onlyFromSize: smallestSize >= LARGE ? smallestSize : null,
      onlyDirection: mayBeDirection ? onlyDirection(puzzle, runs) : null,
    },
  };
}
