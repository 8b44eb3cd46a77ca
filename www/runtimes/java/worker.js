// Compiles and runs Java. One such worker only compiles, so javac stays warm whatever a program does, and
// the browser optimises the library in the others for the program alone.

/** @import { Compiler, Runner } from "../types.js" */
/** @import { Compiled } from "./compiler.js" */
import { unzipSync } from "fflate";
import { MOST_MEMORY } from "../limits.js";
import { Meter, offer, serveFiles, unpack } from "../worker.js";
import { openCompiler } from "./compiler.js";
import { openRunner } from "./runner.js";

/** @param {string} name */
const classFiles = async (name) =>
  new Map(Object.entries(unzipSync(new Uint8Array(await unpack(`${name}.zip`).arrayBuffer()))));

/** @type {ReturnType<typeof openCompiler>} */
let compile;
/** @type {ReturnType<typeof openRunner>} */
let runner;

/** @type {Runner<Compiled> & Omit<Compiler<Compiled>, "locate">} */
const java = {
  start: serveFiles,

  async compile({ source }) {
    compile ??= openCompiler(
      await classFiles("library"),
      await classFiles("javac"),
      await classFiles("signatures"),
    );
    return compile(source);
  },

  async load(program) {
    runner ??= openRunner(await classFiles("library"), MOST_MEMORY);
    runner.load(program);
    return undefined;
  },

  run: async (input, limits) => runner.run(input, new Meter(limits)),
};

offer(java);
