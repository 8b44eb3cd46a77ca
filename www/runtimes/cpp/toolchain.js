// How C and C++ become wasm. The build script precompiles what all programs share; the worker does the rest.

/** @import { Tree } from "@yowasp/clang" */
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { needsCpp20 } from "../../../js/languages/caveats.js";
import { LIKE_GCC } from "../../../js/languages/like-gcc.js";
import { STDCXX_HEADER, SUBMISSION_MACROS } from "../../../js/languages/submission.js";
import { MOST_MEMORY, STACK_BYTES } from "../limits.js";

const CHECKS = [
  "-fsanitize=array-bounds,return,null",
  "-fno-sanitize-recover=all",
  "-fsanitize-ignorelist=library.txt",
  // Pruning would leave a loop with no branch in it uncounted.
  "-fsanitize-coverage=bb,no-prune,trace-pc",
  "-fsanitize-coverage-ignorelist=library.txt",
  "-gline-tables-only",
];
const CPP = ["-fno-exceptions", "-Iinclude", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];
const LINK = [
  "-Wl,--stack-first,--wrap=sbrk,--export=__stack_pointer",
  `-Wl,-z,stack-size=${STACK_BYTES},--max-memory=${MOST_MEMORY}`,
  "-fno-sanitize-link-runtime",
  "-lwasi-emulated-process-clocks",
];
const DEFINES = [...SUBMISSION_MACROS, "_WASI_EMULATED_PROCESS_CLOCKS"].map((name) => `-D${name}`);
/** With this handler an index past the end of a vector says so, where libc++ would only trap. */
const LIBRARY = `#include <__assertion_handler>
#include <__verbose_abort>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)
${STDCXX_HEADER}`;
/** The files of every command. The library is left out of the checks, which would slow it down. */
const COMMON = {
  "library.h": LIBRARY,
  "library.txt": "src:*/usr/*\n",
  include: { bits: { "stdc++.h": STDCXX_HEADER } },
};

/** Reads clang's own files, which it would otherwise do aloud. */
export const start = () => runLLVM(undefined, {}, { fetchProgress() {} });

/**
 * @param {string[]} command
 * @param {Tree} files
 * @returns {Promise<{ files?: Tree, output: string }>} No files if the command failed.
 */
export async function llvm([tool, ...args], files) {
  const decoder = new TextDecoder();
  let output = "";
  /** @param {Uint8Array | null} bytes */
  const keep = (bytes) => {
    if (bytes) output += decoder.decode(bytes, { stream: true });
  };
  try {
    const options = { stdout: keep, stderr: keep, decodeASCII: false };
    return { files: await commands[/** @type {"clang"} */ (tool)](args, files, options), output };
  } catch (error) {
    if (error instanceof Exit) return { output };
    throw error;
  }
}

/**
 * Parsing the C++ library takes most of a compilation, so it is done once, and all of it stands
 * before every program.
 * @param {string} support The text of support.c.
 * @returns {Promise<Record<string, Uint8Array>>} The files that `compile` needs.
 */
export async function precompile(support) {
  const sources = { ...COMMON, "support.c": support };
  /** @type {(made: string, ...command: string[]) => Promise<Record<string, Uint8Array>>} */
  const make = async (made, ...command) => {
    const { files, output } = await llvm([...command, "-o", made], sources);
    if (!files) throw new Error(output);
    return { [made]: /** @type {Uint8Array} */ (files[made]) };
  };
  await start();
  const flags = ["-std=gnu++17", ...CPP, ...CHECKS, ...DEFINES, ...LIKE_GCC, "-fpch-instantiate-templates"];
  return {
    ...(await make("library.pch", "clang++", ...flags, "-xc++-header", "library.h")),
    ...(await make("support.o", "clang", "-O2", "-c", "support.c")),
  };
}

/**
 * @param {"main.c" | "main.cpp"} name
 * @param {string} source
 * @param {Record<string, Uint8Array>} precompiled
 * @returns {Promise<{ wasm?: Uint8Array<ArrayBuffer>, errors?: string }>}
 */
export async function compile(name, source, precompiled) {
  const library = needsCpp20(source)
    ? ["-std=gnu++20", "-include", "library.h"]
    : ["-std=gnu++17", "-include-pch", "library.pch", "-Xclang", "-fno-validate-pch"];
  const compiler = name === "main.c" ? ["clang", "-std=gnu11"] : ["clang++", ...CPP, ...library];
  const flags = [...CHECKS, ...DEFINES, ...LIKE_GCC, "-fno-color-diagnostics", ...LINK];
  const inputs = { ...COMMON, ...precompiled, [name]: source };
  const { files, output } = await llvm([...compiler, name, "support.o", ...flags], inputs);
  return files ? { wasm: /** @type {Uint8Array<ArrayBuffer>} */ (files["a.out"]) } : { errors: output };
}
