// There is one thread. Another runs to its end when it is started, which serves the usual reason for one:
// a larger stack. Waiting for another thread is not there at all.

/** @import { Machine } from "../vm/machine.js" */
/** @import { JavaObject, Natives } from "../vm/types.js" */
import { asException } from "../vm/errors.js";
import { toJava } from "../vm/strings.js";
import { no, nothing, yes } from "./common.js";

const NORMAL_PRIORITY = 5;
const TERMINATED = 2;

/** @param {Machine} vm */
export function threadsOf(vm) {
  /** @type {JavaObject} */
  let current;
  /** @type {JavaObject[]} */
  let shutdownHooks = [];

  /** Makes a new main thread, with no thread-local values and no hooks. */
  function reset() {
    const [name, group] = [toJava(vm, "main"), vm.construct("java/lang/ThreadGroup")];
    current = Object.assign(vm.allocate("java/lang/Thread"), {
      name,
      group,
      tid: 1n,
      priority: NORMAL_PRIORITY,
    });
    Object.assign(vm.ready("java/lang/Thread").statics, {
      threadInitNumber: 0,
      defaultUncaughtExceptionHandler: null,
    });
    shutdownHooks = [];
  }

  /**
   * Runs the work of the current thread, and says whether it ended without an exception.
   * @param {() => void} work
   */
  function run(work) {
    try {
      work();
      return true;
    } catch (thrown) {
      const key = "dispatchUncaughtException(Ljava/lang/Throwable;)V";
      vm.callOn(current, key, asException(vm, thrown));
      return false;
    }
  }

  /** @param {JavaObject} thread */
  function start(thread) {
    const outer = current;
    current = thread;
    try {
      run(() => thread["run()V"]());
    } finally {
      current = outer;
      thread.threadStatus = TERMINATED;
    }
  }

  function shutDown() {
    for (const hook of shutdownHooks.splice(0)) start(hook);
  }

  /** @type {Natives} */
  const natives = {
    "java/lang/Thread": {
      currentThread: () => current,
      start0() {
        start(this);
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
    "java/lang/Runtime": { addShutdownHook: (hook) => void shutdownHooks.push(hook) },
    "java/util/stream/AbstractPipeline": { isParallel: no },
  };
  return { natives, reset, run, shutDown };
}
