// Compiles and runs Java. One such worker only compiles, so javac stays warm whatever a program does, and
// the browser optimises the library in the others for the program alone.

/** @import { Compiler, Files, Runner } from "../types.js" */
/** @import { Compiled } from "./compiler.js" */
import { unzipSync } from "fflate";
import { MOST_MEMORY } from "../limits.js";
import { Meter, offer, unpack } from "../worker.js";
import { openCompiler } from "./compiler.js";
import { openRunner } from "./runner.js";

/** @type {(files: Files) => Runner<Compiled> & Omit<Compiler<Compiled>, "locate">} */
function start(files) {
  /** @param {string} name */
  const classes = async (name) =>
    new Map(Object.entries(unzipSync(new Uint8Array(await unpack(files, `${name}.zip`).arrayBuffer()))));
  /** @type {ReturnType<typeof openCompiler>} */
  let compile;
  /** @type {ReturnType<typeof openRunner>} */
  let runner;

  return {
    async compile({ source }) {
      compile ??= openCompiler(await classes("library"), await classes("javac"), await classes("signatures"));
      return compile(source);
    },

    async load(program) {
      runner ??= openRunner(await classes("library"), MOST_MEMORY);
      runner.load(program);
    },

    run: async (input, limits) => runner.run(input, new Meter(limits)),
  };
}

offer(start);
