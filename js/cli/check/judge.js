// Judges a program on many boards at once, and remembers every run.

import { availableParallelism } from "node:os";

/** @import { Exit, Puzzle, Run } from "./types.js" */

const JOBS = Math.min(availableParallelism(), 16);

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

export class Judge {
  /** @type {Map<string, Promise<Run>>} */
  #runs = new Map();
  /** @type {Set<Run>} */
  #inOrder = new Set();

  /**
   * @param {Puzzle} puzzle
   * @param {(input: string) => Promise<Exit>} run
   * @param {() => void} tick Called after each new run.
   */
  constructor(puzzle, run, tick) {
    /** @type {(board: string) => Promise<Run>} */
    this.judge = async (board) => {
      const expected = puzzle.solve(board).answer;
      const exit = await run(board);
      tick();
      // Only the end is ever shown, and thousands of runs are kept.
      return { ...exit, ...grade(exit, expected), board, expected, stdout: exit.stdout.slice(-4096) };
    };
  }

  /** Without those that ran ahead of a find, which depend on timing. */
  runs() {
    return [...this.#inOrder];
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
    /** @type {Promise<Run>[]} */
    const started = [];
    let found = false;
    const work = async () => {
      while (!found) {
        const { value: board, done } = queue.next();
        if (done) return;
        const pending = this.#runs.get(board) ?? this.judge(board);
        this.#runs.set(board, pending);
        started.push(pending);
        if (wanted(await pending)) found = true;
      }
    };
    await Promise.all(Array.from({ length: JOBS }, work));
    for (const [place, run] of (await Promise.all(started)).entries()) {
      this.#inOrder.add(run);
      if (wanted(run)) return { tried: place + 1, run };
    }
    return { tried: started.length };
  }
}
