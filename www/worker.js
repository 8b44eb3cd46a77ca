// Runs one 2048 search for each message, and reports what it knows as it goes. A message with a
// port makes this the check engine instead.

/** @import { Progress2048 } from "tileshark" */
/** @import { Reply } from "./game2048/search.js" */
import { choices2048, solve2048, TimeLimitError } from "../dist/tileshark.js";

/** @param {Reply} reply */
const send = (reply) => postMessage(reply);

/**
 * @param {Reply["status"]} status
 * @param {Pick<Progress2048, "best"> & Partial<Progress2048>} known
 */
const sendBest = (status, { best, upperBound, depth }) =>
  send({ status, answer: best.answer, line: best.moves, upperBound, depth });

addEventListener("message", ({ data: { flat, n, maxMoves, timeLimitMs, eachMove }, ports }) => {
  if (ports[0]) return import("./check/engine.js").then(({ serveChecks }) => serveChecks(ports[0]));
  /** @param {Progress2048} progress */
  const onProgress = (progress) => sendBest("searching", progress);
  const options = { maxMoves, timeLimitMs, onProgress };
  try {
    if (!eachMove) return sendBest("proven", { best: solve2048(flat, n, options) });
    const choices = choices2048(flat, n, options).map((choice) => ({ ...choice, upperBound: choice.answer }));
    send({ status: "proven", choices });
  } catch (error) {
    if (!(error instanceof TimeLimitError)) throw error;
    if (eachMove) send({ status: "timed-out", choices: error.choices });
    else sendBest("timed-out", error);
  }
});
