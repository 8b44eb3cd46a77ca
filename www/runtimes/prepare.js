// Builds and runs a program in the page, as the check engine asks. One language's runtime lives at a time.

/** @import { Exit, Program, Source } from "../../js/check/types.js" */
/** @import { Functions } from "../check/calls.js" */
/** @import { Sandbox } from "./sandbox.js" */
/** @import { Compiler, Ending, Files, Packed, Rejection, Runner } from "./types.js" */
import { readCrash } from "../../js/languages/crash.js";
import { CompileError } from "../../js/languages/errors.js";
import { loadBeside } from "../beside.js";
import { Pool } from "./pool.js";
import { openSandbox } from "./sandbox.js";

/** @type {Record<string, string | undefined>} The worker that runs each language. */
const RUNNERS = { python: "python", javascript: "javascript", c: "wasi", cpp: "wasi", java: "java" };
/** @type {Record<string, string | undefined>} The worker that compiles for each of those. */
const COMPILERS = { wasi: "clang", java: "java" };
const DOWNLOADS = 4;
/** A new compiler takes about this long to warm up, so one that Stop finds at work is waited for. */
const FINISHING_SECONDS = 10;

/** @param {string} language */
export const runsHere = (language) => language in RUNNERS;

/** The grading server may well build and run this source, but the page cannot. */
export class Unsupported extends Error {
  name = "Unsupported";

  /**
   * @param {string} message What the page lacks.
   * @param {number} [line] Where it is needed.
   */
  constructor(message, line) {
    super(message);
    this.line = line;
  }
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @type {(share: number) => void} */
let tellLoading = () => {};

/**
 * Loads a worker's code and files, and returns a function that starts one such worker.
 * @template {Functions} T
 * @param {string} name
 * @returns {Promise<() => Promise<Sandbox<T>>>}
 */
async function loadWorker(name) {
  /** @type {Packed} */
  const { code, parts } = await loadBeside(`${name}.js`);
  const paths = Object.values(parts).flat();
  const [queue, loaded] = [paths.values(), new Map()];
  const download = async () => {
    for (const path of queue) {
      tellLoading(loaded.size / paths.length);
      loaded.set(path, new Blob([bytesOf(await loadBeside(path))]));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS }, download));
  tellLoading(1);
  /** @type {Files} */
  const files = {};
  for (const [file, own] of Object.entries(parts))
    files[file] = new Blob(own.map((path) => loaded.get(path)));
  return () => openSandbox(code, files);
}

/** @typedef {{ pool: Pool, compiler?: Sandbox<Compiler> }} Runtime */

/**
 * @param {string} name
 * @returns {Promise<Runtime>}
 */
async function startRuntime(name) {
  /** @type {() => Promise<Sandbox<Runner & Compiler>>} */
  const startRunner = await loadWorker(name);
  const [pool, compiler] = [new Pool(startRunner), COMPILERS[name]];
  if (!compiler) return { pool };
  /** @type {() => Promise<Sandbox<Compiler>>} */
  const startCompiler = compiler === name ? startRunner : await loadWorker(compiler);
  return { pool, compiler: await startCompiler() };
}

/** @type {{ name: string, runtime: Promise<Runtime> } | undefined} */
let current;

function closeRuntime() {
  current?.runtime.then(
    ({ pool, compiler }) => {
      pool.close();
      compiler?.close();
    },
    () => {},
  );
  current = undefined;
}

/** @param {string} name */
function runtimeOf(name) {
  if (current?.name === name) return current.runtime;
  closeRuntime();
  const runtime = startRuntime(name);
  current = { name, runtime };
  // A failed download is tried again next time.
  runtime.catch(() => {
    if (current?.runtime === runtime) current = undefined;
  });
  return runtime;
}

/** Settles once the compiler has finished what it was at when Stop came, or has been given up. */
let settling = Promise.resolve();

/** @param {Promise<unknown>} building */
async function letFinish(building) {
  const late = new Promise((resolve) => setTimeout(resolve, 1000 * FINISHING_SECONDS, "late"));
  if ((await Promise.race([building.catch(() => {}), late])) === "late") closeRuntime();
}

/**
 * A compiler that has failed is not used again.
 * @param {Sandbox<Compiler>} compiler
 * @param {Source} code
 * @param {AbortSignal} [signal]
 */
async function compile(compiler, code, signal) {
  const building = compiler.call("compile", code);
  const abandon = () => {
    settling = letFinish(building);
  };
  signal?.addEventListener("abort", abandon);
  const built = await building
    .catch((error) => {
      closeRuntime();
      throw error;
    })
    .finally(() => signal?.removeEventListener("abort", abandon));
  if ("output" in built) throw asError(built);
  return built.program;
}

/** @param {Rejection} rejection */
const asError = ({ output, line, unsupported }) =>
  unsupported ? new Unsupported(output, line) : new CompileError(output, line);

/**
 * @param {Ending} ending
 * @returns {Exit & Ending}
 */
function asExit(ending) {
  const { fault, line = null } = ending;
  if (ending.unsupported) throw new Unsupported(ending.unsupported, ending.line);
  if (!fault) return ending;
  const { cause: told } = readCrash({ ...ending, stderr: fault.message });
  const cause = fault.cause ?? (told === "unknown" ? "exception" : told);
  return { ...ending, crash: { cause, line, message: fault.message } };
}

/**
 * @param {Source} code
 * @param {{ signal?: AbortSignal, onLoading?: typeof tellLoading }} [options] A runtime loads on first use.
 * @returns {Promise<Program>}
 */
export async function prepare({ language, source }, { signal, onLoading = () => {} } = {}) {
  tellLoading = onLoading;
  await settling;
  const { pool, compiler } = await runtimeOf(`${RUNNERS[language]}`);
  signal?.throwIfAborted();
  const program = compiler ? await compile(compiler, { language, source }, signal) : source;
  const rejection = await pool.tryLoading(program);
  if (rejection) throw asError(rejection);

  /** @type {Map<string, Promise<number | undefined> | undefined>} Shrinking meets one crash many times. */
  const lines = new Map();
  /** @param {string[]} addresses */
  function locate(addresses) {
    const key = `${addresses}`;
    if (!lines.has(key)) lines.set(key, compiler?.call("locate", program, addresses));
    return lines.get(key);
  }

  return {
    async run(input, { signal = new AbortController().signal, ...limits }) {
      const { addresses, ...ending } = await pool.run(program, input, limits, signal);
      return asExit(addresses && !ending.line ? { ...ending, line: await locate(addresses) } : ending);
    },
    dispose() {},
  };
}
