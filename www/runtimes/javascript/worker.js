// Runs JavaScript that was written for Node.

/** @import { Ending, Fault, Runner } from "../types.js" */
import { Meter, offer } from "../worker.js";
import { limitMemory } from "./memory.js";
import { Exited, fakeNode } from "./node.js";

const IMPORT = /^[ \t]*import\s+(?:\*\s+as\s+)?([\w$]+|\{[^}]*\})\s+from\s*(["'][^"']+["'])/gm;
/** @type {[Fault["cause"], RegExp][]} */
const CAUSES = [
  ["memory", /allocation (failed|size overflow)|Invalid string length|maximum size exceeded/],
  ["index", /of undefined \((reading|setting) '-?\d+'\)|can't access property -?\d+,/],
];

const { setTimeout, reportError } = globalThis;
/** @type {() => Promise<void>} */
let main;

limitMemory();

/** Resolves once every promise that can settle has. A timer would take 4 ms. */
const settled = (() => {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
})();

/**
 * Returns a function that puts the objects' properties back as they are now.
 * @param {object[]} objects
 */
function snapshot(objects) {
  const saved = objects.map((object) => ({ object, names: new Set(Reflect.ownKeys(object)) }));
  return () => {
    for (const { object, names } of saved) {
      for (const name of Reflect.ownKeys(object)) if (!names.has(name)) Reflect.deleteProperty(object, name);
    }
  };
}
const forget = snapshot([globalThis, Math, Array.prototype, Object.prototype, String.prototype]);

/**
 * A syntax error tells its line only when it goes uncaught.
 * @param {unknown} error
 */
function lineOfSyntaxError(error) {
  let line;
  /** @param {ErrorEvent} event */
  const note = (event) => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  return line;
}

/**
 * @param {unknown} error
 * @param {Meter} meter
 * @returns {Partial<Ending>}
 */
function endingOf(error, meter) {
  const frames = [...`${/** @type {Error} */ (error)?.stack}`.matchAll(/main\.js:(\d+)/g)];
  // A stack overflows on the way into a function; the call is in the frame below.
  const line = Number(frames[/call stack/.test(String(error)) ? 1 : 0]?.[1]) || undefined;
  if (error instanceof Exited) return meter.stopped ? { line } : { status: error.status };
  const message = String(error);
  meter.stderr.write(new TextEncoder().encode(`${message}\n`));
  const cause = CAUSES.find(([, sign]) => sign.test(message))?.[0];
  return { status: 1, fault: { cause, message }, line };
}

/** @type {Runner<string>} */
const runner = {
  start() {},

  async load(source) {
    const script = source
      .replace(/^#!/, "//")
      .replace(IMPORT, (_, names, from) => `const ${names.replace(/\sas\s/g, ":")} = require(${from})`);
    try {
      // biome-ignore lint/security/noGlobalEval: running the program is this worker's one job
      main = globalThis.eval(`(async function () {${script}\n})\n//# sourceURL=main.js`);
      return undefined;
    } catch (error) {
      const line = lineOfSyntaxError(error);
      return { output: `${error}`, line: line && Math.min(line, source.trimEnd().split("\n").length) };
    }
  },

  async run(input, limits) {
    const meter = new Meter(limits);
    const { globals, tasks } = fakeNode(input, meter);
    /** @type {Ending | undefined} */
    let ending;
    /** @param {unknown} error */
    const end = (error) => {
      ending ??= meter.end(endingOf(error, meter));
    };
    globalThis.onunhandledrejection = (event) => {
      event.preventDefault();
      end(event.reason);
    };
    Object.assign(globalThis, globals);
    main().catch(end);
    await settled();
    for (const task of tasks) {
      if (ending || meter.mustStop()) break;
      tasks.delete(task);
      (async () => task())().catch(end);
      await settled();
    }
    // The browser takes a moment to tell of a promise that failed with nobody waiting for it.
    if (!ending && !meter.stdout.text) await new Promise((resolve) => setTimeout(resolve, 10));
    forget();
    return ending ?? meter.end({ status: globals.process.exitCode });
  },
};

offer(runner);
