// Standard input, in all the ways that Node offers it: `fs`, `process.stdin` and `readline`.

/** @import { Meter } from "../worker.js" */
import { Buffer } from "buffer/index.js";
import EventEmitter from "events";

/** @typedef {{ offset?: number, length?: number, position?: number }} Span */
/** @typedef {string | number} Path */
/** @typedef {string | { encoding?: string } | null} Encoding */

/** @param {Path} path */
const isStdin = (path) => path === 0 || /(dev\/stdin|fd\/0)$/.test(`${path}`);

/**
 * @param {Path} path
 * @returns {0}
 */
function openSync(path) {
  if (isStdin(path)) return 0;
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
}

/**
 * @param {string} input
 * @param {Meter} meter
 * @param {(task: () => unknown) => unknown} later
 * @param {(text: string) => unknown} print
 */
export function standardInput(input, meter, later, print) {
  const bytes = Buffer.from(input);
  let position = 0;

  /** @param {number} [most] */
  function take(most = bytes.length) {
    meter.didRead = true;
    const taken = bytes.slice(position, position + most);
    position += taken.length;
    return taken;
  }

  /** @type {(taken: Buffer, how?: Encoding) => Buffer | string} */
  function decoded(taken, how) {
    const encoding = typeof how === "string" ? how : how?.encoding;
    return encoding ? taken.toString(encoding) : taken;
  }

  /** @param {Encoding} [encoding] */
  function openStream(encoding) {
    /** @param {number} [most] */
    const read = (most) => (position < bytes.length ? decoded(take(most), encoding) : null);
    const stream = Object.assign(new EventEmitter(), {
      fd: 0,
      read,
      setEncoding(/** @type {string} */ name) {
        encoding = name;
        return stream;
      },
      ...Object.fromEntries(["resume", "pause", "destroy", "unref"].map((name) => [name, () => stream])),
      async *[Symbol.asyncIterator]() {
        yield read() ?? "";
      },
    });
    stream.once("newListener", () =>
      later(() => {
        stream.emit("readable");
        if (stream.listenerCount("data") > 0) stream.emit("data", read() ?? "");
        later(() => ["end", "close"].map((event) => stream.emit(event)));
      }),
    );
    return stream;
  }

  function createInterface() {
    const lines = `${take()}`.match(/.*\n|.+/g)?.map((line) => line.replace("\n", "")) ?? [];
    let isOpen = true;
    const reader = Object.assign(new EventEmitter(), {
      close() {
        if (!isOpen) return;
        isOpen = false;
        reader.emit("close");
      },
      ...Object.fromEntries(["resume", "pause"].map((name) => [name, () => reader])),
      /** @type {(prompt: string, answer?: (line?: string) => void) => Promise<unknown>} */
      async question(prompt, answer) {
        print(prompt);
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
      if (reader.listenerCount("line") > 0) for (const line of lines.splice(0)) reader.emit("line", line);
      later(reader.close);
    });
    return reader;
  }

  /** @type {(path: Path, encoding?: Encoding) => Buffer | string} */
  function readFileSync(path, encoding) {
    openSync(path);
    // A path opens the file anew.
    if (path !== 0) position = 0;
    return decoded(take(), encoding);
  }

  /** @param {Path} path */
  const statSync = (path) => ({ size: openSync(path) + bytes.length });

  const promises = {
    readFile: async (/** @type {Parameters<typeof readFileSync>} */ ...args) => readFileSync(...args),
  };
  const fs = {
    ...{
      existsSync: isStdin,
      openSync,
      closeSync() {},
      statSync,
      fstatSync: statSync,
      readFileSync,
      promises,
    },
    /** @type {(path: Path, encoding?: Encoding) => unknown} */
    createReadStream(path, encoding) {
      openSync(path || 0);
      return openStream(encoding);
    },
    /** @type {(path: Path, ...rest: [Encoding, (error: unknown, text?: unknown) => void]) => void} */
    readFile(path, ...rest) {
      const done = /** @type {(typeof rest)[1]} */ (rest.pop());
      promises.readFile(path, rest[0]).then((text) => done(null, text), done);
    },
    /** @type {(fd: number, into: Uint8Array, offset?: number | Span, length?: number, at?: number) => number} */
    readSync(_fd, into, ...rest) {
      const span =
        rest[0] instanceof Object ? rest[0] : { offset: rest[0], length: rest[1], position: rest[2] };
      const offset = span.offset ?? 0;
      if (typeof span.position === "number" && span.position >= 0) position = span.position;
      const taken = take(span.length ?? into.length - offset);
      into.set(taken, offset);
      return taken.length;
    },
  };
  return { fs, stdin: openStream(), readline: { createInterface } };
}
