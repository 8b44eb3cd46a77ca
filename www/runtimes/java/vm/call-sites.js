// The three things for which javac uses `invokedynamic`: lambdas, joining strings, and a record's methods.
// The library would spin new classes for each, which is far more work than doing them here.

/** @import { Machine } from "./machine.js" */
/** @import { Body, Field, JavaObject, Reference, Value } from "./types.js" */
import { ACCESS } from "./class-file.js";
import { JavaClass } from "./classes.js";
import { descriptorOf, isReference, OBJECT, signatureOf } from "./descriptors.js";
import { lack } from "./errors.js";
import { toJava } from "./strings.js";

/** @typedef {{ name: string, descriptor: string, bootstrap: number }} CallSite */
/** @typedef {(vm: Machine, owner: JavaClass, site: CallSite, args: Value[]) => Body} Linker */

const HANDLE = { static: 6, special: 7, constructor: 8 };
const LAMBDA_HAS = { serializable: 1, markers: 2, bridges: 4 };

/**
 * Source code that boxes, unboxes or widens a value.
 * @type {(value: string, from: string, to: string) => string}
 */
function convert(value, from, to) {
  if (to === "V" || from === to || (isReference(from) && isReference(to))) return value;
  if (isReference(to)) return `vm.box(${value},"${from}")`;
  const number = isReference(from) ? `${value}.value` : value;
  if (to === "J") return `BigInt(${number})`;
  return to === "F" ? `Math.fround(Number(${number}))` : `Number(${number})`;
}

/**
 * The one method of a lambda's class. It calls `target` with what was captured, then with its own arguments.
 * @type {(vm: Machine, target: Reference, captured: string[], descriptor: string) => Body}
 */
function forwardTo(vm, target, captured, descriptor) {
  const method = vm.load(target.owner).findMethod(target.name + target.descriptor) ?? lack(target.owner);
  const [given, wanted] = [signatureOf(descriptor), signatureOf(target.descriptor)];
  if (target.kind === HANDLE.constructor) wanted.result = descriptorOf(target.owner);
  else if (target.kind !== HANDLE.static) wanted.parameters.unshift(descriptorOf(target.owner));
  const names = given.parameters.map((_, i) => `p${i}`);
  const args = [
    ...captured.map((key) => `this.${key}`),
    ...names.map((name, i) => convert(name, given.parameters[i], wanted.parameters[captured.length + i])),
  ];
  let call = `${args[0]}[${JSON.stringify(method.key)}](${args.slice(1)})`;
  if (target.kind === HANDLE.static) call = `method.run(${args})`;
  else if (target.kind === HANDLE.constructor)
    call = `(method.run.call(made=new owner.Instance(),${args}),made)`;
  else if (target.kind === HANDLE.special || method.access & ACCESS.private)
    call = `method.run.call(${args})`;
  const source = `return function (${names}) {
    var made;
    if (owner.state !== "ready") vm.initialize(owner);
    return ${convert(call, wanted.result, given.result)};
  }`;
  return new Function("vm", "owner", "method", source)(vm, method.owner, method);
}

/** @type {Linker} */
function lambda(vm, owner, site, [erased, target, exact, flags, ...rest]) {
  const counted = () => rest.splice(0, rest.shift());
  const markers = flags & LAMBDA_HAS.markers ? counted() : [];
  const bridges = flags & LAMBDA_HAS.bridges ? counted() : [];
  if (flags & LAMBDA_HAS.serializable) markers.push("java/io/Serializable");
  const { parameters, result } = signatureOf(site.descriptor);
  const captured = parameters.map((_, i) => `arg${i}`);
  const run = forwardTo(vm, target, captured, exact);
  const definition = {
    name: `${owner.name}$$Lambda`,
    access: ACCESS.final,
    parent: "java/lang/Object",
    interfaces: [result.slice(1, -1), ...markers],
    fields: parameters.map((descriptor, i) => ({ access: ACCESS.private, name: captured[i], descriptor })),
    methods: [erased, ...bridges].map((descriptor) => ({
      access: ACCESS.public,
      name: site.name,
      descriptor,
      run,
    })),
  };
  const fill = captured.map((key) => `made.${key}=${key};`).join("");
  const make = new Function("Lambda", `return(${captured})=>{const made=new Lambda();${fill}return made}`);
  return make(new JavaClass(vm, definition, owner.isOwn).link());
}

