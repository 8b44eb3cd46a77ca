// A few workers of one language. They stay warm between checks, and one that hangs is replaced.

/** @import { Sandbox } from "./sandbox.js" */
/** @import { Ending, Limits, Rejection, Runner } from "./types.js" */

export const JOBS = Math.min(navigator.hardwareConcurrency || 2, 4);
/** A worker stops its program by itself where it can, which tells the line and keeps it warm. */
const GRACE_SECONDS = 2;

/** @typedef {Sandbox<Runner> & { program?: unknown }} Worker */

export class Pool {
  /** @type {Set<Worker>} */
  #all = new Set();
  /** @type {Worker[]} */
  #idle = [];
  /** @type {{ resolve(worker: Worker): void, reject(error: unknown): void }[]} */
  #waiting = [];
  #starting = false;
  #closed = false;

  /** @param {() => Promise<Worker>} start */
  constructor(start) {
    this.start = start;
  }

  /** Hands out idle workers, and starts one more at a time while there is a queue. */
  #share() {
    while (this.#idle.length > 0 && this.#waiting.length > 0) {
      this.#waiting.shift()?.resolve(/** @type {Worker} */ (this.#idle.pop()));
    }
    if (this.#waiting.length === 0 || this.#starting || this.#all.size >= JOBS) return;
    this.#starting = true;
    this.start().then(
      (worker) => {
        this.#starting = false;
        if (this.#closed) return worker.close();
        this.#all.add(worker);
        this.#release(worker);
      },
      (error) => {
        this.#starting = false;
        if (this.#all.size === 0) for (const { reject } of this.#waiting.splice(0)) reject(error);
      },
    );
  }

  /** @returns {Promise<Worker>} */
  #take() {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#share();
    });
  }

  /** @param {Worker} worker */
  #release(worker) {
    if (this.#all.has(worker)) this.#idle.push(worker);
    this.#share();
  }

  /** @param {Worker[]} workers */
  #retire(workers) {
    for (const worker of workers) {
      worker.close();
      this.#all.delete(worker);
    }
    this.#idle = this.#idle.filter((worker) => this.#all.has(worker));
  }

  /**
   * @param {Worker} worker
   * @param {unknown} program
   */
  async #load(worker, program) {
    if (worker.program === program) return;
    const rejection = await worker.call("load", program);
    worker.program = rejection ? undefined : program;
    return rejection;
  }

  /**
   * @param {unknown} program
   * @returns {Promise<Rejection | undefined>}
   */
  async tryLoading(program) {
    const worker = await this.#take();
    return this.#load(worker, program).finally(() => this.#release(worker));
  }

  /**
   * @param {unknown} program
   * @param {string} input
   * @param {Limits} limits
   * @param {AbortSignal} signal
   * @returns {Promise<Ending>}
   */
  async run(program, input, limits, signal) {
    const worker = await this.#take();
    try {
      signal.throwIfAborted();
      await this.#load(worker, program);
      const ending =
        (await inTime(worker.call("run", input, limits), limits, signal)) ?? (await this.#hung(worker));
      if (ending.spent) this.#retire([worker]);
      signal.throwIfAborted();
      return ending;
    } finally {
      this.#release(worker);
    }
  }

  /**
   * @param {Worker} worker
   * @returns {Promise<Ending>}
   */
  async #hung(worker) {
    const ending = { stdout: "", stderr: "", status: 1, didRead: true, spent: true };
    if (await worker.isAlive()) return { ...ending, stopped: "timedOut" };
    // The others were in the same process.
    this.#retire([...this.#idle]);
    return { ...ending, fault: { cause: "memory", message: "" } };
  }

  close() {
    this.#closed = true;
    this.#retire([...this.#all]);
  }
}

/**
 * Resolves to nothing if the run outlasts its limit, or the signal, by more than the grace.
 * @param {Promise<Ending>} running
 * @param {Limits} limits
 * @param {AbortSignal} signal
 * @returns {Promise<Ending | undefined>}
 */
function inTime(running, { seconds }, signal) {
  return new Promise((resolve, reject) => {
    let timer = setTimeout(resolve, 1000 * (seconds + GRACE_SECONDS));
    const hurry = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 1000 * GRACE_SECONDS);
    };
    signal.addEventListener("abort", hurry);
    running.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", hurry);
    });
  });
}
