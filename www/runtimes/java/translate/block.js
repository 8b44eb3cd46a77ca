// The JavaScript for one run of instructions that is entered only at its start.
//
// Local variables are `l0`, `l1` and so on, and the slots of the operand stack are `s0`, `s1`. But a value
// with no effects waits on the stack as an expression, until it is used or something could change it:
//
//     iload_1  iconst_1  iadd  istore_2     →     l2=(l1+(1)|0);

/** @import { Translation } from "./method.js" */
import { OBJECT, slotsOf } from "../vm/descriptors.js";

/** The second slot of a long or a double. */
const FILLER = "";

export class Block {
  source = "";
  /** It ends in a jump, a return or a throw. */
  isClosed = false;

  /**
   * @param {Translation} translation
   * @param {number} start
   * @param {number} depth Of the operand stack there.
   */
  constructor(translation, start, depth) {
    this.translation = translation;
    this.start = start;
    /** @type {string[]} No expression reads a slot but its own, so writing one spoils no other. */
    this.stack = Array.from({ length: depth }, (_, slot) => `s${slot}`);
  }

  /** @param {string} statement */
  write(statement) {
    this.source += `${statement};`;
  }

  /** @param {string} statement */
  close(statement) {
    this.write(statement);
    this.isClosed = true;
  }

  /**
   * For an expression with no effects, which is worked out when it is used.
   * @param {string} expression
   */
  push(expression, type = OBJECT) {
    this.stack.push(expression);
    if (slotsOf(type) === 2) this.stack.push(FILLER);
  }

  /**
   * For one that must be worked out now.
   * @param {string} expression
   */
  compute(expression, type = OBJECT) {
    if (type === "V") return this.write(expression);
    const slot = `s${this.stack.length}`;
    this.write(`${slot}=${expression}`);
    this.push(slot, type);
  }

  /**
   * For one with no effects that is made of two values.
   * @param {string} expression
   * @param {string} second
   * @param {string} type
   */
  combine(expression, second, type) {
    if (/\bs\d/.test(second)) this.compute(expression, type);
    else this.push(expression, type);
  }

  pop(type = OBJECT) {
    if (slotsOf(type) === 2) this.stack.pop();
    return /** @type {string} */ (this.stack.pop());
  }

  /** Pops a value as a name or a number, which may be written twice. */
  popSimple(type = OBJECT) {
    const slot = this.stack.length - slotsOf(type);
    if (!/^(\w+|\(\d+\))$/.test(this.stack[slot])) this.#settle(slot);
    return this.pop(type);
  }

  /** @param {string[]} types */
  popAll(types) {
    return types
      .toReversed()
      .map((type) => this.pop(type))
      .reverse();
  }

  /** @param {number} slot */
  #settle(slot) {
    const expression = this.stack[slot];
    if (expression === FILLER || expression === `s${slot}`) return;
    this.write(`s${slot}=${expression}`);
    this.stack[slot] = `s${slot}`;
  }

  /** Puts each waiting value in its slot. */
  settle() {
    for (let slot = 0; slot < this.stack.length; slot++) this.#settle(slot);
  }

  /**
   * The statement that jumps. The stack must be settled.
   * @param {number} target
   */
  jump(target, depth = this.stack.length) {
    return this.translation.jump(this.start, target, depth);
  }
}
