// Unsafe and VarHandle, on which the atomic and concurrent classes are built. With one thread, they are
// plain reads and writes.

/** @import { Machine } from "../vm/machine.js" */
/** @import { JavaObject, Natives, Value } from "../vm/types.js" */
import { outOfBounds } from "../vm/arrays.js";
import { lack } from "../vm/errors.js";
import { fromJava } from "../vm/strings.js";
import { no, nothing, yes } from "./common.js";

/**
 * Does what one of a VarHandle's methods is named for.
 * @type {(name: string, holder: Value, key: string | number, values: Value[]) => Value}
 */
function access(name, holder, key, [first, second]) {
  const old = holder[key];
  if (/compareAnd/i.test(name)) {
    if (old === first) holder[key] = second;
    return name.includes("Exchange") ? old : Number(old === first);
  }
  if (/^(set|getAndSet)/.test(name)) holder[key] = first;
  else if (name.startsWith("getAnd")) lack(`java/lang/invoke/VarHandle.${name}`);
  return old;
}

/** @type {(vm: Machine) => Natives} */
export function atomics(vm) {
  /** @type {string[]} A field's offset is the place of its key here, and an element's is its index. */
  const keys = [];
  /** @param {string} key */
  const offsetOf = (key) => BigInt(keys.includes(key) ? keys.indexOf(key) : keys.push(key) - 1);
  /** @type {(mirror: JavaObject, name: JavaObject) => string} */
  const keyOf = (mirror, name) => mirror.$mirrors.findField(fromJava(name)).key;

  /** @type {Natives[string]} */
  const unsafe = {
    arrayBaseOffset0: no,
    arrayIndexScale0: yes,
    objectFieldOffset0: ({ $field }) => offsetOf($field.key),
    objectFieldOffset1: (mirror, name) => offsetOf(keyOf(mirror, name)),
    ensureClassInitialized0: ({ $mirrors }) => void vm.initialize($mirrors),
    shouldBeInitialized0: ({ $mirrors }) => Number($mirrors.state === "loaded"),
    storeFence: nothing,
    loadFence: nothing,
    fullFence: nothing,
  };
  /** @type {(name: string) => (object: JavaObject, offset: bigint, ...values: Value[]) => Value} */
  const byOffset =
    (name) =>
    (object, offset, ...values) => {
      if (!object || object.$class.name === "[B") return lack("raw memory");
      const key = object.$items ? Number(offset) : keys[Number(offset)];
      return access(name, object.$items ?? object, key, values);
    };
  for (const type of ["Int", "Long", "Reference", "Boolean"]) {
    unsafe[`get${type}`] = unsafe[`get${type}Volatile`] = byOffset("get");
    unsafe[`put${type}`] = unsafe[`put${type}Volatile`] = byOffset("set");
    unsafe[`compareAndSet${type}`] = byOffset("compareAndSet");
  }

  /** @param {(name: string, object: JavaObject, ...values: Value[]) => Value} $access */
  const varHandle = ($access) => Object.assign(vm.allocate("java/lang/Object"), { $access });

  return {
    "jdk/internal/misc/Unsafe": unsafe,
    // It would compare eight bytes at a time. This says that all are still to compare.
    "jdk/internal/util/ArraysSupport": {
      vectorizedMismatch: (_a, _aOffset, _b, _bOffset, length) => ~length,
    },
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: yes },
    "java/lang/invoke/VarHandle": { "<clinit>": nothing, acquireFence: nothing, releaseFence: nothing },
    "java/lang/invoke/MethodHandles": {
      "<clinit>": nothing,
      privateLookupIn: (_mirror, lookup) => lookup,
      lookup: () => vm.allocate("java/lang/invoke/MethodHandles$Lookup"),
      arrayElementVarHandle: () =>
        varHandle((name, { $items }, index, ...values) => {
          if (index >>> 0 >= $items.length) outOfBounds(vm, index, $items);
          return access(name, $items, index, values);
        }),
    },
    "java/lang/invoke/MethodHandles$Lookup": {
      "<clinit>": nothing,
      findVarHandle(mirror, field) {
        const key = keyOf(mirror, field);
        return varHandle((name, object, ...values) => access(name, object, key, values));
      },
      ensureInitialized: ({ $mirrors }) => vm.mirror(vm.initialize($mirrors)),
    },
  };
}
