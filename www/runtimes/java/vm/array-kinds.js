// How the items of each class of arrays are held. Each class gets code of its own, since the browser
// optimises a function for the kinds of array that it has seen, and gives up after a few.

/** @import { Value } from "./types.js" */
import { PRIMITIVES } from "./descriptors.js";

/**
 * @typedef {object} ArrayKind
 * @property {number} itemBytes
 * @property {(length: number) => ArrayLike<Value>} make
 * @property {(source: Value, start: number, target: Value, place: number, count: number) => boolean} copy
 *   False, with nothing copied, if either range is out of bounds.
 */

const REFERENCE_BYTES = 4;
/** A typed array is slow to make, and solutions make small boards of ints and booleans by the million. */
const LONGEST_PLAIN = 4096;
/** This many items are copied sooner by a loop than by the browser. */
const SHORT_COPY = 48;

/** @param {0 | null} zero */
const makePlain = (zero) => `
  const items = new Array(length);
  for (let i = 0; i < length; i++) items[i] = ${zero};
  return items;`;

const COPY = `
  if ((start | place | count) < 0 || start + count > source.length || place + count > target.length) return false;
  if (count > ${SHORT_COPY} && source.subarray && target.set) target.set(source.subarray(start, start + count), place);
  else if (source === target && start < place) for (let i = count; i--; ) target[place + i] = source[start + i];
  else for (let i = 0; i < count; i++) target[place + i] = source[start + i];
  return true;`;

/**
 * @param {string} className
 * @returns {ArrayKind}
 */
export function arrayKindOf(className) {
  const Typed = PRIMITIVES[className.slice(1)]?.Typed;
  let make = Typed ? `return new ${Typed.name}(length);` : makePlain(null);
  if (className === "[I" || className === "[Z")
    make = `if (length > ${LONGEST_PLAIN}) ${make} ${makePlain(0)}`;
  // The comment keeps the browser from taking two classes' code for one.
  return new Function(`return {
    itemBytes: ${Typed?.BYTES_PER_ELEMENT ?? REFERENCE_BYTES},
    make(length) {${make}},
    copy(source, start, target, place, count) {${COPY}},
  } // ${className}`)();
}
