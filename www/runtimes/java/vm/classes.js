// A loaded class. Its instances are plain JavaScript objects, and its prototype is their table of methods,
// so that the browser optimises a Java call or field as it does its own.

/** @import { ArrayKind } from "./array-kinds.js" */
/** @import { Machine } from "./machine.js" */
/** @import { Body, Declaration, Field, JavaObject, Method, Value } from "./types.js" */
import { arrayKindOf } from "./array-kinds.js";
import { ACCESS, ClassFile } from "./class-file.js";
import { descriptorOf, isReference, zeroOf } from "./descriptors.js";

/**
 * A class file, or the like of one for an array, a primitive type or a lambda.
 * @typedef {object} Definition
 * @property {string} name
 * @property {number} access
 * @property {string} [parent]
 * @property {string[]} [interfaces]
 * @property {Declaration[]} [fields]
 * @property {(Declaration & { run?: Body })[]} [methods]
 * @property {JavaClass} [element] Of an array.
 * @property {string} [primitive] Its descriptor.
 */

const OBJECT_BYTES = 16;
const FIELD_BYTES = 4;

/** @param {Declaration} member */
export const isStatic = ({ access }) => (access & ACCESS.static) !== 0;

/** @param {Method} method */
const isVirtual = ({ access, name }) => !(access & (ACCESS.static | ACCESS.private)) && name !== "<init>";

/** @param {Method} method */
const isAbstract = ({ access }) => (access & ACCESS.abstract) !== 0;

/**
 * The property that is true on the instances of a class or an interface.
 * @param {string} className
 */
export const badgeOf = (className) => `$is ${className}`;

export class JavaClass {
  /** @type {"loaded" | "initializing" | "ready" | "failed"} */
  state = "loaded";
  /** @type {Record<string, Value>} */
  statics = {};
  /** @type {JavaObject | undefined} Its `java.lang.Class`. */
  mirror;
  /** @type {JavaClass | undefined} The class of arrays of it, once there is one. */
  arrayClass;
  /** @type {(new () => JavaObject) | undefined} Makes an instance that is all zeros, once linked. */
  Instance;
  /** How many of its instances have been given an identity hash in this run. */
  hashes = 0;
  #vm;

  /**
   * @param {Machine} vm
   * @param {Definition} definition
   * @param {boolean} isOwn The program's, and not the library's.
   */
  constructor(vm, definition, isOwn) {
    this.#vm = vm;
    this.isOwn = isOwn;
    this.name = definition.name;
    this.access = definition.access;
    this.isInterface = (definition.access & ACCESS.interface) !== 0;
    this.element = definition.element;
    /** Only a class of arrays has this. */
    this.arrays = /** @type {ArrayKind} */ (definition.element && arrayKindOf(definition.name));
    this.primitive = definition.primitive;
    this.descriptor = definition.primitive ?? descriptorOf(definition.name);
    this.file = definition instanceof ClassFile ? definition : undefined;
    /** @type {JavaClass | undefined} */
    this.parent = definition.parent ? vm.load(definition.parent) : undefined;
    /** @type {JavaClass[]} */
    this.interfaces = (definition.interfaces ?? []).map((name) => vm.load(name));
    /** @type {JavaClass[]} Itself, its parent, and so on. */
    this.lineage = [this, ...(this.parent?.lineage ?? [])];
    /** @type {Set<JavaClass>} The same with all their interfaces. */
    this.supertypes = new Set([
      this,
      ...this.interfaces.flatMap((each) => [...each.supertypes]),
      ...(this.parent?.supertypes ?? []),
    ]);

    /** @type {Field[]} */
    this.fields = (definition.fields ?? []).map((field) => this.#declareField(field));
    /** @type {Field[]} */
    this.instanceFields = [
      ...(this.parent?.instanceFields ?? []),
      ...this.fields.filter((f) => !isStatic(f)),
    ];
    this.references = this.instanceFields.filter((f) => isReference(f.descriptor)).map(({ key }) => key);
    this.instanceBytes = OBJECT_BYTES + FIELD_BYTES * this.instanceFields.length;
    /** @type {Map<string, Method>} */
    this.methods = new Map();
    for (const method of definition.methods ?? []) this.#declareMethod(method);
    this.reset();
  }

  /** @param {Declaration} field */
  #declareField(field) {
    const name = field.name.replace(/^_|\W/g, (sign) => `$${sign.charCodeAt(0)}$`);
    const hidesAnother = this.parent?.instanceFields.some(({ key }) => key === name);
    return { ...field, owner: this, key: hidesAnother ? `${name}$${this.lineage.length}` : name };
  }

