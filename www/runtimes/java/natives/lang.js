// Objects, numbers, strings and stack traces.

/** @import { Machine } from "../vm/machine.js" */
/** @import { Frame, JavaObject, Natives, Value } from "../vm/types.js" */
import { copyArray } from "../vm/arrays.js";
import { badgeOf } from "../vm/classes.js";
import { dotted } from "../vm/descriptors.js";
import { Halt, raise } from "../vm/errors.js";
import { fromJava, toJava } from "../vm/strings.js";
import { no, none, nothing, yes } from "./common.js";

const FROM_JAVASCRIPT =
  "sin cos tan asin acos atan atan2 log log10 sqrt sinh cosh tanh expm1 log1p floor ceil pow";
const GOLDEN_RATIO = 0x9e3779b1;

/**
 * Each class counts for itself, so that a board gives the same hashes, and so the same order in a
 * HashSet, whatever the library has hashed before.
 * @param {JavaObject} object
 */
function identityHash(object) {
  object.$hash ??= Math.imul(++object.$class.hashes, GOLDEN_RATIO) >>> 1;
  return object.$hash;
}

/**
 * Reads the bits of one kind of number as another.
 * @param {"setFloat32" | "setFloat64" | "setInt32" | "setBigInt64"} write
 * @param {"getFloat32" | "getFloat64" | "getInt32" | "getBigInt64"} read
 */
function sameBits(write, read) {
  const bits = new DataView(new ArrayBuffer(8));
  return (/** @type {Value} */ value) => {
    bits[write](0, /** @type {never} */ (value));
    return bits[read](0);
  };
}

/**
 * @param {Machine} vm
 * @param {Frame[]} frames
 */
function stackTrace(vm, frames) {
  /** @type {(owner: string, method: string, file: string, line: number) => JavaObject} */
  const element = (owner, method, file, line) =>
    vm.construct(
      "java/lang/StackTraceElement",
      "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;I)V",
      ...[dotted(owner), method, file].map((text) => toJava(vm, text)),
      line,
    );
  const elements = frames.map(({ method: { owner, name }, line }) =>
    element(owner.name, name, owner.file?.valueAt(owner.file.attributes.SourceFile), line),
  );
  // What has not been thrown has no frames, and yet no trace in Java is empty.
  if (frames.length === 0) elements.push(element("Main", "main", "Main.java", -1));
  return vm.arrayOf("[Ljava/lang/StackTraceElement;", elements);
}

/** @type {(vm: Machine) => Natives} */
export const lang = (vm) => ({
  "java/lang/Object": {
    getClass() {
      return vm.mirror(this.$class);
    },
    hashCode() {
      return identityHash(this);
    },
    clone() {
      const { $class, $items } = this;
      if ($items) return vm.wrap($class, $items.slice());
      if (!this[badgeOf("java/lang/Cloneable")])
        raise(vm, "java/lang/CloneNotSupportedException", dotted($class.name));
      const copy = new ($class.link())();
      for (const { key } of $class.instanceFields) copy[key] = this[key];
      return copy;
    },
  },
  "java/lang/System": {
    arraycopy: (from, start, to, place, count) => copyArray(vm, from, start, to, place, count),
    identityHashCode: (object) => (object ? identityHash(object) : 0),
    currentTimeMillis: () => BigInt(Date.now()),
    nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
    "getenv(Ljava/lang/String;)Ljava/lang/String;": none,
  },
  "java/lang/Runtime": {
    exit(status) {
      throw new Halt(status & 0xff);
    },
    availableProcessors: yes,
    gc: nothing,
    maxMemory: () => BigInt(vm.heap.limit),
    totalMemory: () => BigInt(vm.heap.limit),
    freeMemory: () => BigInt(vm.heap.limit - vm.heap.held),
  },
  "java/lang/String": {
    intern() {
      return vm.intern(fromJava(this), this);
    },
  },
  "java/lang/StringUTF16": { isBigEndian: no },
  "java/lang/Float": {
    floatToRawIntBits: sameBits("setFloat32", "getInt32"),
    intBitsToFloat: sameBits("setInt32", "getFloat32"),
  },
  "java/lang/Double": {
    doubleToRawLongBits: sameBits("setFloat64", "getBigInt64"),
    longBitsToDouble: sameBits("setBigInt64", "getFloat64"),
  },
  "java/lang/StrictMath": Object.fromEntries(
    FROM_JAVASCRIPT.split(" ").map((name) => [name, Reflect.get(Math, name)]),
  ),
  "java/lang/Throwable": {
    "fillInStackTrace(I)Ljava/lang/Throwable;"() {
      return this;
    },
    getOurStackTrace() {
      return stackTrace(vm, this.$frames ?? []);
    },
  },
  "java/lang/NullPointerException": { getExtendedNPEMessage: none },
  // Nothing is ever collected from a weak reference.
  "java/lang/ref/Reference": {
    "<clinit>": nothing,
    refersTo0(object) {
      return Number(this.referent === object);
    },
    clear0() {
      this.referent = null;
    },
  },
});
