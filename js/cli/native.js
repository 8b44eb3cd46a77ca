// Builds C and C++ as the grading server's GCC would, with whichever compiler this machine has.

import { join } from "node:path";
import { needsCpp20 } from "../languages/caveats.js";
import { CompileError } from "../languages/errors.js";
import { buildLikeGcc, LIKE_GCC } from "../languages/like-gcc.js";
import { STDCXX_HEADER, SUBMISSION_MACROS } from "../languages/submission.js";
import { SANITIZER_FLAGS } from "./sanitizers.js";
import { findTool, versionOf } from "./tools.js";

/** @import { Recipe } from "./prepare.js" */

const WINDOWS = process.platform === "win32";
const MACROS = SUBMISSION_MACROS.map((name) => `-D${name}`);

/**
 * @param {"c" | "cpp"} language
 * @param {string} version What the compiler says of itself. On macOS, `g++` is Clang.
 */
function ownFlags(language, version) {
  if (version.includes("clang")) return LIKE_GCC;
  return [
    // From version 14, GCC refuses the old C that it used to warn of.
    ...(language === "c" ? ["-fpermissive"] : []),
    // Or the program loads whichever libstdc++-6.dll comes first on the PATH, such as Git's.
    ...(WINDOWS ? ["-static"] : []),
    // MinGW 8.1 cannot compile its own <filesystem>, which bits/stdc++.h includes. This is its guard.
    ...(WINDOWS && /\b8\.1\.0\b/.test(version) ? ["-D_GLIBCXX_FILESYSTEM"] : []),
  ];
}

/** @type {(language: "c" | "cpp") => Recipe} */
export const native =
  (language) =>
  async (source, { folder, sanitizes, write, compile }) => {
    const [compiler, version] = [await findTool(language), await versionOf(language)];
    const [file, program] = [`main.${language}`, WINDOWS ? "main.exe" : "main"];
    const standard = language === "c" ? "11" : needsCpp20(source) ? "++20" : "++17";
    if (compiler === "cl" && sanitizes) throw new CompileError("cl is not asked to check indexes");
    const flags =
      compiler === "cl"
        ? ["-nologo", "-O2", "-EHsc", "-utf-8", `-std:c${standard}`, "-Iinclude"]
        : [
            ...(sanitizes ? SANITIZER_FLAGS : ["-O2"]),
            // Or a recursion that never ends becomes a loop, and is told as one.
            "-fno-optimize-sibling-calls",
            // GCC 8 and 9 know C++20 only by this name.
            ...["-w", `-std=gnu${standard.replace("20", "2a")}`, "-idirafter", "include", "-o", program],
            ...ownFlags(language, version),
            ...(WINDOWS ? [] : ["-lm"]),
          ];
    write("include/bits/stdc++.h", STDCXX_HEADER);

    /** @param {string} text */
    async function build(text) {
      write(file, text);
      try {
        await compile(compiler, file, ...MACROS, ...flags);
        return {};
      } catch (error) {
        if (error instanceof CompileError) return { errors: error.message };
        throw error;
      }
    }
    const mends = language === "cpp" && version.includes("clang");
    const { errors } = await (mends ? buildLikeGcc(source, build) : build(source));
    if (errors !== undefined) throw new CompileError(errors);
    return [join(folder, program)];
  };
