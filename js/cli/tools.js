// Finds the interpreter or the compiler of a language, by the names that each platform gives it.

import { join } from "node:path";
import { LANGUAGES } from "../languages/languages.js";
import { Misuse } from "./arguments.js";
import { execute } from "./process.js";
import { words } from "./words.js";

/** @typedef {"python" | "c" | "cpp" | "java"} Tool */

/**
 * Prints the path of the interpreter itself, which starts sooner than a launcher or a version manager.
 * JSON keeps a Hangul path whole in any code page.
 */
const WHICH_PYTHON = "import json, sys; assert sys.version_info >= (3,); print(json.dumps(sys.executable))";

/** @param {Tool} tool */
function candidates(tool) {
  const windows = process.platform === "win32";
  const { JAVA_HOME } = process.env;
  return {
    python: windows ? ["py", "python", "python3", "pypy3"] : ["python3", "python", "pypy3"],
    c: ["gcc", "clang", windows ? "cl" : "cc"],
    cpp: ["g++", "clang++", windows ? "cl" : "c++"],
    java: [...(JAVA_HOME ? [join(JAVA_HOME, "bin", "javac")] : []), "javac"],
  }[tool];
}

/**
 * A name on the path proves nothing: Windows and macOS ship stubs that only offer an install.
 * @param {Tool} tool
 */
async function search(tool) {
  for (const name of candidates(tool)) {
    const question =
      tool === "python" ? ["-c", WHICH_PYTHON] : tool === "java" ? ["-version"] : ["--version"];
    const exit = await execute([name, ...(name === "cl" ? [] : question)], { seconds: 60 }).catch(() => null);
    if (exit?.status !== 0) continue;
    const path = tool === "python" && exit.stdout.match(/^".+"/m);
    return path ? /** @type {string} */ (JSON.parse(path[0])) : name;
  }
  throw new Misuse(words.noTool(LANGUAGES[tool].name, candidates(tool)));
}

/** @type {Partial<Record<Tool, Promise<string>>>} */
const found = {};

/** @param {Tool} tool */
export function findTool(tool) {
  found[tool] ??= search(tool);
  return found[tool];
}