  /** @param {Declaration & { run?: Body }} declaration */
  #declareMethod({ access, name, descriptor, attributes, run }) {
    const vm = this.#vm;
    /** @type {Body} */
    function stub(...args) {
      return vm.bodyOf(method).apply(this, args);
    }
    const key = name + descriptor;
    /** @type {Method} */
    const method = {
      access,
      name,
      descriptor,
      attributes,
      owner: this,
      key,
      run: run ?? stub,
      isReady: !!run,
    };
    this.methods.set(key, method);
  }

  /** Puts its static state back to before its first use. */
  reset() {
    this.state = "loaded";
    this.mirror = undefined;
    for (const field of this.fields) if (isStatic(field)) this.statics[field.key] = zeroOf(field.descriptor);
  }

  /** A class is initialised after its parent, and after those of its interfaces that have default methods. */
  initializedFirst() {
    if (this.isInterface || !this.parent) return [];
    const withDefaults = [...this.supertypes].filter(
      ({ isInterface, methods }) =>
        isInterface && [...methods.values()].some((m) => isVirtual(m) && !isAbstract(m)),
    );
    return [this.parent, ...withDefaults.reverse()];
  }

  /** @returns {string} */
  get simpleName() {
    return this.element ? `${this.element.simpleName}[]` : this.name.replace(/.*[/$]\d*/, "");
  }

  /**
   * @param {JavaClass} other
   * @returns {boolean}
   */
  isSubtypeOf(other) {
    return this.element && other.element
      ? this.element.isSubtypeOf(other.element)
      : this.supertypes.has(other);
  }

  /** @param {string} name */
  findField(name) {
    for (const { fields } of this.supertypes)
      for (const field of fields) if (field.name === name) return field;
  }

  /**
   * A class's method wins over an interface's, and an interface's over those of the interfaces that it extends.
   * @param {string} key
   */
  findMethod(key) {
    for (const { methods } of this.lineage) if (methods.has(key)) return methods.get(key);
    /** @type {Method | undefined} */
    let found;
    for (const { methods, supertypes } of this.supertypes) {
      const method = methods.get(key);
      if (method && isVirtual(method) && (!found || supertypes.has(found.owner))) found = method;
    }
    return found;
  }

  /** @returns {new () => JavaObject} */
  link() {
    if (this.Instance) return this.Instance;
    const zeros = this.instanceFields.map(
      ({ key, descriptor }) => `this.${key}=${descriptor === "J" ? "0n" : zeroOf(descriptor)};`,
    );
    const Instance = new Function(
      "heap",
      `return function(){heap.made+=${this.instanceBytes};this.$census=0;${zeros.join("")}}//${this.name}`,
    )(this.#vm.heap);
    Instance.prototype = this.#makePrototype();
    this.Instance = Instance;
    return Instance;
  }

  #makePrototype() {
    const vm = this.#vm;
    const prototype = Object.create(this.parent?.link().prototype ?? null);
    prototype.$class = this;
    /** @param {Method} method */
    const install = (method) => {
      /** @type {Body} */
      function stub(...args) {
        prototype[method.key] = vm.bodyOf(method);
        return method.run.apply(this, args);
      }
      prototype[method.key] = method.isReady ? method.run : stub;
    };
    for (const supertype of this.supertypes) {
      if (this.parent?.supertypes.has(supertype)) continue;
      prototype[badgeOf(supertype.name)] = true;
      for (const method of supertype.methods.values()) {
        if (isVirtual(method) && !isAbstract(method) && this.findMethod(method.key) === method)
          install(method);
      }
    }
    return prototype;
  }
}
