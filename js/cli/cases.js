// `tileshark cases`: writes a test set for a grading server.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { testSet } from "../check/cases.js";
import { puzzleFor } from "../check/puzzles.js";
import { Misuse } from "./arguments.js";
import { words } from "./words.js";

/**
 * @param {import("./arguments.js").CasesRequest} request
 * @returns {number} The exit code.
 */
export function writeCases({ puzzle, maxMoves, folder, cases, seed, force }) {
  const files = testSet(puzzleFor(puzzle, maxMoves), { cases, seed });
  // All are looked at first, so that a refusal leaves the folder as it was.
  const taken = files.map(({ name }) => join(folder, name)).find(existsSync);
  if (taken && !force) throw new Misuse(words.wouldOverwrite(taken));
  try {
    mkdirSync(folder, { recursive: true });
    for (const { name, text } of files) writeFileSync(join(folder, name), text, { flag: force ? "w" : "wx" });
  } catch (error) {
    throw new Misuse(words.cannotWrite(folder, /** @type {NodeJS.ErrnoException} */ (error).code));
  }
  console.log(words.wroteCases(files.length / 2, folder));
  return 0;
}