/**
 * A function that writes values of these types between these texts.
 * @type {(vm: Machine, texts: string[], types: string[]) => Body}
 */
function joiner(vm, texts, types) {
  /** @type {(value: string, type: string) => string} */
  const append = (value, type) =>
    `["append(${isReference(type) ? OBJECT : type.replace(/[BS]/, "I")})Ljava/lang/StringBuilder;"](${value})`;
  const appends = texts.map(
    (text, i) =>
      (text ? append(`texts[${i}]`, OBJECT) : "") + (i < types.length ? append(`p${i}`, types[i]) : ""),
  );
  const builder = vm.ready("java/lang/StringBuilder");
  const source = `return (${types.map((_, i) => `p${i}`)}) => {
    const made = new Builder();
    start.run.call(made);
    return made${appends.join("")}["toString()Ljava/lang/String;"]();
  }`;
  const [start, strings] = [builder.findMethod("<init>()V"), texts.map((text) => toJava(vm, text))];
  return new Function("Builder", "start", "texts", source)(builder.link(), start, strings);
}

/** @type {Linker} */
function concatenation(vm, _owner, site, [recipe, ...constants]) {
  const [VALUE, CONSTANT] = ["\x01", "\x02"];
  const texts = `${recipe}`.split(VALUE).map((text) => text.replaceAll(CONSTANT, () => constants.shift()));
  return joiner(vm, texts, signatureOf(site.descriptor).parameters);
}

/** @type {Linker} */
function recordMethod(vm, owner, site) {
  const fields = owner.instanceFields;
  /** @type {(record: JavaObject, field: Field) => JavaObject | null} */
  const boxed = (record, { key, descriptor }) => vm.box(record[key], descriptor);
  if (site.name === "toString") {
    const texts = `${owner.simpleName}[${fields.map(({ name }) => `${name}=\0`).join(", ")}]`.split("\0");
    const types = fields.map(({ descriptor }) => descriptor);
    const join = joiner(vm, texts, types);
    return (record) => join(...fields.map(({ key }) => record[key]));
  }
  if (site.name === "hashCode") {
    return (record) =>
      fields.reduce(
        (hash, field) => (Math.imul(hash, 31) + (boxed(record, field)?.["hashCode()I"]() ?? 0)) | 0,
        0,
      );
  }
  /** @type {(one: JavaObject, other: JavaObject, field: Field) => boolean} */
  const areEqual = (one, other, { key, descriptor }) =>
    Object.is(one[key], other[key]) ||
    (isReference(descriptor) && one[key]?.["equals(Ljava/lang/Object;)Z"](other[key]) === 1);
  return (one, other) =>
    Number(other?.$class === owner && fields.every((field) => areEqual(one, other, field)));
}

/** @type {Record<string, Linker | undefined>} */
const LINKERS = {
  "java/lang/invoke/LambdaMetafactory": lambda,
  "java/lang/invoke/StringConcatFactory": concatenation,
  "java/lang/runtime/ObjectMethods": recordMethod,
};

/**
 * Something to `run`, like a method. It is linked when it is first run.
 * @param {Machine} vm
 * @param {JavaClass} owner
 * @param {CallSite} site
 */
export function callSite(vm, owner, site) {
  const linked = {
    /** @type {Body} */
    run(...values) {
      const { method, args } = owner.file?.bootstrap(site.bootstrap) ?? lack(owner.name);
      linked.run = (LINKERS[method.owner] ?? lack(method.owner))(vm, owner, site, args);
      return linked.run(...values);
    },
  };
  return linked;
}
