// Runs a compiled C or C++ program, in a new instance for each board.

/** @import { Ending, Fault, Limits, Runner } from "../types.js" */
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { STACK_BYTES } from "../limits.js";
import { Meter, offer } from "../worker.js";

/** @typedef {{ memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global, _start(): unknown, tileshark_crashed?(): void }} Exports */

// Enough frames to get out of the library and back to the program.
Error.stackTraceLimit = 40;

/** What support.c reports. */
class Failure extends Error {
  /**
   * @param {string} kind
   * @param {string} message
   * @param {number} line 0 if only the stack can tell.
   */
  constructor(kind, message, line) {
    super(message);
    this.line = line;
    this.kind = /** @type {Fault["cause"] | "library"} */ (kind);
  }
}

/**
 * @param {Error} error
 * @param {Exports} exports
 * @returns {Fault}
 */
function faultOf(error, { __stack_pointer: stack }) {
  const { message } = error;
  // The stack grows down towards address 0.
  if (/call stack size|too much recursion/.test(message) || stack.value >>> 0 > STACK_BYTES) {
    return { cause: "stack", message: "" };
  }
  if (!(error instanceof Failure)) {
    if (/by zero/.test(message)) return { cause: "division", message };
    if (/out of bounds/.test(message)) return { cause: "bad-access", message, undefinedBehaviour: true };
    return { cause: "unknown", message: "" };
  }
  const { kind } = error;
  if (kind !== "library") return { cause: kind, message, undefinedBehaviour: kind !== "memory" };
  const [, broken] = message.match(/assertion .* failed: (.*)/i) ?? [];
  if (broken) {
    return {
      cause: /out of bounds/.test(broken) ? "index" : "unknown",
      message: broken,
      undefinedBehaviour: true,
    };
  }
  const thrown = message.replace(" in -fno-exceptions mode", "");
  return { cause: /out_of_range/.test(thrown) ? "index" : "exception", message: thrown };
}

/**
 * @param {Meter} meter
 * @param {string} input
 */
function system(meter, input) {
  const file = new File(new TextEncoder().encode(input));
  const stdin = new OpenFile(file);
  const stdout = new ConsoleStdout((bytes) => {
    meter.stdout.write(bytes);
    if (meter.mustStop()) throw new Error("stopped");
  });
  const stderr = new ConsoleStdout((bytes) => meter.stderr.write(bytes));
  const folder = new PreopenDirectory(".", new Map());
  const devices = new PreopenDirectory("/dev", new Map([["stdin", file]]));
  const wasi = new WASI(["main"], [], [stdin, stdout, stderr, folder, devices], { debug: false });
  const { fd_read } = wasi.wasiImport;
  wasi.wasiImport.fd_read = (fd, ...rest) => {
    meter.didRead ||= /** @type {OpenFile | undefined} */ (wasi.fds[fd])?.file === file;
    return fd_read(fd, ...rest);
  };
  return wasi;
}

/** @type {(module: WebAssembly.Module, input: string, limits: Limits) => Promise<Ending>} */
async function run(module, input, limits) {
  const meter = new Meter(limits);
  const wasi = system(meter, input);
  /** @param {number} address */
  const text = (address) => {
    const bytes = new Uint8Array(exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    runner: {
      /** @type {(kind: number, message: number, line: number) => never} */
      fail(kind, message, line) {
        throw new Failure(text(kind), text(message), line);
      },
      tick() {
        if (meter.mustStop()) throw new Error("stopped");
      },
    },
  });
  const exports = /** @type {Exports} */ (instance.exports);
  meter.trackMemory(() => exports.memory.buffer.byteLength);
  try {
    return meter.end({ status: wasi.start({ exports }) });
  } catch (thrown) {
    const error = /** @type {Error} */ (thrown);
    const addresses = error.stack?.match(/(?<=wasm-function\[\d+\]:)0x\w+/g) ?? undefined;
    if (meter.stopped) return meter.end({ addresses });
    const fault = faultOf(error, exports);
    // A watched program has sightings still to write, and needs some stack for it.
    exports.__stack_pointer.value = STACK_BYTES / 2;
    try {
      exports.tileshark_crashed?.();
    } catch {}
    const line = (error instanceof Failure && error.line) || undefined;
    return meter.end({ status: 1, fault, addresses, line });
  }
}

/** @returns {Runner<Uint8Array<ArrayBuffer>>} */
function start() {
  /** @type {WebAssembly.Module} */
  let module;
  return {
    async load(wasm) {
      module = await WebAssembly.compile(wasm);
    },
    run: (input, limits) => run(module, input, limits),
  };
}

offer(start);
