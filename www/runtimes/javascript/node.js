// As much of Node as solutions use, over one input. What it lacks is noted, and is never the program's fault.

/** @import { Meter } from "../worker.js" */
import { Buffer } from "buffer/index.js";
import EventEmitter from "events";
import { standardInput } from "./input.js";

const OTHER_MODULES =
  /^(assert|child_process|console|crypto|stream|string_decoder|timers|tty|url|util|v8|vm|worker_threads)\b/;

/** Thrown through the program to end it. */
export class Exited extends Error {}

/** @type {(value: unknown) => string} */
function show(value) {
  if (Array.isArray(value)) return `[ ${value.map(show).join(", ")} ]`;
  return typeof value === "bigint" ? `${value}n` : String(value);
}

/** @type {(...values: unknown[]) => string} */
function format(first = "", ...rest) {
  const filled = show(first).replace(/%[dis]/g, (mark) => (rest.length ? show(rest.shift()) : mark));
  return [filled, ...rest.map(show)].join(" ");
}

/**
 * @param {string} input
 * @param {Meter} meter
 * @param {(status: number) => void} onExit Told first, since the program may catch what ends it.
 */
export function fakeNode(input, meter, onExit) {
  /** @type {Set<() => unknown>} What the program leaves for after its last line. */
  const tasks = new Set();
  /** @param {() => unknown} task */
  const later = (task) => {
    const own = () => task();
    tasks.add(own);
    return own;
  };

  /** @type {string[]} What the program has asked for in vain. */
  const missed = [];
  /** @type {<T extends object>(name: string, part: T) => T} */
  const partOf = (name, part) =>
    new Proxy(part, {
      get(_, key) {
        const isProbe = typeof key === "symbol" || /^(then|isTTY|_.*)$/.test(key);
        if (!isProbe && !(key in part)) missed.push(`${name}.${key}`);
        return Reflect.get(part, key);
      },
    });

  /** @param {Meter["stdout"]} stream */
  const writer =
    (stream) =>
    (/** @type {unknown} */ text, /** @type {unknown[]} */ ...rest) => {
      stream.write(text instanceof Uint8Array ? text : new TextEncoder().encode(`${text}`));
      if (meter.mustStop()) throw new Exited();
      const done = rest.at(-1);
      if (typeof done === "function") later(() => done());
      return true;
    };
  const [out, err] = [writer(meter.stdout), writer(meter.stderr)];
  const { fs, stdin, readline } = standardInput(input, meter, later, out);

  /** @type {(path: number | string, text: unknown) => unknown} */
  const writeFileSync = (path, text) => (path === 1 || path === "/dev/stdout") && out(text);
  /** @type {(fd: number, text: string | Uint8Array) => number} */
  function writeSync(fd, text) {
    (fd === 2 ? err : out)(text);
    return text.length;
  }

  let isExiting = false;
  const process = Object.assign(new EventEmitter(), {
    stdin: partOf("process.stdin", stdin),
    stdout: partOf("process.stdout", { fd: 1, write: out, end: (text = "") => out(text) }),
    stderr: partOf("process.stderr", { fd: 2, write: err }),
    ...{ platform: "linux", argv: ["node", "main.js"], env: { ONLINE_JUDGE: "true" }, exitCode: 0 },
    nextTick: queueMicrotask.bind(globalThis),
    exit(/** @type {number | undefined} */ status) {
      process.exitCode = status ?? process.exitCode;
      if (!isExiting) {
        isExiting = true;
        process.emit("exit", process.exitCode);
      }
      onExit(process.exitCode);
      throw new Exited();
    },
  });

  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  const module = { exports: {} };
  /** @type {Record<string, object | undefined>} */
  const modules = {
    ...{ fs: { ...fs, writeSync, writeFileSync }, "fs/promises": fs.promises, process },
    ...{ readline, "readline/promises": readline, events: EventEmitter, buffer: { Buffer } },
    ...{ os: { EOL: "\n" }, path: { join, resolve: join }, perf_hooks: { performance } },
    module: { createRequire: () => require },
  };
  /** @param {string} given */
  function require(given) {
    const name = given.replace(/^node:/, "");
    const found = modules[name];
    // An editor adds imports that are never used, so a module that is not here fails only in use.
    if (!found && !OTHER_MODULES.test(name)) throw new Error(`Cannot find module '${name}'`);
    return partOf(name, found ?? {});
  }
  require.main = module;

  const log = (/** @type {unknown[]} */ ...values) => void out(`${format(...values)}\n`);
  const error = (/** @type {unknown[]} */ ...values) => void err(`${format(...values)}\n`);
  const console = { log, info: log, debug: log, table: log, dir: log, timeEnd: log, error, warn: error };
  const globals = {
    ...{ require, module, exports: module.exports, global: globalThis, Buffer },
    ...{ __dirname: ".", __filename: "main.js", process: partOf("process", process) },
    console: partOf("console", { ...console, time() {}, assert() {} }),
    setTimeout: later,
    setImmediate: later,
    clearTimeout: (/** @type {() => unknown} */ task) => tasks.delete(task),
  };
  return { globals, tasks, missed, exit: process.exit };
}
