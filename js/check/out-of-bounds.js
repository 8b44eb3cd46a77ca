// C and C++ run on past the end of an array, so a failing board is tried once more with indexes checked.
// The page has no need of this, since its every build checks them.

import { plainSpaces } from "../languages/languages.js";
import { withOurs } from "./build.js";

/** @import { Options, Prepare, Draft, Source } from "./types.js" */

/** The program's own prints come before the report of the access. */
const STDERR_BYTES = 2 ** 24;

/**
 * The first access outside an array on the board of the report's failure. It need not be the cause.
 * @param {Source} code
 * @param {Prepare} prepare
 * @param {Draft} report
 * @param {Options} options
 * @returns {Promise<Draft["outOfBounds"]>}
 */
export async function findOutOfBounds(code, prepare, report, { signal }) {
  const { failure, verdict, seconds, leftovers, mistakes } = report;
  const mayStray = code.language === "c" || code.language === "cpp";
  // Where something else accounts for every answer, a stray access is harmless.
  const isExplained = leftovers.length > 0 || mistakes.length > 0;
  if (!mayStray || isExplained || !failure || !["wrong-answer", "crashed"].includes(verdict)) return null;
  // A compiler with no sanitizers refuses this.
  const building = prepare({ ...code, source: plainSpaces(code.source), checksIndexes: true });
  return withOurs(building, async (program) => {
    const { crash } = await program.run(failure.board, { seconds, signal, stderrBytes: STDERR_BYTES });
    signal?.throwIfAborted();
    return crash?.cause === "index" && crash.line ? { line: crash.line } : null;
  });
}
