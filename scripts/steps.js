// Skips a step of the build while all that it reads and writes is as it was after its last run.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, read } from "./shell.js";

/**
 * A file, or every file in a folder. Paths are from the project's root, with `/` on every system.
 * @param {string} path
 * @returns {string[]}
 */
export function filesIn(path) {
  const entry = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/**
 * Contents count, and not times, which a checkout or a copy changes.
 * @param {string} path
 */
function digest(path) {
  const hash = createHash("sha256");
  for (const file of filesIn(path)) hash.update(file).update(read(file));
  return hash.digest("hex");
}

/** @type {(paths: string[]) => [string, string][]} */
const digests = (paths) => paths.map((path) => [path, digest(path)]);

/**
 * @param {object} step
 * @param {string} step.stamp The file that remembers the last run.
 * @param {string[]} step.reads Files and folders.
 * @param {string[]} step.writes
 * @param {string} [step.settings] Whatever else the result depends on.
 * @param {() => Promise<unknown> | void} step.make
 * @param {() => string[]} [step.unused] Those of `reads` that the run turned out not to need.
 */
export async function unlessUpToDate({ stamp, reads, writes, settings = "", make, unused = () => [] }) {
  const file = join(ROOT, stamp);
  const [lastSettings, ...last] = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  /** @param {string} line */
  const holds = (line) => digest(line.slice(line.indexOf(" ") + 1)) === line.split(" ")[0];
  if (lastSettings === JSON.stringify(settings) && last.every(holds)) return;

  rmSync(file, { force: true });
  // Taken first, so that a file saved during the run counts as changed.
  const before = digests(reads);
  await make();
  const left = unused();
  const now = [...before.filter(([path]) => !left.includes(path)), ...digests(writes)];
  writeFileSync(file, [JSON.stringify(settings), ...now.map(([path, hash]) => `${hash} ${path}`)].join("\n"));
}
