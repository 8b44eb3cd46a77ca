// Runs a compiled program, from a fresh state for each board.

/** @import { Ending } from "../types.js" */
/** @import { Meter } from "../worker.js" */
/** @import { Compiled } from "./compiler.js" */
/** @import { ClassFiles, Host, Value } from "./vm/types.js" */
import { boot } from "./boot.js";
import { MAIN } from "./compiler.js";
import { Halt, lineOf } from "./vm/errors.js";

/**
 * @param {string} input
 * @param {Meter} meter
 * @returns {Host}
 */
function hostFor(input, meter) {
  let unread = new TextEncoder().encode(input);
  return {
    read(count) {
      meter.didRead = true;
      const bytes = unread.subarray(0, count);
      unread = unread.subarray(count);
      return bytes;
    },
    unread: () => unread.length,
    write(stream, bytes) {
      meter[stream].write(bytes);
      if (stream === "stdout" && meter.mustStop()) throw new Halt();
    },
    mustStop: () => meter.mustStop(),
  };
}

/**
 * An exception that the program does not catch is printed, as `java` does, and does not come here.
 * @param {Value} thrown
 * @returns {Partial<Ending>}
 */
function endingOf(thrown) {
  const line = lineOf(thrown);
  if (thrown instanceof Halt) return thrown.status === undefined ? { line } : { status: thrown.status };
  return { unsupported: thrown.$class?.name ?? thrown.message, line };
}

/**
 * @param {ClassFiles} library
 * @param {number} mostMemory In bytes.
 */
export function openRunner(library, mostMemory) {
  const { vm, threads, refresh } = boot(library);
  vm.heap.limit = mostMemory;
  let mainClass = "";

  /** @returns {Partial<Ending>} */
  function runMain() {
    try {
      const isDone = threads.run(() => vm.call(mainClass, MAIN, vm.arrayOf("[Ljava/lang/String;", [])));
      return { status: isDone ? 0 : 1 };
    } catch (thrown) {
      return endingOf(thrown);
    }
  }

  return {
    /** @param {Compiled} program */
    load(program) {
      vm.install(program.classes);
      mainClass = program.mainClass;
    },

    /** @type {(input: string, meter: Meter) => Ending} */
    run(input, meter) {
      vm.host = hostFor(input, meter);
      meter.trackMemory(() => vm.heap.growth);
      let how = runMain();
      try {
        if (how.status !== undefined) threads.shutDown();
      } catch (thrown) {
        how = endingOf(thrown);
      }
      const ending = meter.end(how);
      // Now, and not before the next run, so that an idle worker holds none of the program's memory.
      refresh();
      vm.reset();
      return ending;
    },
  };
}
