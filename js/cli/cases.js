// `tileshark cases`: writes a test set for a grading server.

import { mkdirSync, readdirSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { testSet } from "../check/cases.js";
import { puzzleFor } from "../check/puzzles.js";
import { shown } from "./columns.js";
import { Misuse, writing } from "./misuse.js";
import { words } from "./words.js";

const OF_A_SET = /^\d+\.(in|out|ans)$/;

/**
 * @param {import("./arguments.js").CasesRequest} request
 * @returns {number} The exit code.
 */
export function writeCases({ puzzle, maxMoves, seconds, folder, cases, seed, force }) {
  const files = testSet(puzzleFor(puzzle, maxMoves, 1000 * seconds), { cases, seed });
  writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    // A grading server would take what is left of another set for part of this one.
    const old = readdirSync(folder).flatMap((name) => (OF_A_SET.test(name) ? join(folder, name) : []));
    if (old.length > 0 && !force) throw new Misuse(words.wouldOverwrite(old[0]));
    for (const file of old) unlinkSync(file);
    for (const { name, text } of files) writeFileSync(join(folder, name), text, { flag: "wx" });
  });
  console.log(words.wroteCases(files.length / 2, shown(folder)));
  return 0;
}
