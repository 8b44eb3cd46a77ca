// A Java virtual machine with one thread. It loads classes when they are first named, and translates each
// method to JavaScript when it is first called.

/** @import { Body, ClassFiles, Host, JavaObject, Method, Natives, Value } from "./types.js" */
import { Translation } from "../translate/method.js";
import { ACCESS, ClassFile } from "./class-file.js";
import { badgeOf, isStatic, JavaClass } from "./classes.js";
import { dotted, isReference, PRIMITIVES } from "./descriptors.js";
import { asException, Halt, lack, raise } from "./errors.js";
import { arrayBytes, Heap } from "./heap.js";
import { toJava } from "./strings.js";

/** The program looks at the clock once in this many calls and turns of a loop. */
const FUEL = 4000;

const ARRAY = {
  access: ACCESS.public | ACCESS.final | ACCESS.abstract,
  parent: "java/lang/Object",
  interfaces: ["java/lang/Cloneable", "java/io/Serializable"],
};

export class Machine {
  heap = new Heap();
  /** Counts down to the next tick. */
  fuel = FUEL;
  /** How many of the program's own methods are running. */
  depth = 0;
  /** @type {Host} */
  host = { read: () => new Uint8Array(), unread: () => 0, write() {}, mustStop: () => false };
  /** @type {Map<string, JavaClass>} */
  #classes = new Map();
  /** @type {JavaClass[]} */
  #ownClasses = [];
  /** @type {ClassFiles} */
  #program = new Map();
  #library;
  /** @type {Map<string, Body>} */
  #natives = new Map();
  /** @type {Map<string, JavaObject>} */
  #interned = new Map();
  /** @type {Record<string, Method>} The `valueOf` of each primitive type. */
  #boxers = {};
  /** @type {Record<string, JavaClass>} */
  primitives = {};
  /** @type {new (arrayClass: JavaClass, items: ArrayLike<Value>) => JavaObject} */
  #Array;

  /** @param {ClassFiles} library */
  constructor(library) {
    this.#library = library;
    for (const [primitive, { name }] of Object.entries(PRIMITIVES)) {
      this.primitives[primitive] = new JavaClass(this, { name, access: ARRAY.access, primitive }, false);
    }
    // Arrays of all types have one shape, so that code that takes any of them stays quick.
    this.#Array = /** @type {Value} */ (
      class {
        /**
         * @param {JavaClass} arrayClass
         * @param {ArrayLike<Value>} items
         */
        constructor(arrayClass, items) {
          this.$class = arrayClass;
          this.$items = items;
          this.$census = 0;
        }
      }
    );
    Object.setPrototypeOf(this.#Array.prototype, this.load(ARRAY.parent).link().prototype);
    for (const name of ARRAY.interfaces) this.#Array.prototype[badgeOf(name)] = true;
  }

  /**
   * Gives bodies to native methods, and to others in place of their own.
   * @param {Natives} natives
   */
  provide(natives) {
    for (const [className, bodies] of Object.entries(natives)) {
      for (const [key, body] of Object.entries(bodies)) this.#natives.set(`${className}.${key}`, body);
    }
  }

