// The plain right solutions that a pass is timed against. They are in the folder `plain`.

/** @import { Source } from "../../js/check/types.js" */
/** @import { Check } from "./types.js" */
import { loadBeside } from "../beside.js";

/** @type {Partial<Record<Source["language"], string>>} The one in C is C++ too. */
const EXTENSIONS = { python: "py", c: "c", cpp: "c", java: "java", javascript: "cjs" };

/**
 * @param {Check} check
 * @returns {Promise<Source | undefined>}
 */
export async function plainSolution({ puzzle, maxMoves, code: { language } }) {
  /** @type {Record<string, string | undefined>} */
  const files = await loadBeside("plain.js").catch(() => ({}));
  const source = files[`${puzzle.id}.${EXTENSIONS[language]}`]?.replace("MOVES = 5", `MOVES = ${maxMoves}`);
  return source ? { language, source } : undefined;
}
