// Runs JavaScript that was written for Node.

/** @import { Ending, Fault, Runner } from "../types.js" */
import { asScript } from "../../../js/languages/script.js";
import { Meter, offer } from "../worker.js";
import { limitMemory } from "./memory.js";
import { Exited, fakeNode } from "./node.js";
import { firstUnparsedLine, TICK, withTicks } from "./syntax.js";

/** @typedef {(tick: (line: number) => void) => Promise<void>} Main */

const TICKS_TO_A_LOOK = 2 ** 12;
/** @type {[Fault["cause"], RegExp][]} */
const CAUSES = [
  ["memory", /allocation (failed|size overflow)|Invalid string length|maximum size exceeded/],
  ["index", /of undefined \((reading|setting) '-?\d+'\)|can't access property -?\d+,/],
];

const { setTimeout, reportError } = globalThis;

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

const SHARED = [globalThis, Math, Array.prototype, Object.prototype, String.prototype];
const pristine = new Map(SHARED.map((object) => [object, new Set(Reflect.ownKeys(object))]));

/** Deletes the properties that a program has added to what all runs share. */
function forget() {
  for (const [object, names] of pristine) {
    for (const name of Reflect.ownKeys(object)) if (!names.has(name)) Reflect.deleteProperty(object, name);
  }
}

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
 * @param {string} script
 * @returns {Main}
 */
const compile = (script) =>
  // biome-ignore lint/security/noGlobalEval: running the program is this worker's one job
  globalThis.eval(`(async function (${TICK}) {${script}\n})\n//# sourceURL=main.js`);

/**
 * @param {unknown} error
 * @param {Meter} meter
 * @param {string[]} missed
 * @returns {Partial<Ending>}
 */
function endingOf(error, meter, missed) {
  const { stack, line: thrownAt } = /** @type {Error & { line?: number }} */ (error ?? {});
  const frames = [...`${stack}`.matchAll(/main\.js:(\d+)/g)];
  // A stack overflows on the way into a function; the call is in the frame below.
  const frame = frames[/call stack|too much recursion/.test(String(error)) ? 1 : 0];
  // WebKit's stacks have no lines for evaluated code, whose frames end at the `@`.
  const line = Number(frame?.[1]) || (/^.*@$/.test(`${stack}`.split("\n")[0]) ? thrownAt : undefined);
  if (error instanceof Exited) return { line };
  const message = String(error);
  const wasCalled =
    error instanceof TypeError &&
    /not a (function|constructor)|is undefined|of undefined \(reading '\D|undefined is not/.test(message);
  const lacked = wasCalled && missed.findLast((name) => message.includes(name.replace(/.*\./, "")));
  if (lacked) return { unsupported: lacked, line };
  meter.stderr.write(new TextEncoder().encode(`${message}\n`));
  const cause = CAUSES.find(([, sign]) => sign.test(message))?.[0];
  return { status: 1, fault: { cause, message }, line };
}

/** @returns {Runner<string>} */
function start() {
  /** @type {Main} */
  let main;
  return {
    async load(source) {
      const script = asScript(source);
      try {
        main = compile(script);
      } catch (error) {
        // WebKit, whose errors have a `line`, gives that of this worker.
        const line = "line" in Object(error) ? firstUnparsedLine(script) : lineOfSyntaxError(error);
        return { output: `${error}`, line: line && Math.min(line, source.trimEnd().split("\n").length) };
      }
      main = compile(withTicks(script));
    },

    async run(input, limits) {
      const meter = new Meter(limits);
      /** @type {Ending | undefined} The first end counts. */
      let ending;
      const { globals, tasks, missed, exit } = fakeNode(input, meter, (status) => {
        ending ??= meter.end({ status });
      });
      /** @param {unknown} error */
      const end = (error) => {
        ending ??= meter.end(endingOf(error, meter, missed));
      };
      let ticks = 0;
      /** @param {number} line */
      const tick = (line) => {
        if (++ticks % TICKS_TO_A_LOOK === 0 && meter.mustStop()) ending ??= meter.end({ line });
        if (ending) throw new Exited();
      };
      globalThis.onunhandledrejection = (event) => {
        event.preventDefault();
        end(event.reason);
      };
      Object.assign(globalThis, globals);
      main(tick).catch(end);
      await settled();
      for (const task of tasks) {
        if (ending || meter.mustStop()) break;
        tasks.delete(task);
        (async () => task())().catch(end);
        await settled();
      }
      // The browser takes a moment to tell of a promise that failed with nobody waiting for it.
      if (!ending && !meter.stdout.text) await new Promise((resolve) => setTimeout(resolve, 10));
      if (!ending) await (async () => exit(undefined))().catch(end);
      forget();
      return /** @type {Ending} */ (ending);
    },
  };
}

offer(start);
