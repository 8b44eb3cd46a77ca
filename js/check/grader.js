// Runs a program on many boards at once, grades each run, and confirms a failure before it counts.

import { bothEnds } from "./output.js";

/** @import { Exit, Puzzle, Draft, Run } from "./types.js" */

/**
 * @param {Exit} exit
 * @param {number} expected
 * @returns {Pick<Run, "outcome" | "actual">}
 */
function grade({ stdout, status, stopped }, expected) {
  const output = stdout.trim();
  if (stopped || status !== 0) return { outcome: stopped ?? "crashed", actual: null };
  if (output === "") return { outcome: "silent", actual: null };
  if (!/^(0|-?[1-9]\d{0,19})$/.test(output))
    return { outcome: /\s/.test(output) ? "chatty" : "notANumber", actual: null };
  return { outcome: Number(output) === expected ? "right" : "wrong", actual: Number(output) };
}

export class Grader {
  /** @type {Draft["variedAnswers"]} */
  variedAnswers = null;
  unconfirmed = false;
  /** @type {Map<string, Promise<Run>>} No board is run twice, except to confirm it. */
  #started = new Map();
  /** @type {Map<string, Run>} */
  #counted = new Map();
  #puzzle;
  #run;
  #jobs;

  /**
   * @param {Pick<Puzzle, "solve">} puzzle
   * @param {(input: string) => Promise<Exit>} run
   * @param {number} jobs How many runs may overlap.
   */
  constructor(puzzle, run, jobs) {
    this.#puzzle = puzzle;
    this.#run = run;
    this.#jobs = jobs;
  }

  /** Without those that ran ahead of a find, which depend on timing. */
  runs() {
    return [...this.#counted.values()];
  }

  /** @param {Iterable<string>} boards */
  async runAll(boards) {
    await this.find(boards, () => false);
  }

  /**
   * The first board whose run is `wanted`, and how many boards that took. Runs overlap, but the
   * result is that of trying them in order.
   * @param {Iterable<string>} boards
   * @param {(run: Run) => boolean} wanted
   * @returns {Promise<{ tried: number, run?: Run }>}
   */
  async find(boards, wanted) {
    const queue = boards[Symbol.iterator]();
    for (let tried = 0; ; ) {
      const batch = await this.#runAhead(queue, wanted);
      if (batch.length === 0) return { tried };
      for (const board of batch) {
        tried++;
        let run = await this.#once(board);
        if (wanted(run)) run = await this.#confirm(run);
        this.#started.set(board, Promise.resolve(run));
        this.#counted.set(board, run);
        if (wanted(run)) return { tried, run };
      }
    }
  }

  /**
   * Runs boards side by side until one is `wanted`, waits for the rest, and returns all that it took.
   * @param {Iterator<string>} queue
   * @param {(run: Run) => boolean} wanted
   */
  async #runAhead(queue, wanted) {
    /** @type {string[]} */
    const taken = [];
    let ended = false;
    const work = async () => {
      try {
        while (!ended) {
          const { value: board, done } = queue.next();
          if (done) return;
          taken.push(board);
          if (wanted(await this.#once(board))) return;
        }
      } finally {
        ended = true;
      }
    };
    await Promise.all(Array.from({ length: this.#jobs }, work));
    return taken;
  }

  /**
   * Runs a failing board again, alone, and returns the run that counts.
   * @param {Run} run
   * @returns {Promise<Run>}
   */
  async #confirm(run) {
    const again = await this.#grade(run.board);
    if (again.outcome === run.outcome && again.actual === run.actual) return again;
    if (this.#jobs > 1) {
      // The runs may disturb each other, through a scratch file say, so none is trusted or overlaps again.
      this.#jobs = 1;
      this.#started.clear();
      for (const [board, { outcome }] of this.#counted) if (outcome !== "right") this.#counted.delete(board);
    } else if (run.outcome !== "timedOut") {
      // One timeout proves nothing, since the machine may have slept. Anything else was the program's doing.
      this.variedAnswers ??= [run.actual, again.actual];
      return run;
    }
    this.unconfirmed = true;
    return again.outcome === "right" ? again : this.#confirm(again);
  }

  /** @param {string} board */
  #once(board) {
    const run = this.#started.get(board) ?? this.#grade(board);
    this.#started.set(board, run);
    return run;
  }

  /**
   * @param {string} board
   * @returns {Promise<Run>}
   */
  async #grade(board) {
    const expected = this.#puzzle.solve(board).answer;
    const exit = await this.#run(board);
    const run = { ...exit, ...grade(exit, expected), board, expected };
    // Thousands of runs are kept, and only a failure's output is ever shown.
    if (run.outcome === "right") return { ...run, stdout: String(expected), stderr: "" };
    return { ...run, stdout: bothEnds(exit.stdout), stderr: bothEnds(exit.stderr) };
  }
}
