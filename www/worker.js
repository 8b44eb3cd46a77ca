// Runs one 2048 search for each message, and reports what it knows as it goes. A message with an
// `answer` asks instead which mistakes would give it.

/** @import { Progress2048, TimeLimitError } from "tileshark" */
/** @import { Result } from "./types.js" */
import { solve2048, suspects2048 } from "../dist/tileshark.js";

/**
 * @param {Result["status"]} status
 * @param {Pick<Progress2048, "best"> & Partial<Progress2048>} known
 */
const report = (status, { best, upperBound, depth }) =>
  postMessage({ status, answer: best.answer, line: best.moves, upperBound, depth });

addEventListener("message", ({ data: { flat, n, maxMoves, timeLimitMs, answer } }) => {
  if (answer !== undefined) return postMessage(suspects2048(flat, n, answer, { maxMoves, timeLimitMs }));
  /** @param {Progress2048} progress */
  const onProgress = (progress) => report("searching", progress);
  try {
    report("proven", { best: solve2048(flat, n, { maxMoves, timeLimitMs, onProgress }) });
  } catch (error) {
    if (!(error instanceof Error && error.name === "TimeLimitError")) throw error;
    report("timed-out", /** @type {TimeLimitError} */ (error));
  }
});
