// Builds a learner's source as it was pasted or saved.

import { CompileError, undefinedName } from "../languages/errors.js";
import { plainSpaces } from "../languages/languages.js";
import { firstLineWith } from "../languages/lines.js";

/** @import { Source } from "./types.js" */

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
 * @template Program
 * @param {Source} given
 * @param {(code: Source) => Promise<Program>} prepare
 * @returns {Promise<{ code: Source, program: Program | CompileError }>} `code` is what was built.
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
