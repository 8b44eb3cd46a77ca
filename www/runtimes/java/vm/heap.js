// How much memory a program holds. A worker that fills its heap gets no error, for its process dies, and it
// cannot ask the browser how full it is. So whenever a program has made enough, what it can still reach is
// counted: a census.
//
// The roots are its static fields and its local variables, which a method shows only at a tick. So a census
// stays open for many ticks, in which the loop that fills a queue comes round as well as those that it calls.
// The calls under an endless recursion never come round, so deep calls keep their variables on show.

/** @import { JavaClass } from "./classes.js" */
/** @import { Value } from "./types.js" */

/** Few solutions call deeper than this, so few pay for showing their variables. */
export const SHALLOW = 24;

const BETWEEN_CENSUSES = 32 * 2 ** 20;
/** A census closes after this many ticks, or sooner if this many bytes are made meanwhile. */
const CENSUS_TICKS = 5000;
const CENSUS_BYTES = 8 * 2 ** 20;

const ARRAY_BYTES = 64;

/**
 * Roughly, as for objects.
 * @param {JavaClass} arrayClass
 * @param {number} length
 */
export const arrayBytes = ({ arrays }, length) => ARRAY_BYTES + length * arrays.itemBytes;

export class Heap {
  /** The most bytes that a program may hold. */
  limit = Infinity;
  /** Bytes made since the last census opened. Whatever makes an object adds to it. */
  made = 0;
  /** The most that a census has found. */
  held = 0;
  /** How much more that is than the first one found, which takes in the arrays that a program starts with. */
  growth = 0;
  /** @type {Value[][]} The local variables of each deep call, by its depth. */
  frames = [];
  #due = BETWEEN_CENSUSES;
  /** @type {number | undefined} */
  #first;
  /** An object that is counted takes the number of the census. */
  #census = 0;
  #ticksLeft = 0;
  #found = 0;

  reset() {
    this.made = this.held = this.growth = this.#ticksLeft = 0;
    this.#due = BETWEEN_CENSUSES;
    this.#first = undefined;
    this.frames = [];
  }

  get isCounting() {
    return this.#ticksLeft > 0 || this.made > this.#due;
  }

  /**
   * One tick of a census.
   * @param {Value[]} locals
   * @param {number} depth Of the call that they are in.
   * @param {JavaClass[]} classes
   */
  count(locals, depth, classes) {
    if (this.#ticksLeft === 0) {
      this.#census++;
      this.#ticksLeft = CENSUS_TICKS;
      this.#found = this.made = 0;
      this.#walk(classes.flatMap(({ statics }) => Object.values(statics)));
      this.#walk(this.frames.slice(0, depth).flat());
    }
    this.#walk(locals);
    if (--this.#ticksLeft > 0 && this.made < CENSUS_BYTES) return;
    this.#ticksLeft = 0;
    // What was made meanwhile may have been counted, and then dropped.
    const held = Math.max(this.#found - this.made, 0);
    this.#first ??= held;
    this.held = Math.max(this.held, held);
    this.growth = this.held - this.#first;
    this.#due = Math.max(BETWEEN_CENSUSES, held / 2);
  }

  /** @param {Value[]} roots */
  #walk(roots) {
    /** @type {Value[]} */
    const waiting = [];
    /** @param {Value} value */
    const reach = (value) => {
      if (typeof value !== "object" || value === null || value.$census === this.#census) return;
      value.$census = this.#census;
      waiting.push(value);
    };
    roots.forEach(reach);
    for (let object = waiting.pop(); object; object = waiting.pop()) {
      const { $class, $items } = object;
      this.#found += $items ? arrayBytes($class, $items.length) : $class.instanceBytes;
      if (!$items) for (const key of $class.references) reach(object[key]);
      else if (!$class.element.primitive) for (const item of $items) reach(item);
    }
  }
}
