// Starts a machine. The library's own start-up would bring in modules, services and the data of locales,
// so this does the little of it that solutions and javac need.

/** @import { ClassFiles, Natives } from "./vm/types.js" */
import { atomics } from "./natives/atomics.js";
import { no, none, nothing } from "./natives/common.js";
import { files } from "./natives/files.js";
import { lang } from "./natives/lang.js";
import { reflection } from "./natives/reflection.js";
import { threadsOf } from "./natives/threads.js";
import { Machine } from "./vm/machine.js";

const FULLY_STARTED = 4;

/** @type {Natives} */
const LEFT_OUT = {
  "java/lang/System": { registerNatives: nothing },
  "java/lang/Class": { registerNatives: nothing },
  "java/lang/Thread": { registerNatives: nothing },
  "jdk/internal/misc/Unsafe": { registerNatives: nothing },
  "jdk/internal/misc/ScopedMemoryAccess": { registerNatives: nothing },
  "jdk/internal/misc/VM": { initialize: nothing },
  "jdk/internal/misc/CDS": {
    isDumpingClassList0: no,
    isDumpingArchive0: no,
    isSharingEnabled0: no,
    initializeFromArchive: nothing,
    getRandomSeedForDumping: () => 0n,
  },
  "java/security/AccessController": { getContext: none, ensureMaterializedForStackWalk: nothing },
  // Its separators are those of Locale.US until this looks them up.
  "java/util/Scanner": {
    useLocale(locale) {
      this.locale = locale;
      return this;
    },
  },
};

/** @param {ClassFiles} library */
export function boot(library) {
  const vm = new Machine(library);
  const threads = threadsOf(vm);
  for (const natives of [LEFT_OUT, lang(vm), reflection(vm), atomics(vm), files(vm), threads.natives]) {
    vm.provide(natives);
  }
  vm.ready("java/lang/String");
  Object.assign(vm.ready("jdk/internal/misc/UnsafeConstants").statics, { ADDRESS_SIZE0: 8, PAGE_SIZE: 4096 });
  threads.reset();
  vm.call("java/lang/System", "setJavaLangAccess()V");

  /** Puts back what a program can change of the library. */
  function refresh() {
    threads.reset();
    const props = vm.call("page/Host", "properties()Ljava/util/Properties;");
    Object.assign(vm.ready("java/lang/System").statics, { props, lineSeparator: vm.intern("\n") });
    Object.assign(vm.ready("jdk/internal/misc/VM").statics, { savedProps: props, initLevel: FULLY_STARTED });
    vm.call("page/Host", "open()V");
  }
  refresh();
  return { vm, threads, refresh };
}
