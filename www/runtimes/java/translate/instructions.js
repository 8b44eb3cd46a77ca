// Decodes bytecode. Its two hundred opcodes are a few dozen operations, for one type or another.

/** @import { ClassFile, Code, Reader } from "../vm/class-file.js" */
/** @import { Value } from "../vm/types.js" */
import { OBJECT } from "../vm/descriptors.js";

/**
 * @typedef {object} Form
 * @property {string} operation
 * @property {string} type Of the values that it works on.
 * @property {string} variant Such as the sign of a sum, or the type that is converted to.
 * @property {number[]} args Those that are part of the opcode, as the 2 of `iload_2` is.
 * @property {("u1" | "u2" | "s1" | "s2" | "s4")[]} operands Those that follow it.
 * @property {boolean} [hasConstant] The first of them is the index of a constant.
 */

/** @typedef {Omit<Form, "operands"> & { at: number, line: number, constant: Value, targets: number[] }} Instruction */

/** @type {(operation: string, details?: Partial<Form>) => Form} */
const form = (operation, details) => ({
  operation,
  type: "I",
  variant: "",
  args: [],
  operands: [],
  ...details,
});

const NUMBERS = ["I", "J", "F", "D"];
const VALUES = [...NUMBERS, OBJECT];
const ELEMENTS = [...VALUES, "B", "C", "S"];
const TESTS = ["===", "!==", "<", ">=", ">", "<="];

/** @type {(type: string, values: number[]) => Form[]} */
const numbers = (type, values) => values.map((value) => form("number", { type, args: [value] }));

/** @type {(operation: string) => Form[]} */
const onLocals = (operation) => [
  ...VALUES.map((type) => form(operation, { type, operands: ["u1"] })),
  ...VALUES.flatMap((type) => [0, 1, 2, 3].map((index) => form(operation, { type, args: [index] }))),
];

/** @type {(operation: string, signs: string[], types: string[]) => Form[]} */
const withSigns = (operation, signs, types) =>
  signs.flatMap((variant) => types.map((type) => form(operation, { type, variant })));

/** @type {(operation: string, tests: string[]) => Form[]} */
const branches = (operation, tests) => tests.map((variant) => form(operation, { variant, operands: ["s2"] }));

/** @type {typeof form} */
const onConstant = (operation, details) =>
  form(operation, { operands: ["u2"], hasConstant: true, ...details });

/** In the order of their opcodes. */
const FORMS = [
  form("nop"),
  form("null"),
  ...numbers("I", [-1, 0, 1, 2, 3, 4, 5]),
  ...numbers("J", [0, 1]),
  ...numbers("F", [0, 1, 2]),
  ...numbers("D", [0, 1]),
  form("number", { operands: ["s1"] }),
  form("number", { operands: ["s2"] }),
  onConstant("constant", { operands: ["u1"] }),
  onConstant("constant"),
  onConstant("constant", { type: "D" }),
  ...onLocals("load"),
  ...ELEMENTS.map((type) => form("loadElement", { type })),
  ...onLocals("store"),
  ...ELEMENTS.map((type) => form("storeElement", { type })),
  // The pops, the dups and swap: the top slots of the stack, before and after.
  ...["a>", "ab>", "a>aa", "ab>bab", "abc>cabc", "ab>abab", "abc>bcabc", "abcd>cdabcd", "ab>ba"].map(
    (variant) => form("shuffle", { variant }),
  ),
  ...withSigns("arithmetic", ["+", "-", "*", "/", "%"], NUMBERS),
  ...NUMBERS.map((type) => form("negate", { type })),
  ...withSigns("shift", ["<<", ">>", ">>>"], ["I", "J"]),
  ...withSigns("arithmetic", ["&", "|", "^"], ["I", "J"]),
  form("increment", { operands: ["u1", "s1"] }),
  ..."IJ IF ID JI JF JD FI FJ FD DI DJ DF IB IC IS"
    .split(" ")
    .map(([type, variant]) => form("convert", { type, variant })),
  // The variant is the result when one side is NaN.
  form("compare", { type: "J", variant: "1" }),
  ...["F", "D"].flatMap((type) => withSigns("compare", ["-1", "1"], [type])),
  ...branches(
    "ifOne",
    TESTS.map((test) => `${test}0`),
  ),
  ...branches("ifTwo", [...TESTS, "===", "!=="]),
  form("goto", { operands: ["s2"] }),
  form("jsr"),
  form("ret"),
  form("switch", { variant: "table" }),
  form("switch", { variant: "lookup" }),
  ...[...VALUES, "V"].map((type) => form("return", { type })),
  ...["static", "instance"].flatMap((variant) => [
    onConstant("getField", { variant }),
    onConstant("putField", { variant }),
  ]),
  ...["virtual", "special", "static"].map((variant) => onConstant("invoke", { variant })),
  onConstant("invoke", { variant: "virtual", operands: ["u2", "u2"] }),
  onConstant("invokeDynamic", { operands: ["u2", "u2"] }),
  onConstant("new"),
  form("newPrimitiveArray", { operands: ["u1"] }),
  onConstant("newArray"),
  form("length"),
  form("throw"),
  onConstant("cast"),
  onConstant("instanceOf"),
  form("monitor"),
  form("monitor"),
  form("wide"),
  onConstant("newArrays", { operands: ["u2", "u1"] }),
  ...branches("ifOne", ["===null", "!==null"]),
  form("goto", { operands: ["s4"] }),
];

const JUMPS = new Set(["ifOne", "ifTwo", "goto"]);

/**
 * A switch's keys, and how far it jumps: by default, and then for each key.
 * @param {Reader} reader
 * @param {string} variant
 */
function readSwitch(reader, variant) {
  const [keys, offsets] = [/** @type {number[]} */ ([]), [reader.s4()]];
  const first = variant === "table" ? reader.s4() : 0;
  const count = variant === "table" ? reader.s4() - first + 1 : reader.s4();
  for (let i = 0; i < count; i++) {
    keys.push(variant === "table" ? first + i : reader.s4());
    offsets.push(reader.s4());
  }
  return { keys, offsets };
}

/**
 * @param {Code} code
 * @param {ClassFile} file
 * @returns {Instruction[]}
 */
export function decode({ bytecode: reader, size, lines }, file) {
  const start = reader.at;
  const instructions = [];
  for (let at = 0, line = 0; at < size; at = reader.at - start) {
    const first = FORMS[reader.u1()];
    const isWide = first.operation === "wide";
    const {
      operation,
      type,
      variant,
      args: implied,
      operands,
      hasConstant,
    } = isWide ? FORMS[reader.u1()] : first;
    let args = implied;
    if (isWide) args = operands.map((operand) => (operand === "u1" ? reader.u2() : reader.s2()));
    else if (operands.length > 0) args = operands.map((operand) => reader[operand]());
    let offsets = JUMPS.has(operation) ? args : [];
    if (operation === "switch") {
      // Its table starts at a multiple of four.
      reader.skip(3 - (at % 4));
      ({ keys: args, offsets } = readSwitch(reader, variant));
    }
    line = lines.get(at) ?? line;
    const constant = hasConstant && file.constant(args[0]);
    const targets = offsets.map((offset) => at + offset);
    instructions.push({ operation, type, variant, args, constant, at, line, targets });
  }
  return instructions;
}
