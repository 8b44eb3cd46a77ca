// Making, copying and checking arrays. An array is an object whose `$items` are a JavaScript array.

/** @import { JavaClass } from "./classes.js" */
/** @import { Machine } from "./machine.js" */
/** @import { JavaObject, Value } from "./types.js" */
import { dotted } from "./descriptors.js";
import { raise } from "./errors.js";
import { arrayBytes } from "./heap.js";

/** @type {Record<string, (new (length: number) => ArrayLike<Value>) | undefined>} */
const TYPED_ARRAYS = {
  "[Z": Int8Array,
  "[B": Int8Array,
  "[C": Uint16Array,
  "[S": Int16Array,
  "[I": Int32Array,
  "[J": BigInt64Array,
  "[F": Float32Array,
  "[D": Float64Array,
};

/** A typed array is slow to make, and solutions make small boards of ints and booleans by the million. */
const LONGEST_PLAIN = 4096;
/** Fewer items than this are copied sooner by a loop than by the browser. */
const SHORT_COPY = 48;

const OUT_OF_BOUNDS = "java/lang/ArrayIndexOutOfBoundsException";

/** @param {number} length */
function zeros(length) {
  const items = new Array(length);
  for (let i = 0; i < length; i++) items[i] = 0;
  return items;
}

/**
 * Apart from `zeros`, since the browser learns what each place in the code puts in its arrays.
 * @param {number} length
 */
function nulls(length) {
  const items = new Array(length);
  for (let i = 0; i < length; i++) items[i] = null;
  return items;
}

/**
 * Refuses an array that could not fit, before any of it is made.
 * @param {Machine} vm
 * @param {JavaClass} arrayClass
 * @param {number} length
 * @param {number} count How many such arrays are wanted.
 */
function checkSize(vm, arrayClass, length, count) {
  if (length < 0) raise(vm, "java/lang/NegativeArraySizeException", `${length}`);
  if (count * arrayBytes(arrayClass, length) > vm.heap.limit) vm.runOutOfMemory();
}

/**
 * @param {Machine} vm
 * @param {JavaClass} arrayClass
 * @param {number} length
 */
export function newArray(vm, arrayClass, length) {
  const { name } = arrayClass;
  if (length >>> 0 > LONGEST_PLAIN) checkSize(vm, arrayClass, length, 1);
  else if (name === "[I" || name === "[Z") return vm.wrap(arrayClass, zeros(length));
  const Typed = arrayClass.element?.primitive && TYPED_ARRAYS[name];
  return vm.wrap(arrayClass, Typed ? new Typed(length) : nulls(length));
}

/**
 * @param {Machine} vm
 * @param {JavaClass} arrayClass
 * @param {number[]} lengths
 */
export function newArrays(vm, arrayClass, ...lengths) {
  let [inner, count] = [arrayClass, 1];
  for (const length of lengths) {
    checkSize(vm, inner, length, count);
    [inner, count] = [/** @type {JavaClass} */ (inner.element), count * length];
  }
  return nest(vm, arrayClass, lengths, 0);
}

/** @type {(vm: Machine, arrayClass: JavaClass, lengths: number[], depth: number) => JavaObject} */
function nest(vm, arrayClass, lengths, depth) {
  const array = newArray(vm, arrayClass, lengths[depth]);
  if (depth + 1 === lengths.length) return array;
  const [items, inner] = [array.$items, /** @type {JavaClass} */ (arrayClass.element)];
  for (let i = 0; i < items.length; i++) items[i] = nest(vm, inner, lengths, depth + 1);
  return array;
}

/**
 * @param {Machine} vm
 * @param {number} index
 * @param {ArrayLike<Value>} items
 */
export const outOfBounds = (vm, index, { length }) =>
  raise(vm, OUT_OF_BOUNDS, `Index ${index} out of bounds for length ${length}`);

/**
 * An `Integer[]` may be held as an `Object[]`, and still takes only Integers.
 * @param {Machine} vm
 * @param {JavaObject} array
 * @param {JavaObject | null} value
 */
export function checkStore(vm, array, value) {
  const element = /** @type {JavaClass} */ (array.$class.element);
  if (value === null || value.$class === element || value.$class.isSubtypeOf(element)) return;
  raise(vm, "java/lang/ArrayStoreException", dotted(value.$class.name));
}

/**
 * In HotSpot's words.
 * @type {(vm: Machine, from: JavaObject, start: number, to: JavaObject, place: number, count: number) => never}
 */
function refuseCopy(vm, from, start, to, place, count) {
  /** @type {(what: string, index: number, array: JavaObject) => never} */
  const refuse = (what, index, { $class: { element }, $items: { length } }) => {
    const kind = element?.primitive ? element.name : "object array";
    raise(vm, OUT_OF_BOUNDS, `arraycopy: ${what} index ${index} out of bounds for ${kind}[${length}]`);
  };
  if (start < 0) refuse("source", start, from);
  if (place < 0) refuse("destination", place, to);
  if (count < 0) raise(vm, OUT_OF_BOUNDS, `arraycopy: length ${count} is negative`);
  if (start + count > from.$items.length) refuse("last source", start + count, from);
  return refuse("last destination", place + count, to);
}

/**
 * `System.arraycopy`.
 * @type {(vm: Machine, from: JavaObject, start: number, to: JavaObject, place: number, count: number) => void}
 */
export function copyArray(vm, from, start, to, place, count) {
  const [source, target] = [from.$items, to.$items];
  const isAlike = from.$class === to.$class && source !== undefined;
  if (!isAlike && !(source && target && !from.$class.element?.primitive && !to.$class.element?.primitive)) {
    raise(vm, "java/lang/ArrayStoreException", "arraycopy: type mismatch");
  }
  if ((start | place | count) < 0 || start + count > source.length || place + count > target.length) {
    refuseCopy(vm, from, start, to, place, count);
  }
  if (!isAlike && !from.$class.isSubtypeOf(to.$class)) {
    for (let i = 0; i < count; i++) checkStore(vm, to, source[start + i]);
  }
  if (count > SHORT_COPY && !Array.isArray(source) && !Array.isArray(target)) {
    target.set(source.subarray(start, start + count), place);
  } else if (source === target && start < place) {
    for (let i = count - 1; i >= 0; i--) target[place + i] = source[start + i];
  } else {
    for (let i = 0; i < count; i++) target[place + i] = source[start + i];
  }
}
