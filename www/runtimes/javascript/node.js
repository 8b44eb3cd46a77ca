// As much of Node as solutions use: `fs`, `readline`, `process` and `console`, over one input.

/** @import { Meter } from "../worker.js" */

/** @param {string | number} path */
const isStdin = (path) => path === 0 || /(dev\/stdin|fd\/0)$/.test(`${path}`);

/** Thrown through the program to end it. */
export class Exited extends Error {
  status = 0;
}

class Emitter {
  /** @type {[string, (value?: unknown) => void][]} */
  #listeners = [];

  /** @type {(event: string, listener: (value?: unknown) => void) => this} */
  on = (event, listener) => {
    this.#listeners.push([event, listener]);
    return this;
  };

  /** @type {Emitter["on"]} */
  once = (event, listener) => {
    let calls = 0;
    return this.on(event, (value) => calls++ || listener(value));
  };

  /** @type {(event: string, value?: unknown) => void} */
  emit = (event, value) => {
    for (const [name, listener] of [...this.#listeners]) if (name === event) listener.call(this, value);
  };
}

/** What `readFileSync` gives when no encoding is named. */
class Bytes extends Uint8Array {
  toString() {
    return new TextDecoder().decode(this);
  }
}

/** @type {(value: unknown) => string} */
const show = (value) => (Array.isArray(value) ? `[ ${value.map(show).join(", ")} ]` : String(value));

/** @type {(values: unknown[]) => string} */
function format([first = "", ...rest]) {
  const filled = show(first).replace(/%[dis]/g, (mark) => (rest.length ? show(rest.shift()) : mark));
  return `${[filled, ...rest.map(show)].join(" ")}\n`;
}

/**
 * @param {string} input
 * @param {Meter} meter
 * @returns The program's globals, and the tasks that it leaves for after its last line.
 */
export function fakeNode(input, meter) {
  /** @type {Set<() => unknown>} */
  const tasks = new Set();
  /** @param {() => unknown} task */
  const later = (task) => {
    const own = () => task();
    tasks.add(own);
    return own;
  };

  /** @param {unknown} [encoding] */
  const read = (encoding) => {
    meter.didRead = true;
    return encoding ? input : new Bytes(new TextEncoder().encode(input));
  };

  /** @param {Meter["stdout"]} stream */
  const writer = (stream) => (/** @type {unknown} */ text) => {
    stream.write(new TextEncoder().encode(`${text}`));
    if (meter.mustStop()) throw new Exited();
    return true;
  };
  const [out, err] = [writer(meter.stdout), writer(meter.stderr)];

  const stdin = {
    fd: 0,
    encoding: "",
    setEncoding: (/** @type {string} */ encoding) => Object.assign(stdin, { encoding }),
    resume: () => stdin,
    pause: () => stdin,
    /** @type {(event: string, listener: (value?: unknown) => void) => unknown} */
    on(event, listener) {
      if (event === "data") later(() => listener(read(stdin.encoding)));
      else later(() => later(() => ["end", "close"].includes(event) && listener()));
      return stdin;
    },
    async *[Symbol.asyncIterator]() {
      yield read(stdin.encoding);
    },
  };

  function createInterface() {
    const lines = `${read("utf8")}`.replace(/\n$/, "").split("\n");
    let open = true;
    const reader = Object.assign(new Emitter(), {
      close() {
        if (!open) return;
        open = false;
        reader.emit("close");
      },
      /** @type {(prompt: string, answer?: (line?: string) => void) => Promise<unknown>} */
      async question(prompt, answer) {
        out(prompt);
        const line = lines.shift();
        await undefined;
        answer?.(line);
        return line;
      },
      async *[Symbol.asyncIterator]() {
        yield* lines.splice(0);
      },
    });
    later(() => {
      for (const line of lines.splice(0)) reader.emit("line", line);
      later(reader.close);
    });
    return reader;
  }

  const fs = {
    existsSync: isStdin,
    createReadStream: () => stdin,
    /** @type {(path: string | number, encoding?: unknown) => unknown} */
    readFileSync(path, encoding) {
      if (isStdin(path)) return read(encoding);
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
    },
    /** @type {(fd: number | string, text: unknown) => unknown} */
    writeSync: (fd, text) => (fd === 2 ? err : out)(text),
    /** @type {(path: number | string, text: unknown) => unknown} */
    writeFileSync: (path, text) => (path === 1 || path === "/dev/stdout") && out(text),
  };

  const process = {
    ...{ stdin, stdout: { fd: 1, write: out }, stderr: { fd: 2, write: err } },
    ...{ platform: "linux", argv: ["node", "main.js"], env: { ONLINE_JUDGE: "true" }, exitCode: 0 },
    nextTick: queueMicrotask.bind(globalThis),
    exit(/** @type {number | undefined} */ status) {
      throw Object.assign(new Exited(), { status: status ?? process.exitCode });
    },
  };

  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  /** @type {Record<string, unknown>} */
  const modules = {
    ...{ fs, process, os: { EOL: "\n" }, path: { join, resolve: join } },
    ...{ readline: { createInterface }, "readline/promises": { createInterface } },
  };
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  }
  require.main = module;

  const log = (/** @type {unknown[]} */ ...values) => void out(format(values));
  const error = (/** @type {unknown[]} */ ...values) => void err(format(values));
  const globals = {
    ...{ require, module, process, exports: module.exports, global: globalThis, __dirname: "." },
    console: { log, info: log, debug: log, table: log, time() {}, timeEnd: log, error, warn: error },
    setTimeout: later,
    setImmediate: later,
    clearTimeout: (/** @type {() => unknown} */ task) => tasks.delete(task),
  };
  return { globals, tasks };
}
