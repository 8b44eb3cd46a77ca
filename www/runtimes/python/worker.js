// Runs Python with Pyodide. runner.py does the part that is better said in Python.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Files, Runner } from "../types.js" */
import { MOST_MEMORY } from "../limits.js";
import { Meter, offer, serveFiles, unpack } from "../worker.js";
import runnerSource from "./runner.py" with { type: "text" };

const SIGINT = 2;
const WASM_PAGE = 2 ** 16;

/** Python then raises MemoryError, long before the browser gives up. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Python polls this for signals. It is meant to be memory shared with the page, which a static host cannot
 * allow; a getter that reads the clock does as well.
 * @param {() => Meter} meter That of the run under way.
 */
function signals(meter) {
  let polls = 0;
  const buffer = {
    get 0() {
      return ++polls % 256 === 0 && meter().mustStop() ? SIGINT : 0;
    },
    set 0(_) {},
  };
  return /** @type {Uint8Array} */ (/** @type {unknown} */ (buffer));
}

/** @type {(python: PyodideAPI, meter: () => Meter) => void} */
function connectStreams(python, meter) {
  for (const [name, set] of /** @type {const} */ ([
    ["stdout", python.setStdout],
    ["stderr", python.setStderr],
  ])) {
    set({
      write(bytes) {
        meter()[name].write(bytes);
        return bytes.length;
      },
    });
  }
  // A plain file, since solutions ask for its size.
  const { FS } = python;
  FS.unlink("/dev/stdin");
  FS.writeFile("/dev/stdin", "");
  const file = FS.lookupPath("/dev/stdin").node;
  const { read } = file.stream_ops;
  file.stream_ops = {
    ...file.stream_ops,
    read(...args) {
      meter().didRead = true;
      return read(...args);
    },
  };
}

/** @type {(files: Files) => Promise<Runner<string>>} */
async function start(files) {
  serveFiles(files);
  limitMemory();
  // Pyodide refuses a classic worker, the only kind that starts from disk, and knows it by this function.
  Reflect.set(globalThis, "importScripts", () => {
    throw new TypeError("importScripts is not available");
  });
  const { loadPyodide } = await import("pyodide");
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  const lockFileContents = await unpack(files, "pyodide-lock.json").text();
  const python = await loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents });
  let meter = new Meter({ seconds: Infinity });
  connectStreams(python, () => meter);
  const names = python.toPy({ __name__: "runner" });
  python.runPython(runnerSource, { globals: names, filename: "runner.py" });
  python.setInterruptBuffer(signals(() => meter));

  /** @type {<T>(name: string, ...args: string[]) => T} */
  function callRunner(name, ...args) {
    // Not `using`: where a browser has no Symbol.dispose, esbuild and Pyodide each make up another.
    const function_ = names.get(name);
    const result = function_(...args);
    const value = result?.toJs({ dict_converter: Object.fromEntries });
    for (const proxy of [function_, result]) proxy?.destroy();
    return value;
  }

  return {
    load: async (source) => callRunner("load", source),

    async run(input, limits) {
      python.FS.writeFile("/dev/stdin", input);
      meter = new Meter(limits);
      meter.trackMemory(() => Reflect.get(python, "_module").HEAP8.length);
      try {
        const ending = meter.end(callRunner("run"));
        // Wasm never gives memory back.
        return { ...ending, spent: /memory/i.test(`${ending.fault?.message}`) };
      } catch (error) {
        // The interpreter itself is gone, by recursion through its C code.
        // Its last act was to print its stack.
        const line = Number(meter.stdout.text.match(/File "main.py", line (\d+)/)?.[1]) || undefined;
        return meter.end({ status: 1, stdout: "", fault: { message: `${error}` }, line, spent: true });
      }
    },
  };
}

offer(start);
