// The standard streams. No file exists, as on the judge, and none can be written.

/** @import { Machine } from "../vm/machine.js" */
/** @import { JavaObject, Natives } from "../vm/types.js" */
import { raise } from "../vm/errors.js";
import { fromJava } from "../vm/strings.js";
import { no, nothing } from "./common.js";

const END_OF_FILE = -1;
const STDOUT = 1;

/** @type {(vm: Machine) => Natives} */
export function files(vm) {
  /** @param {string} name */
  const setStream = (name) => (/** @type {JavaObject} */ stream) => {
    vm.ready("java/lang/System").statics[name] = stream;
  };
  /** @type {(stream: JavaObject, bytes: ArrayLike<number>) => void} */
  const write = ({ fd: { fd } }, bytes) =>
    vm.host.write(fd === STDOUT ? "stdout" : "stderr", new Uint8Array(bytes));
  const fileSystem = { getBooleanAttributes0: no, getBooleanAttributes: no, initIDs: nothing };

  return {
    "java/lang/System": { setIn0: setStream("in"), setOut0: setStream("out"), setErr0: setStream("err") },
    "java/io/FileDescriptor": {
      getHandle: () => -1n,
      getAppend: no,
      attach: nothing,
      closeAll: nothing,
      initIDs: nothing,
    },
    "java/io/FileCleanable": { "<clinit>": nothing, register: nothing },
    // A JDK has the one for its own system.
    "java/io/UnixFileSystem": fileSystem,
    "java/io/WinNTFileSystem": fileSystem,
    "java/io/FileInputStream": {
      initIDs: nothing,
      open0(name) {
        const path = fromJava(name);
        if (/^\.?\/?dev\/stdin$/.test(path)) return;
        raise(vm, "java/io/FileNotFoundException", `${path} (No such file or directory)`);
      },
      read0: () => vm.host.read(1)[0] ?? END_OF_FILE,
      readBytes({ $items }, start, count) {
        const bytes = vm.host.read(count);
        $items.set(bytes, start);
        return bytes.length === 0 && count > 0 ? END_OF_FILE : bytes.length;
      },
      available0: () => vm.host.unread(),
      // Of a pipe, neither is known.
      length0: () => 0n,
      position0: () => 0n,
    },
    "java/io/FileOutputStream": {
      initIDs: nothing,
      "write(IZ)V"(byte) {
        write(this, [byte]);
      },
      writeBytes({ $items }, start, count) {
        write(this, $items.subarray(start, start + count));
      },
    },
  };
}
