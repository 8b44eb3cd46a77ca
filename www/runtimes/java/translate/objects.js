// The instructions on objects: arrays, fields, calls, casts and throws. A class that the library lacks is
// no error until the code that needs it runs.

/** @import { JavaClass } from "../vm/classes.js" */
/** @import { Machine } from "../vm/machine.js" */
/** @import { JavaObject, Reference } from "../vm/types.js" */
/** @import { Block } from "./block.js" */
/** @import { Operations } from "./method.js" */
import { checkStore, newArray, newArrays, outOfBounds } from "../vm/arrays.js";
import { callSite } from "../vm/call-sites.js";
import { ACCESS } from "../vm/class-file.js";
import { descriptorOf, dotted, OBJECT, signatureOf } from "../vm/descriptors.js";
import { raise, startTrace } from "../vm/errors.js";

/** By the code that `newarray` has for each. */
const ARRAY_TYPES = "....ZCFDBSIJ";

/** @type {(vm: Machine, object: JavaObject, className: string) => never} */
const refuseCast = (vm, { $class }, className) =>
  raise(
    vm,
    "java/lang/ClassCastException",
    dotted(`class ${$class.name} cannot be cast to class ${className}`),
  );

/** @param {string} object Reading anything of null makes the browser throw. */
const checkNull = (object) => `${object}.$class`;

/**
 * Pops an array and an index, and checks them. The items are then in `t`.
 * @param {Block} block
 */
function popElement(block) {
  const [index, array] = [block.popSimple(), block.popSimple()];
  block.write(
    `t=${array}.$items;if(${index}>>>0>=t.length)${block.translation.call(outOfBounds, "vm", index, "t")}`,
  );
  return { array, element: `t[${index}]` };
}

/**
 * Initialises a class, unless it is sure to be initialised whenever this code runs.
 * @param {Block} block
 * @param {JavaClass} javaClass
 */
function initialize(block, javaClass) {
  const { owner } = block.translation.method;
  if (javaClass.state === "ready" && !javaClass.isOwn) return;
  if (owner.lineage.includes(javaClass) && !owner.isInterface) return;
  const name = block.translation.refer(javaClass);
  block.write(`if(${name}.state!=="ready")vm.initialize(${name})`);
}

/**
 * Where a field is kept. Pops its object, if it has one.
 * @param {Block} block
 * @param {Reference} reference
 * @param {string} kind
 */
function placeOf(block, { owner, name }, kind) {
  const { translation } = block;
  const object = kind === "static" ? undefined : block.pop();
  const field = translation.vm.find(owner)?.findField(name);
  if (!field) return `${translation.lack(owner)}.field`;
  if (!object) initialize(block, field.owner);
  return `${object ?? translation.refer(field.owner.statics)}.${field.key}`;
}

/** @type {(block: Block, className: string) => void} */
const makeArray = (block, className) =>
  block.compute(
    block.translation.call(newArray, "vm", block.translation.referToClass(className), block.pop()),
  );

/** @type {Operations} */
export const OBJECT_OPERATIONS = {
  newPrimitiveArray: (block, { args: [code] }) => makeArray(block, `[${ARRAY_TYPES[code]}`),
  newArray: (block, { constant }) => makeArray(block, `[${descriptorOf(constant)}`),

  newArrays(block, { constant: className, args: [, dimensions] }) {
    const { translation } = block;
    const lengths = block.popAll(Array(dimensions).fill("I"));
    block.compute(translation.call(newArrays, "vm", translation.referToClass(className), ...lengths));
  },

  length: (block) => block.compute(`${block.pop()}.$items.length`, "I"),
  loadElement: (block, { type }) => block.compute(popElement(block).element, type),

  storeElement(block, { type }) {
    const value = block.popSimple(type);
    const { array, element } = popElement(block);
    if (type === OBJECT && block.translation.isOwn)
      block.write(block.translation.call(checkStore, "vm", array, value));
    block.write(`${element}=${value}`);
  },

  new(block, { constant: className }) {
    const { translation } = block;
    const javaClass = translation.vm.find(className);
    if (javaClass) initialize(block, javaClass);
    block.compute(javaClass ? `new ${translation.refer(javaClass.link())}()` : translation.lack(className));
  },

  getField(block, { variant, constant: reference }) {
    block.compute(placeOf(block, reference, variant), reference.descriptor);
  },

  putField(block, { variant, constant: reference }) {
    const value = block.pop(reference.descriptor);
    block.write(`${placeOf(block, reference, variant)}=${value}`);
  },

  invoke(block, { variant, constant }) {
    const { translation } = block;
    /** @type {Reference} */
    const { owner, name, descriptor } = constant;
    const { parameters, result } = signatureOf(descriptor);
    const args = block.popAll(parameters);
    const object = variant === "static" ? undefined : block.popSimple();
    const method = translation.vm.find(owner)?.findMethod(name + descriptor);
    if (!method) {
      // The methods of a VarHandle take any arguments, so none has this descriptor.
      const isAccess = owner === "java/lang/invoke/VarHandle";
      block.compute(isAccess ? `${object}.$access("${name}",${args})` : translation.lack(owner), result);
    } else if (!object) {
      initialize(block, method.owner);
      block.compute(`${translation.refer(method)}.run(${args})`, result);
    } else if (variant === "virtual" && !(method.access & ACCESS.private)) {
      block.compute(`${object}[${JSON.stringify(method.key)}](${args})`, result);
    } else {
      if (variant === "virtual") block.write(checkNull(object));
      block.compute(`${translation.refer(method)}.run.call(${object},${args})`, result);
    }
  },

  invokeDynamic(block, { constant: site }) {
    const { translation } = block;
    const { parameters, result } = signatureOf(site.descriptor);
    const linked = translation.refer(callSite(translation.vm, translation.method.owner, site));
    block.compute(`${linked}.run(${block.popAll(parameters)})`, result);
  },

  cast(block, { constant: className }) {
    const { translation } = block;
    const object = block.popSimple();
    const fail = translation.call(refuseCast, "vm", object, JSON.stringify(className));
    block.write(`if(${object}!==null&&!(${translation.isA(object, className)}))${fail}`);
    block.push(object);
  },

  instanceOf(block, { constant: className }) {
    const object = block.popSimple();
    block.compute(`${object}!==null&&${block.translation.isA(object, className)}?1:0`, "I");
  },

  throw(block, { line }) {
    const { translation } = block;
    const thrown = block.popSimple();
    block.write(checkNull(thrown));
    if (translation.isOwn) return block.close(`throw ${thrown}`);
    block.close(`throw ${translation.call(startTrace, thrown, translation.refer(translation.method), line)}`);
  },

  // With one thread, every lock is free.
  monitor: (block) => block.write(checkNull(block.pop())),
};
