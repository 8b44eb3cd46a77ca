// Making, copying and checking arrays. An array is an object whose `$items` are a JavaScript array.

/** @import { JavaClass } from "./classes.js" */
/** @import { Machine } from "./machine.js" */
/** @import { JavaObject, Value } from "./types.js" */
import { dotted } from "./descriptors.js";
import { raise } from "./errors.js";
import { arrayBytes } from "./heap.js";

const OUT_OF_BOUNDS = "java/lang/ArrayIndexOutOfBoundsException";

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
  checkSize(vm, arrayClass, length, 1);
  return vm.wrap(arrayClass, arrayClass.arrays.make(length), length);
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
 * Arrays of two classes may be copied only if both hold objects, and the one takes those of the other.
 * @type {(vm: Machine, from: JavaObject, start: number, to: JavaObject, count: number) => void}
 */
function checkCopy(vm, from, start, to, count) {
  const holdObjects = [from, to].every(({ $class: { element } }) => element && !element.primitive);
  if (!holdObjects) raise(vm, "java/lang/ArrayStoreException", "arraycopy: type mismatch");
  if (from.$class.isSubtypeOf(to.$class)) return;
  for (const item of from.$items.slice(start, start + count)) checkStore(vm, to, item);
}

/**
 * `System.arraycopy`.
 * @type {(vm: Machine, from: JavaObject, start: number, to: JavaObject, place: number, count: number) => void}
 */
export function copyArray(vm, from, start, to, place, count) {
  if (from.$class !== to.$class || !to.$items) checkCopy(vm, from, start, to, count);
  if (!to.$class.arrays.copy(from.$items, start, to.$items, place, count))
    refuseCopy(vm, from, start, to, place, count);
}
