// The instructions on numbers, local variables and the stack, and those that jump.

/** @import { Operations } from "./method.js" */
import { TAG } from "../vm/class-file.js";
import { OBJECT } from "../vm/descriptors.js";
import { raise } from "../vm/errors.js";

/** @type {Record<string, (expression: string) => string>} Wraps or rounds a result as its type does. */
const FIT = {
  I: (value) => `(${value}|0)`,
  J: (value) => `BigInt.asIntN(64,${value})`,
  F: (value) => `Math.fround(${value})`,
  D: (value) => `(${value})`,
  B: (value) => `(${value}<<24>>24)`,
  C: (value) => `(${value}&65535)`,
  S: (value) => `(${value}<<16>>16)`,
};

/** @param {number | bigint} value */
const literal = (value) =>
  typeof value === "bigint" ? `(${value}n)` : Object.is(value, -0) ? "(-0)" : `(${value})`;

/** @param {number} value A cast from floating point stops at the ends of the range, and makes 0 of NaN. */
const toInt = (value) => Math.min(Math.max(value, -(2 ** 31)), 2 ** 31 - 1) | 0;

/** @param {number} value */
const toLong = (value) =>
  value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(value, -(2 ** 63))) || 0);

/** @type {Operations} */
export const VALUE_OPERATIONS = {
  nop() {},
  null: (block) => block.push("null"),
  number: (block, { type, args: [value] }) => block.push(literal(type === "J" ? BigInt(value) : value), type),

  constant(block, { type, constant: value, args: [index] }) {
    const { vm, file } = block.translation;
    if (file.tag(index) === TAG.string) block.push(block.translation.refer(vm.intern(value)));
    else if (file.tag(index) === TAG.class)
      block.compute(`vm.mirror(${block.translation.referToClass(value)})`);
    else block.push(literal(value), type);
  },

  load: (block, { type, args: [index] }) => block.push(`l${index}`, type),

  store(block, { type, args: [index] }) {
    const value = block.pop(type);
    block.settle();
    block.write(`l${index}=${value}`);
    if (type === OBJECT && block.translation.isOwn) block.write(block.translation.showObjects);
  },

  increment(block, { args: [index, step] }) {
    block.settle();
    block.write(`l${index}=l${index}+${literal(step)}|0`);
  },

  shuffle(block, { variant }) {
    const [before, after] = variant.split(">");
    block.settle();
    const first = block.stack.length - before.length;
    const copies = [...before].map((name, i) => `${name}=s${first + i}`);
    const moves = [...after].map((name, i) => (name === before[i] ? "" : `s${first + i}=${name};`));
    if (after) block.write(`{const ${copies};${moves.join("")}}`);
    block.stack.splice(first, before.length, ...[...after].map((_, i) => `s${first + i}`));
  },

  arithmetic(block, { type, variant: sign }) {
    const dividesWholes = "/%".includes(sign) && "IJ".includes(type);
    const right = dividesWholes ? block.popSimple(type) : block.pop(type);
    const left = block.pop(type);
    if (dividesWholes) {
      const fail = block.translation.call(raise, "vm", '"java/lang/ArithmeticException"', '"/ by zero"');
      block.write(`if(${right}==0)${fail}`);
    }
    // The product of two ints may be too large for a double to hold its low bits.
    const result =
      type === "I" && sign === "*" ? `Math.imul(${left},${right})` : FIT[type](`(${left}${sign}${right})`);
    block.combine(result, right, type);
  },

  negate: (block, { type }) => block.push(FIT[type](`-${block.pop(type)}`), type),

  shift(block, { type, variant: sign }) {
    const [value, by] = block.popAll([type, "I"]);
    if (type === "I") return block.combine(FIT.I(value + sign + by), by, type);
    const shifted = sign === ">>>" ? `BigInt.asUintN(64,${value})>>` : value + sign;
    block.combine(FIT.J(`${shifted}BigInt(${by}&63)`), by, type);
  },

  convert(block, { type: from, variant: to }) {
    const value = block.pop(from);
    if (from === "J") block.push(FIT[to](`Number(${to === "I" ? `BigInt.asIntN(32,${value})` : value})`), to);
    else if (to === "I") block.push(block.translation.call(toInt, value), to);
    else if (to !== "J") block.push(FIT[to](value), to);
    else block.push(`${from === "I" ? "BigInt" : block.translation.refer(toLong)}(${value})`, to);
  },

  compare(block, { type, variant: unordered }) {
    const [right, left] = [block.popSimple(type), block.popSimple(type)];
    block.compute(`${left}<${right}?-1:${left}>${right}?1:${left}===${right}?0:${unordered}`, "I");
  },

  ifOne(block, { variant: test, targets: [target] }) {
    const value = block.pop();
    block.settle();
    block.write(`if(${value}${test}){${block.jump(target)}}`);
  },

  ifTwo(block, { variant: test, targets: [target] }) {
    const [right, left] = [block.pop(), block.pop()];
    block.settle();
    block.write(`if(${left}${test}${right}){${block.jump(target)}}`);
  },

  goto(block, { targets: [target] }) {
    block.settle();
    block.close(block.jump(target));
  },

  switch(block, { args: keys, targets: [otherwise, ...targets] }) {
    const value = block.pop();
    block.settle();
    const cases = keys.map((key, i) =>
      targets[i] === otherwise ? "" : `case ${key}:${block.jump(targets[i])}`,
    );
    block.close(`switch(${value}){${cases.join("")}default:${block.jump(otherwise)}}`);
  },

  return: (block, { type }) => block.close(type === "V" ? "return" : `return ${block.pop(type)}`),
};
