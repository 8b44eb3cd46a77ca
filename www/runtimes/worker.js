// What the workers of all languages share.

/** @import { Functions } from "../check/calls.js" */
/** @import { Ending, Files, Limits } from "./types.js" */
import { bothEnds, MOST_OUTPUT } from "../../js/check/output.js";
import { connect } from "../check/calls.js";

/**
 * Answers the page on a port of its own, which a program's `postMessage` does not reach.
 * @param {(files: Files) => Functions | Promise<Functions>} start Called first. It returns the other functions.
 */
export function offer(start) {
  /** @type {Functions} */
  const functions = { start: async (files) => void Object.assign(functions, await start(files)) };
  addEventListener("message", ({ ports }) => connect(ports[0], functions), { once: true });
}

/** @type {(files: Files, name: string) => Response} */
export const unpack = (files, name) =>
  new Response(files[name].stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" },
  });

/**
 * Pyodide and clang fetch their own files. Clang keeps the `fetch` that it first finds, so call this early.
 * @param {Files} files
 */
export function serveFiles(files) {
  globalThis.fetch = async (url) => unpack(files, `${url}`.replace(/.*\//, ""));
}

/** What is kept of a stream. */
class Kept {
  #decoder = new TextDecoder();
  text = "";

  /** @param {number} [room] This much of the start is kept; without it, a little of each end. */
  constructor(room) {
    this.room = room ?? Infinity;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.room > 0) this.text += this.#decoder.decode(bytes.subarray(0, this.room), { stream: true });
    if (this.room === Infinity) this.text = bothEnds(this.text);
    this.room -= bytes.length;
  }
}

/** The browser fills memory slowly, so the time may run out first. Growth past this is the cause to name. */
const RUNAWAY_BYTES = 32 * 2 ** 20;

/** One run's output, clock and memory. */
export class Meter {
  stdout = new Kept(MOST_OUTPUT);
  didRead = false;
  /** @type {Ending["stopped"]} */
  stopped;
  #growth = () => 0;
  #started = performance.now();

  /** @param {Limits} limits */
  constructor({ seconds, stderrBytes }) {
    this.stderr = new Kept(stderrBytes);
    this.deadline = this.#started + 1000 * seconds;
  }

  /** @param {() => number} bytes */
  trackMemory(bytes) {
    const atStart = bytes();
    this.#growth = () => bytes() - atStart;
  }

  mustStop() {
    if (this.stdout.room < 0) this.stopped ??= "endless";
    if (performance.now() > this.deadline) this.stopped ??= "timedOut";
    return this.stopped !== undefined;
  }

  /**
   * @param {Partial<Ending>} how
   * @returns {Ending}
   */
  end(how) {
    const { didRead, stopped } = this;
    const [stdout, stderr] = [this.stdout.text, this.stderr.text];
    const milliseconds = performance.now() - this.#started;
    const ending = { stdout, stderr, status: 0, didRead, milliseconds, ...how };
    if (stopped !== "timedOut" || this.#growth() < RUNAWAY_BYTES) return { ...ending, stopped };
    const message = `runaway memory: ${this.#growth() >> 20} MB when it was stopped`;
    return { ...ending, status: 1, fault: { cause: "memory", message } };
  }
}
