// Makes a caller's own way to run a program into the one that the engine relies on.

import { MOST_OUTPUT } from "./output.js";

/** @import { Builder, Exit, Prepare, Runner, RunProgram } from "./types.js" */

/**
 * @param {Awaited<ReturnType<Runner>>} result
 * @returns {Exit}
 */
function inFull(result) {
  const exit = typeof result === "string" ? { stdout: result } : result;
  if (typeof exit?.stdout !== "string")
    throw new TypeError(`"run" must give the program's output as text, or an object with "stdout"`);
  const stopped = exit.stopped ?? (exit.stdout.length > MOST_OUTPUT ? "endless" : undefined);
  return { ...exit, stderr: exit.stderr ?? "", status: exit.status ?? 0, stopped };
}

/**
 * @param {Runner} run
 * @param {boolean} [keepsTime]
 * @returns {RunProgram}
 */
export function runnerOf(run, keepsTime) {
  if (keepsTime) return async (input, limits) => inFull(await run(input, limits));
  return (input, limits) => {
    const stopper = new AbortController();
    const stop = () => stopper.abort();
    const timer = setTimeout(stop, 1000 * limits.seconds);
    limits.signal?.addEventListener("abort", stop);
    return new Promise((resolve, reject) => {
      // First to hear, so that a runner which rejects when it is stopped has only timed out.
      stopper.signal.addEventListener("abort", () => resolve({ stdout: "", stopped: "timedOut" }));
      Promise.resolve(run(input, { ...limits, signal: stopper.signal })).then(resolve, reject);
    })
      .then(inFull)
      .finally(() => {
        clearTimeout(timer);
        limits.signal?.removeEventListener("abort", stop);
      });
  };
}

/** @type {(build: Builder, keepsTime?: boolean) => Prepare} */
export const preparerOf = (build, keepsTime) => async (code) => {
  const built = await build(code);
  const program = typeof built === "function" ? { run: built } : built;
  if (typeof program?.run !== "function")
    throw new TypeError(`"build" must give a function that runs the program, or an object with "run"`);
  return {
    run: runnerOf((input, limits) => program.run(input, limits), keepsTime),
    dispose: async () => void (await program.dispose?.()),
  };
};
