// The worker that holds clang. It runs no program, so it is never ended for one that hangs.

/** @import { Compiler, Files } from "../types.js" */
import { lineOfError } from "../../../js/languages/errors.js";
import { buildLikeGcc } from "../../../js/languages/like-gcc.js";
import { onlyCode, VOID_MAIN } from "../../../js/languages/lines.js";
import { offer, serveFiles, unpack } from "../worker.js";

const CALL_BYTES = 6;
/** What GCC has and this has not: exceptions, headers and names of its own, and nested functions in C. */
const UNSUPPORTED =
  /error: (.*with exceptions disabled|'(ext\/.*|bits\/.*|\w+intrin\.h)' file not found|.*(identifier|named) '(__(?!int64)|_Find_))|^main\.c:.*function definition is not allowed/m;

/**
 * Wasm cannot call a `void main` at all. Natively it runs, and exits with whatever a register holds.
 * @param {string} source
 */
function withExitCode(source) {
  const parameters = onlyCode({ language: "c", source }).match(VOID_MAIN)?.[1];
  if (parameters === undefined) return source;
  return `${source}\nint __main_void(void) { main(${parameters.includes(",") ? "0, 0" : ""}); return 1; }`;
}

/**
 * A stack trace counts from the start of the file, and the line tables from the start of its code section.
 * @param {Uint8Array} wasm
 */
function startOfCode(wasm) {
  const CODE = 10;
  for (let at = 8; ; ) {
    const section = wasm[at++];
    let size = 0;
    for (let shift = 0; shift === 0 || wasm[at - 1] > 127; shift += 7) size |= (wasm[at++] & 127) << shift;
    if (section === CODE) return at;
    at += size;
  }
}

/** @type {(files: Files) => Promise<Compiler<Uint8Array>>} */
async function start(files) {
  serveFiles(files);
  const toolchain = await import("./toolchain.js");
  /** @type {Record<string, Uint8Array>} */
  const precompiled = {};
  for (const name of ["library.pch", "support.o"]) {
    precompiled[name] = new Uint8Array(await unpack(files, name).arrayBuffer());
  }
  await toolchain.start();

  return {
    async compile({ language, source }) {
      const { wasm, errors = "" } = await (language === "c"
        ? toolchain.compile("main.c", withExitCode(source), precompiled)
        : buildLikeGcc(source, (text) => toolchain.compile("main.cpp", text, precompiled)));
      if (wasm) return { program: wasm };
      const lacked = errors.split("\n").find((error) => UNSUPPORTED.test(error));
      const output = lacked ?? errors;
      return { output, line: lineOfError(output) ?? undefined, unsupported: lacked !== undefined };
    },

    /** The line of the first address that lies in the program's own code. */
    async locate(wasm, addresses) {
      // A call that the compiler added may have no line, and then takes that of the next instruction.
      const offsets = addresses.flatMap((at) =>
        [0, CALL_BYTES].map((past) => `${Number(at) + past - startOfCode(wasm)}`),
      );
      const { output } = await toolchain.llvm(["symbolizer", "--obj=a.out", ...offsets], { "a.out": wasm });
      return Number(output.match(/\bmain\.c(?:pp)?:([1-9]\d*)/)?.[1]) || undefined;
    },
  };
}

offer(start);
