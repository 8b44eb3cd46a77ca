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
  if (!/^(0|-?[1-9]\d*)$/.test(output))
    return { outcome: /\s/.test(output) ? "chatty" : "notANumber", actual: null };
  return { outcome: Number(output) === expected ? "right" : "wrong", actual: Number(output) };
}

export class Judge {
  /** @type {Map<string, Promise<Run>>} */
  #runs = new Map();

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

  runs() {
    return Promise.all(this.#runs.values());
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
    /** @type {Run[]} Sparse, by place in the queue. */
    const found = [];
    let tried = 0;
    const work = async () => {
      while (found.length === 0) {
        const { value: board, done } = queue.next();
        if (done) return;
        const [place, pending] = [tried++, this.#runs.get(board) ?? this.judge(board)];
        this.#runs.set(board, pending);
        const run = await pending;
        if (wanted(run)) found[place] = run;
      }
    };
    await Promise.all(Array.from({ length: JOBS }, work));
    const place = found.findIndex(Boolean);
    return place < 0 ? { tried } : { tried: place + 1, run: found[place] };
  }
}