  /**
   * Takes a program in place of the last.
   * @param {ClassFiles} program
   */
  install(program) {
    for (const { name } of this.#ownClasses.splice(0)) this.#classes.delete(name);
    this.#program = program;
  }

  /** Drops the program's static state. Its translations stay, with all that the browser has optimised. */
  reset() {
    for (const javaClass of this.#ownClasses) javaClass.reset();
    for (const javaClass of this.#classes.values()) javaClass.hashes = 0;
    this.heap.reset();
  }

  /**
   * @param {string} name
   * @returns {JavaClass | undefined}
   */
  find(name) {
    const known = this.#classes.get(name);
    if (known) return known;
    const found = name.startsWith("[") ? this.#defineArray(name) : this.#define(name);
    if (found) this.#classes.set(name, found);
    if (found?.isOwn) this.#ownClasses.push(found);
    return found;
  }

  /** @param {string} name */
  #define(name) {
    const bytes = this.#program.get(name) ?? this.#library.get(name);
    const file = bytes && new ClassFile(bytes);
    if (!file || ![file.parent, ...file.interfaces].every((other) => !other || this.find(other))) return;
    return new JavaClass(this, file, this.#program.has(name));
  }

  /** @param {string} name */
  #defineArray(name) {
    const element = this.findType(name.slice(1));
    return element && new JavaClass(this, { ...ARRAY, name, element }, element.isOwn);
  }

  /** @param {string} descriptor */
  findType(descriptor) {
    if (!isReference(descriptor)) return this.primitives[descriptor];
    return this.find(descriptor.startsWith("L") ? descriptor.slice(1, -1) : descriptor);
  }

  /** @param {string} name */
  load(name) {
    return this.find(name) ?? lack(name);
  }

  /**
   * Runs its static initialisers, unless that has begun.
   * @param {JavaClass} javaClass
   */
  initialize(javaClass) {
    const { state, name, file, fields, statics, methods } = javaClass;
    if (state === "failed") {
      raise(this, "java/lang/NoClassDefFoundError", `Could not initialize class ${dotted(name)}`);
    }
    if (state !== "loaded") return javaClass;
    if (!javaClass.isInterface) javaClass.link();
    javaClass.state = "initializing";
    try {
      for (const earlier of javaClass.initializedFirst()) this.initialize(earlier);
      for (const field of fields.filter(isStatic)) {
        const value = file?.valueAt(field.attributes?.ConstantValue);
        if (value !== undefined) statics[field.key] = typeof value === "string" ? this.intern(value) : value;
      }
      methods.get("<clinit>()V")?.run();
    } catch (thrown) {
      // A class of the library may only have met the end of the stack, and the next board needs it.
      javaClass.state = javaClass.isOwn ? "failed" : "loaded";
      const cause = asException(this, thrown);
      if (cause[badgeOf("java/lang/Error")]) throw cause;
      if (!javaClass.isOwn) lack(name);
      throw this.construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", cause);
    }
    javaClass.state = "ready";
    return javaClass;
  }

  /** @param {Method} method */
  bodyOf(method) {
    if (method.isReady) return method.run;
    const { owner, name, key, attributes } = method;
    const given = this.#natives.get(`${owner.name}.${key}`) ?? this.#natives.get(`${owner.name}.${name}`);
    method.run =
      given ?? new Translation(this, method, attributes?.Code ?? lack(`${owner.name}.${name}`)).toFunction();
    method.isReady = true;
    return method.run;
  }

  /**
   * The program calls this from a method's start or a loop when its fuel is spent.
   * @param {Value[]} locals
   */
  tick(...locals) {
    if (this.host.mustStop()) throw new Halt();
    if (this.heap.isCounting) this.heap.count(locals, this.depth, this.#ownClasses);
    this.fuel = this.heap.isCounting ? 0 : FUEL;
    if (this.heap.held > this.heap.limit) this.runOutOfMemory();
  }

  runOutOfMemory() {
    // The program may catch it, let go, and carry on.
    this.heap.reset();
    raise(this, "java/lang/OutOfMemoryError", "Java heap space");
  }

  // What natives and the host need to use Java's classes.

  /** @param {string} className */
  ready(className) {
    return this.initialize(this.load(className));
  }

  /**
   * An object that no constructor has run on.
   * @param {string} className
   */
  allocate(className) {
    return new (this.ready(className).link())();
  }

  /**
   * @param {string} className
   * @param {string} descriptor The constructor's.
   * @param {Value[]} args
   */
  construct(className, descriptor = "()V", ...args) {
    const object = this.allocate(className);
    this.callOn(object, `<init>${descriptor}`, ...args);
    return object;
  }

  /**
   * Calls a static method.
   * @param {string} className
   * @param {string} key
   * @param {Value[]} args
   * @returns {Value}
   */
  call(className, key, ...args) {
    return (this.ready(className).findMethod(key) ?? lack(`${className}.${key}`)).run(...args);
  }

  /**
   * Calls a method of an object, even a private one.
   * @param {JavaObject} object
   * @param {string} key
   * @param {Value[]} args
   * @returns {Value}
   */
  callOn(object, key, ...args) {
    return (object.$class.findMethod(key) ?? lack(`${object.$class.name}.${key}`)).run.apply(object, args);
  }

  /**
   * @param {JavaClass} arrayClass
   * @param {ArrayLike<Value>} items
   */
  wrap(arrayClass, items, length = items.length) {
    const bytes = arrayBytes(arrayClass, length);
    this.heap.made += bytes;
    // A loop that makes large arrays must not have thousands of turns before the next tick.
    this.fuel -= bytes >> 10;
    return new this.#Array(arrayClass, items);
  }

  /**
   * @param {string} className
   * @param {ArrayLike<Value>} items
   */
  arrayOf(className, items) {
    return this.wrap(this.load(className), items);
  }

  /**
   * @param {Value} value
   * @param {string} type
   * @returns {JavaObject | null}
   */
  box(value, type) {
    if (isReference(type)) return value;
    const { box } = PRIMITIVES[type];
    this.#boxers[type] ??= this.ready(box).findMethod(`valueOf(${type})L${box};`) ?? lack(box);
    return this.#boxers[type].run(value);
  }

  /**
   * @param {string} text
   * @param {JavaObject} [string] One that holds it already.
   */
  intern(text, string) {
    const interned = this.#interned.get(text) ?? string ?? toJava(this, text);
    this.#interned.set(text, interned);
    return interned;
  }

  /**
   * Its `java.lang.Class`.
   * @param {JavaClass} javaClass
   * @returns {JavaObject}
   */
  mirror(javaClass) {
    javaClass.mirror ??= Object.assign(this.allocate("java/lang/Class"), {
      $mirrors: javaClass,
      componentType: javaClass.element ? this.mirror(javaClass.element) : null,
    });
    return javaClass.mirror;
  }
}
