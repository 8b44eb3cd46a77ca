// A worker that fills its heap gets no error: its process dies. So the usual way there, a list that keeps
// growing, is stopped first.

import { MOST_MEMORY } from "../limits.js";

/**
 * Roughly, in bytes, taking the first item of a list for all.
 * @param {unknown} value
 * @returns {number}
 */
function weigh(value, depth = 3) {
  if (typeof value === "string") return 16 + value.length;
  if (typeof value !== "object" || value === null || depth === 0) return 8;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return 64 + value.byteLength;
  if (Array.isArray(value)) return 64 + value.length * weigh(value[0], depth - 1);
  return Object.values(value).reduce((sum, field) => sum + weigh(field, depth - 1), 32);
}

export function limitMemory() {
  const { push } = Array.prototype;
  Object.defineProperty(Array.prototype, "push", {
    value(/** @type {unknown[]} */ ...items) {
      const { length } = this;
      const hasDoubled = length >= 8 && (length & (length - 1)) === 0;
      if (hasDoubled && length * weigh(items[0]) >= MOST_MEMORY / 2) throw new RangeError("out of memory");
      return push.apply(this, items);
    },
  });
}
