// Finds a board's answer without holding up the page around the element. Most boards take less than a
// frame; the rest go to a worker.

/** @import { Board } from "../replay/types.js" */
/** @import { Known } from "./known.js" */
// @ts-expect-error: the build provides this module.
import workerSource from "text:./worker.js";
import { solve2048, solveShark } from "../entries/solve.js";
import { unpackWasm } from "../entries/wasm.js";
import { knownOf } from "./known.js";

const GLANCE_MS = 8;

/**
 * Reports at once, and again as it learns more. Throws an InputError for an illegal board.
 * @param {Board} board
 * @param {(known: Known) => void} report
 * @param {AbortSignal} signal
 */
export function search(board, report, signal) {
  if (board.puzzle === "shark") {
    const { answer, eaten } = solveShark(board.cells);
    return report({ status: "proven", answer, line: eaten });
  }
  let known = knownOf(solve2048, board, { timeLimitMs: GLANCE_MS });
  if (known.status === "proven") return report(known);
  report({ ...known, status: "searching" });

  // A blob, because a worker's file must come from the page's own origin, and this script need not.
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;
  const end = () => {
    worker?.terminate();
    URL.revokeObjectURL(url);
  };
  /** @param {Known} news */
  const hear = (news) => {
    known = news;
    if (known.status !== "searching") end();
    if (!signal.aborted) report(known);
  };
  const giveUp = () => hear({ ...known, status: "unproven" });
  try {
    worker = new Worker(url);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = giveUp;
    worker.postMessage({ module: unpackWasm(), board });
    signal.onabort = end;
  } catch {
    giveUp();
  }
}
