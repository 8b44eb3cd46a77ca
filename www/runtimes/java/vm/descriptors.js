// Types as class files spell them: `I` is int, `[J` is long[], `Ljava/lang/String;` is String, and
// `(IJ)V` is a method that takes an int and a long.

/** @type {Record<string, { name: string, box: string, Typed?: { name: string, BYTES_PER_ELEMENT: number } }>} */
export const PRIMITIVES = {
  Z: { name: "boolean", box: "java/lang/Boolean", Typed: Int8Array },
  B: { name: "byte", box: "java/lang/Byte", Typed: Int8Array },
  C: { name: "char", box: "java/lang/Character", Typed: Uint16Array },
  S: { name: "short", box: "java/lang/Short", Typed: Int16Array },
  I: { name: "int", box: "java/lang/Integer", Typed: Int32Array },
  J: { name: "long", box: "java/lang/Long", Typed: BigInt64Array },
  F: { name: "float", box: "java/lang/Float", Typed: Float32Array },
  D: { name: "double", box: "java/lang/Double", Typed: Float64Array },
  V: { name: "void", box: "java/lang/Void" },
};

/** Stands for any reference, where its class does not matter. */
export const OBJECT = "Ljava/lang/Object;";

/** @param {string} type */
export const isReference = (type) => type.length > 1;

/**
 * How many local variables, or places on the operand stack, a value takes.
 * @param {string} type
 */
export const slotsOf = (type) => (type === "V" ? 0 : type === "J" || type === "D" ? 2 : 1);

/** @param {string} type */
export const zeroOf = (type) => (isReference(type) ? null : type === "J" ? 0n : 0);

/** @param {string} descriptor A method's. */
export function signatureOf(descriptor) {
  const types = /** @type {string[]} */ (descriptor.match(/\[*(?:L[^;]*;|[A-Z])/g));
  return { parameters: types.slice(0, -1), result: types[types.length - 1] };
}

/** @param {string} className An array class is named by its descriptor already. */
export const descriptorOf = (className) => (className.startsWith("[") ? className : `L${className};`);

/** @param {string} className */
export const dotted = (className) => className.replaceAll("/", ".");
