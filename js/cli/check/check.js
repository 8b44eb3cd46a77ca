// `tileshark check`: finds a board that the program fails, shrinks it, and names the mistake.

import { random } from "../../random.js";
import { words } from "../words.js";
import { game2048 } from "./game2048.js";
import { Judge } from "./judge.js";
import { runner } from "./program.js";
import { progress } from "./progress.js";
import { reportJson, reportText } from "./report.js";
import { shark } from "./shark.js";

/** @import { CheckRequest } from "../arguments.js" */
/** @import { Below } from "../../random.js" */
/** @import { Exit, Findings, Puzzle, Run } from "./types.js" */

/** Shrinking and diagnosis each start no new run after this long, or after three timeouts if longer. */
const PATIENCE_SECONDS = 15;
/** Random boards on which a suspected mistake must hold too. */
const FURTHER_BOARDS = 80;

/**
 * `count` different boards: the given ones, then drawn ones.
 * @param {number} count
 * @param {string[]} given
 * @param {() => string} draw
 */
function* boards(count, given, draw) {
  const seen = new Set();
  for (let i = 0; seen.size < count; i++) {
    const board = given[i] ?? draw();
    if (seen.size < seen.add(board).size) yield board;
  }
}

/**
 * @param {number} deadline
 * @param {Iterable<string>} boards
 */
function* until(deadline, boards) {
  for (const board of boards) {
    if (performance.now() > deadline) return;
    yield board;
  }
}

/** @type {(puzzle: Puzzle) => string[]} */
const traps = (puzzle) =>
  puzzle.mistakes.flatMap((mistake) => mistake.traps).sort((a, b) => puzzle.size(a) - puzzle.size(b));

/**
 * @param {Judge} judge
 * @param {Puzzle} puzzle
 * @param {Run} failure
 * @param {number} seed
 * @param {number} deadline
 */
async function shrink(judge, puzzle, failure, seed, deadline) {
  for (let smallest = failure; ; ) {
    const simpler = until(deadline, puzzle.simpler(smallest.board, random(seed)));
    const { run } = await judge.find(simpler, ({ outcome }) => outcome === failure.outcome);
    if (!run) return smallest;
    smallest = run;
  }
}

/**
 * The traps tell the mistakes apart. The random boards guard against a mistake that is on no list.
 * @param {Judge} judge
 * @param {Puzzle} puzzle
 * @param {Below} below
 * @param {number} deadline
 */
async function diagnose(judge, puzzle, below, deadline) {
  await judge.find(traps(puzzle), () => false);
  const further = boards(FURTHER_BOARDS, [], () => puzzle.random(below, true));
  await judge.find(until(deadline, further), () => false);
  // Small boards first: they rule most mistakes out at the least cost.
  const runs = judge
    .runs()
    .filter((run) => run.actual !== null)
    .sort((a, b) => a.board.length - b.board.length);
  const answers = runs.map(({ board, actual }) => ({ board, answer: Number(actual) }));
  const possible = answers.every(({ answer }) => answer >= 0 && answer < 2 ** 32);
  return { runs, fitting: possible ? puzzle.diagnose(answers) : [] };
}

/**
 * A read can go unseen on some file systems, so the program is also tried with no input at all.
 * @param {Run[]} runs
 * @param {Run} failure
 * @param {(input: string) => Promise<Exit>} run
 */
async function ignoresInput(runs, failure, run) {
  /** @type {(exit: Exit) => boolean} */
  const alike = (exit) => !exit.didRead && exit.status === 0 && exit.stdout === failure.stdout;
  return runs.every(alike) && alike(await run(""));
}

/**
 * @param {Puzzle} puzzle
 * @param {CheckRequest} request
 * @param {ReturnType<typeof progress>} show
 * @returns {Promise<Findings>}
 */
async function investigate(puzzle, { program, seconds, seed, cases = puzzle.defaultCases }, show) {
  const run = runner(program, seconds);
  const judge = new Judge(puzzle, run, show.tick);
  const below = random(seed);
  const deadline = () => performance.now() + 1000 * Math.max(PATIENCE_SECONDS, 3 * seconds);

  show.begin(words.trying, cases);
  const given = [...puzzle.samples, ...traps(puzzle), ...puzzle.edges(below)];
  const first = await judge.find(
    boards(cases, given, () => puzzle.random(below, false)),
    (it) => it.outcome !== "right",
  );
  if (!first.run) return { cases: first.tried };
  const found = { cases: first.tried, failure: first.run };
  if (await ignoresInput(judge.runs(), first.run, run)) return { ...found, ignoresInput: true };
  // A program that cannot answer the first sample at all has a fault that no board explains.
  if (first.tried === 1 && first.run.outcome !== "wrong") return found;

  show.begin(words.shrinking);
  const failure = await shrink(judge, puzzle, first.run, seed, deadline());
  const shrunk = { ...found, failure, shrunk: failure !== first.run };
  if (failure.outcome !== "wrong") return shrunk;

  show.begin(words.diagnosing);
  return { ...shrunk, diagnosis: await diagnose(judge, puzzle, random(seed + 1), deadline()) };
}

/**
 * @param {CheckRequest} request
 * @returns {Promise<number>} The exit code.
 */
export async function check(request) {
  const puzzle = request.puzzle === "2048" ? game2048(request.maxMoves) : shark();
  const show = progress();
  const findings = await investigate(puzzle, request, show).finally(show.end);
  console.log((request.json ? reportJson : reportText)(findings, request, puzzle));
  return findings.failure ? 1 : 0;
}
