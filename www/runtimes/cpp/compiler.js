// The worker that holds clang. It runs no program, so it is never ended for one that hangs.

/** @import { Compiler } from "../types.js" */
import { offer, serveFiles, unpack } from "../worker.js";
import { withOwnNames } from "./names.js";

/** @type {typeof import("./toolchain.js")} */
let toolchain;
/** @type {Record<string, Uint8Array>} */
const precompiled = {};

const CALL_BYTES = 6;
const ERROR = /^main\.c(?:pp)?:(\d+):\d+: (?:fatal )?error/m;
/** An error inside a template is in the library, and a note leads back to the program. */
const MENTION = /^main\.c(?:pp)?:(\d+):/m;
const UNSUPPORTED = /with exceptions disabled|'(ext\/.*|bits\/.*|\w+intrin\.h)' file not found/;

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

/** @type {Compiler<Uint8Array>} */
const compiler = {
  async start(files) {
    serveFiles(files);
    toolchain = await import("./toolchain.js");
    for (const name of ["library.pch", "support.o"]) {
      precompiled[name] = new Uint8Array(await unpack(name).arrayBuffer());
    }
    await toolchain.start();
  },

  async compile({ language, source }) {
    const name = language === "c" ? "main.c" : "main.cpp";
    const { wasm, output } = await toolchain.compile(name, source, precompiled);
    if (wasm) return { program: wasm };
    const mended = name === "main.cpp" ? withOwnNames(source, output) : source;
    if (mended !== source) return compiler.compile({ language, source: mended });
    const line = Number((output.match(ERROR) ?? output.match(MENTION))?.[1]) || undefined;
    return { output, line, unsupported: UNSUPPORTED.test(output) };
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

offer(compiler);
