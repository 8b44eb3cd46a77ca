// Finds the interpreter or the compiler of a language, by the names that each platform gives it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { LANGUAGES } from "../languages/languages.js";
import { Misuse } from "./misuse.js";
import { execute } from "./process.js";
import { words } from "./words.js";

/** @typedef {"python" | "c" | "cpp" | "java" | "jvm"} Tool `java` is the compiler, and `jvm` what runs Kotlin. */

const WINDOWS = process.platform === "win32";

/**
 * Prints the path of the interpreter itself, which starts sooner than a launcher or a version manager.
 * JSON keeps a Hangul path whole in any code page.
 */
const WHICH_PYTHON = "import json, sys; assert sys.version_info >= (3,); print(json.dumps(sys.executable))";

/** @param {string} name */
const ofJdk = (name) => [...(process.env.JAVA_HOME ? [join(process.env.JAVA_HOME, "bin", name)] : []), name];

/** @type {Record<Tool, { names: string[], question: string[] }>} */
const TOOLS = {
  python: {
    names: WINDOWS ? ["py", "python", "python3", "pypy3"] : ["python3", "python", "pypy3"],
    question: ["-c", WHICH_PYTHON],
  },
  c: { names: ["gcc", "clang", WINDOWS ? "cl" : "cc"], question: ["--version"] },
  cpp: { names: ["g++", "clang++", WINDOWS ? "cl" : "c++"], question: ["--version"] },
  java: { names: ofJdk("javac"), question: ["-version"] },
  jvm: { names: ofJdk("java"), question: ["-version"] },
};

/**
 * A name on the path proves nothing: Windows and macOS ship stubs that only offer an install.
 * @param {Tool} tool
 */
async function search(tool) {
  const { names, question } = TOOLS[tool];
  for (const name of names) {
    const exit = await execute([name, ...(name === "cl" ? [] : question)], { seconds: 60 }).catch(() => null);
    if (exit?.status !== 0) continue;
    const path = tool === "python" && exit.stdout.match(/^".+"/m);
    return { name: path ? /** @type {string} */ (JSON.parse(path[0])) : name, version: exit.stdout };
  }
  throw new Misuse(words.noTool(LANGUAGES[tool === "jvm" ? "kotlin" : tool].name, names));
}

/** @type {Partial<Record<Tool, ReturnType<typeof search>>>} */
const found = {};

/** @param {Tool} tool */
function lookUp(tool) {
  found[tool] ??= search(tool);
  return found[tool];
}

/** @param {Tool} tool */
export const findTool = async (tool) => (await lookUp(tool)).name;

/** @param {Tool} tool */
export const versionOf = async (tool) => (await lookUp(tool)).version;

/** The command that runs kotlinc. It takes seconds to answer, so it is only looked for. */
export function findKotlinc() {
  const file = WINDOWS ? "kotlinc.bat" : "kotlinc";
  if (!`${process.env.PATH}`.split(delimiter).some((folder) => existsSync(join(folder, file))))
    throw new Misuse(words.noTool(LANGUAGES.kotlin.name, ["kotlinc"]));
  // Only the shell can start a batch file.
  return WINDOWS ? ["cmd", "/d", "/c", file] : [file];
}
