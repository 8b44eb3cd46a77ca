// The files that a check reads: sources, and a folder of tests.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { commandLines, RECIPES } from "../languages/commands.js";
import { decode } from "../languages/encoding.js";
import { languageOfName } from "../languages/languages.js";
import { Misuse } from "./arguments.js";
import { words } from "./words.js";

/** @import { InputError } from "tileshark" */
/** @import { Puzzle, Source } from "../check/types.js" */

/**
 * @typedef {object} Tests
 * @property {Map<string, string>} files The file of each board, in order.
 * @property {{ file: string, found: string, expected: number }[]} wrongOutputs
 */

const inNumberOrder = new Intl.Collator("en", { numeric: true }).compare;

/**
 * @template T
 * @param {string} path
 * @param {() => T} read
 */
function reading(path, read) {
  try {
    return read();
  } catch (error) {
    throw new Misuse(words.cannotRead(path, /** @type {NodeJS.ErrnoException} */ (error).code));
  }
}

/** @param {string} file */
const readText = (file) => decode(reading(file, () => readFileSync(file)));

/** @param {string} folder */
const list = (folder) => reading(folder, () => readdirSync(folder)).sort(inNumberOrder);

/**
 * The files that a name such as `*.py` stands for. The shells of Windows leave that to the program.
 * @param {string} path
 */
function expand(path) {
  if (!basename(path).includes("*") || existsSync(path)) return [path];
  const parts = basename(path).split("*");
  const pattern = new RegExp(`^${parts.map((part) => part.replace(/\W/g, "\\$&")).join(".*")}$`);
  const names = list(dirname(path)).filter((name) => pattern.test(name));
  return names.length > 0 ? names.map((name) => join(dirname(path), name)) : [path];
}

/**
 * @param {string[]} paths
 * @param {string} problem For advice.
 * @returns {(Source & { file: string })[]}
 */
export const readSources = (paths, problem) =>
  paths.flatMap(expand).map((file) => {
    const language = languageOfName(file);
    if (!language) throw new Misuse(words.notSource(file));
    const recipe = RECIPES[language];
    if (recipe.build) throw new Misuse(words.buildFirst(recipe.name, commandLines(problem, recipe)));
    return { file, language, source: readText(file) };
  });

/**
 * Reads each `.in` of a folder, and holds the `.out` beside it against the right answer.
 * @param {string} folder
 * @param {Puzzle} puzzle
 * @returns {Tests}
 */
export function readTests(folder, puzzle) {
  const inputs = list(folder).filter((name) => name.endsWith(".in"));
  if (inputs.length === 0) throw new Misuse(words.noTests(folder));
  /** @type {Tests} */
  const tests = { files: new Map(), wrongOutputs: [] };
  for (const name of inputs) {
    const input = join(folder, name);
    const board = readBoard(input, puzzle);
    if (!tests.files.has(board)) tests.files.set(board, input);

    const file = input.replace(/in$/, "out");
    if (!existsSync(file)) continue;
    const [found, expected] = [readText(file).trim(), puzzle.solve(board).answer];
    if (found !== String(expected)) tests.wrongOutputs.push({ file, found: found.slice(0, 40), expected });
  }
  return tests;
}

/**
 * @param {string} file
 * @param {Puzzle} puzzle
 */
function readBoard(file, puzzle) {
  const text = readText(file);
  try {
    return puzzle.read(text);
  } catch (thrown) {
    const error = /** @type {InputError} */ (thrown);
    throw error.name === "InputError" ? new Misuse(`${file}: ${words.inputError(error)}`) : error;
  }
}
