// There is one thread. Another runs to its end when it is started, which serves the usual reason for one:
// a larger stack. Waiting for another thread is not there at all.

/** @import { Machine } from "../vm/machine.js" */
/** @import { JavaObject, Natives } from "../vm/types.js" */
import { asException } from "../vm/errors.js";
import { toJava } from "../vm/strings.js";
import { no, nothing, yes } from "./common.js";

const NORMAL_PRIORITY = 5;
const TERMINATED = 2;

export class Threads {
  /** @type {JavaObject | undefined} */
  #current;
  /** @type {JavaObject[]} */
  #shutdownHooks = [];
  #vm;

  /** @param {Machine} vm */
  constructor(vm) {
    this.#vm = vm;
  }

  /** Makes a new main thread, with no thread-local values and no hooks. */
  reset() {
    const vm = this.#vm;
    const [name, group] = [toJava(vm, "main"), vm.construct("java/lang/ThreadGroup")];
    this.#current = Object.assign(vm.allocate("java/lang/Thread"), {
      name,
      group,
      tid: 1n,
      priority: NORMAL_PRIORITY,
    });
    Object.assign(vm.ready("java/lang/Thread").statics, {
      threadInitNumber: 0,
      defaultUncaughtExceptionHandler: null,
    });
    this.#shutdownHooks = [];
  }

  /**
   * Runs the work of the current thread, and says whether it ended without an exception.
   * @param {() => void} work
   */
  run(work) {
    try {
      work();
      return true;
    } catch (thrown) {
      const key = "dispatchUncaughtException(Ljava/lang/Throwable;)V";
      this.#vm.callOn(/** @type {JavaObject} */ (this.#current), key, asException(this.#vm, thrown));
      return false;
    }
  }

  /** @param {JavaObject} thread */
  #start(thread) {
    const outer = this.#current;
    this.#current = thread;
    try {
      this.run(() => thread["run()V"]());
    } finally {
      this.#current = outer;
      thread.threadStatus = TERMINATED;
    }
  }

  shutDown() {
    for (const hook of this.#shutdownHooks.splice(0)) this.#start(hook);
  }

  /** @returns {Natives} */
  natives() {
    const threads = this;
    return {
      "java/lang/Thread": {
        currentThread: () => this.#current,
        start0() {
          threads.#start(this);
        },
        isAlive: no,
        holdsLock: yes,
        setPriority0: nothing,
        setNativeName: nothing,
        yield: nothing,
        "sleep(J)V": nothing,
        interrupt0: nothing,
        clearInterruptEvent: nothing,
      },
      "java/lang/Object": { notify: nothing, notifyAll: nothing },
      "java/lang/Runtime": { addShutdownHook: (hook) => void this.#shutdownHooks.push(hook) },
      "java/util/stream/AbstractPipeline": { isParallel: no },
    };
  }
}
