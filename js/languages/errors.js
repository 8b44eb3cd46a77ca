// The error of a source that does not build.

/** Where compilers put the line: gcc, clang and javac; Microsoft's cl; Python; Node. */
const LINE =
  /\.(?:c|cpp|java):(\d+):(?:\d+:)? (?:fatal )?error|\((\d+)\): (?:fatal )?error|\.py"?, line (\d+)|\.[cm]?js:(\d+)/;

export class CompileError extends Error {
  name = "CompileError";

  /**
   * @param {string} output What the compiler printed.
   * @param {number | null} [line] The line of the first error, if the output does not give it.
   */
  constructor(output, line) {
    super(output.trim());
    this.line = line ?? (Number(output.match(LINE)?.slice(1).find(Boolean)) || null);
  }
}

/**
 * For a source that we wrote or rewrote. If it does not build, that is no fault of the learner's.
 * @template T
 * @param {Promise<T>} build
 */
export const unlessRefused = (build) =>
  build.catch((error) => {
    if (error instanceof CompileError) return undefined;
    throw error;
  });
