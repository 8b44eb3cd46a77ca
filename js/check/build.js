// Builds a learner's source as it was pasted or saved, and our own copies of it.

import { CompileError, undefinedName } from "../languages/errors.js";
import { plainSpaces } from "../languages/languages.js";
import { firstLineWith } from "../languages/lines.js";

/** @import { Program, Source } from "./types.js" */

/**
 * A linker knows no lines, so a name that it misses is looked up in the source.
 * @param {CompileError} error
 * @param {Source} code
 */
function withLine(error, code) {
  const missing = error.line ? undefined : undefinedName(error.message);
  return missing
    ? new CompileError(missing.message, firstLineWith(code, RegExp(`\\b${missing.name}\\b`)))
    : error;
}

/**
 * Much code looks like both C and C++, so where the language is a guess the other is tried too.
 * @template Built
 * @param {Source} given
 * @param {(code: Source) => Promise<Built>} prepare
 * @returns {Promise<{ code: Source, program: Built | CompileError }>} `code` is what was built.
 */
export async function buildSource(given, prepare) {
  /** @param {Source["language"]} language */
  async function attempt(language) {
    const code = { language, source: plainSpaces(given.source) };
    const program = await prepare(code).catch((error) => {
      if (error instanceof CompileError) return withLine(error, code);
      throw error;
    });
    return { code, program };
  }
  const { language, isGuess } = given;
  const first = await attempt(language);
  if (!(first.program instanceof CompileError && isGuess && (language === "c" || language === "cpp")))
    return first;
  const second = await attempt(language === "c" ? "cpp" : "c");
  return second.program instanceof CompileError ? first : second;
}

/**
 * Uses a program that we wrote or rewrote. If it does not build, that is no fault of the learner's.
 * @template T
 * @param {Promise<Program>} building
 * @param {(program: Program) => Promise<T>} use
 * @returns {Promise<T | null>}
 */
export async function withOurs(building, use) {
  const program = await building.catch((error) => {
    if (!(error instanceof CompileError)) throw error;
  });
  return program ? use(program).finally(program.dispose) : null;
}
