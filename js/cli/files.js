// The files that a check reads: sources, and a folder of tests.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { commandLines, RECIPES } from "../languages/commands.js";
import { decode } from "../languages/encoding.js";
import { languageOfName } from "../languages/languages.js";
import { Misuse, reading } from "./misuse.js";
import { words } from "./words.js";

/** @import { InputError, TimeLimitError } from "tileshark" */
/** @import { Puzzle, Report, Source } from "../check/types.js" */

/**
 * @typedef {object} Tests
 * @property {Map<string, string>} files The file of each board, in order.
 * @property {{ file: string, found: string, expected: number }[]} wrongOutputs
 */

const inNumberOrder = new Intl.Collator("en", { numeric: true }).compare;

/** @param {string} file */
const readText = (file) => decode(reading(file, () => readFileSync(file)));

/** @param {string} folder */
const list = (folder, recursive = false) =>
  reading(folder, () => readdirSync(folder, { recursive, encoding: "utf8" })).sort(inNumberOrder);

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
 * @param {string} [problem] For advice.
 * @returns {(Source & { file: string })[]}
 */
export const readSources = (paths, problem = "2048") =>
  paths.flatMap(expand).map((file) => {
    const language = languageOfName(file);
    if (!language) throw new Misuse(words.notSource(file));
    const recipe = RECIPES[language];
    if (recipe.build) throw new Misuse(words.buildFirst(recipe.name, commandLines(problem, recipe)));
    return { file, language, source: readText(file) };
  });

/**
 * The `.in` files of a folder. A Kattis package has none at its root, nor in its `data`, but below these.
 * @param {string} folder
 */
function inputsIn(folder) {
  /** @type {(parent: string, recursive?: boolean) => string[]} */
  const find = (parent, recursive) =>
    list(parent, recursive).flatMap((name) => (name.endsWith(".in") ? join(parent, name) : []));
  const own = find(folder);
  if (own.length > 0) return own;
  const groups = ["data/sample", "data/secret", "sample", "secret"].map((name) => join(folder, name));
  return groups.filter(existsSync).flatMap((group) => find(group, true));
}

/**
 * Reads and solves each input of a folder, and holds the `.out` or `.ans` beside it against the answer.
 * @param {string} folder
 * @param {Puzzle} puzzle
 * @returns {Tests}
 */
export function readTests(folder, puzzle) {
  const inputs = inputsIn(folder);
  if (inputs.length === 0) throw new Misuse(words.noTests(folder));
  /** @type {Tests} */
  const tests = { files: new Map(), wrongOutputs: [] };
  for (const input of inputs) {
    const { board, expected } = readTest(input, puzzle);
    if (!tests.files.has(board)) tests.files.set(board, input);
    for (const file of ["out", "ans"].map((ending) => input.replace(/in$/, ending)).filter(existsSync)) {
      const found = readText(file).trim();
      if (found !== String(expected)) tests.wrongOutputs.push({ file, found: found.slice(0, 40), expected });
    }
  }
  return tests;
}

/**
 * @param {string} file
 * @param {Puzzle} puzzle
 */
function readTest(file, puzzle) {
  const text = readText(file);
  try {
    const board = puzzle.read(text);
    return { board, expected: puzzle.solve(board).answer };
  } catch (thrown) {
    const error = /** @type {InputError | TimeLimitError} */ (thrown);
    if (error.name === "InputError") throw new Misuse(`${file}: ${words.inputError(error)}`);
    throw error.name === "TimeLimitError" ? new Misuse(`${file}: ${words.unsolved}`) : error;
  }
}

/**
 * The file of the board that failed first, if it is one of the tests.
 * @param {Report} report
 * @param {Tests} [tests]
 */
export const failedTest = ({ failure, cases }, tests) =>
  (failure && [...(tests?.files.values() ?? [])][cases - 1]) ?? null;
