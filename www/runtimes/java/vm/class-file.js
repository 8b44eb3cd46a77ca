// Reads a class file (The Java Virtual Machine Specification, chapter 4). All of them come from javac, so
// nothing is verified. Constants and code are read only when they are needed.

/** @import { Declaration, Reference, Value } from "./types.js" */

export const ACCESS = {
  public: 0x1,
  private: 0x2,
  static: 0x8,
  final: 0x10,
  interface: 0x200,
  abstract: 0x400,
};

export const TAG = {
  utf8: 1,
  int: 3,
  float: 4,
  long: 5,
  double: 6,
  class: 7,
  string: 8,
  field: 9,
  method: 10,
  interfaceMethod: 11,
  nameAndType: 12,
  methodHandle: 15,
  callSite: 18,
};

/** The bytes that follow each tag. */
const CONSTANT_BYTES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4];
const MAGIC_AND_VERSION = 8;

/** A place in a class file, which moves on as it is read. `u2` is two bytes unsigned, and `s2` signed. */
export class Reader {
  /**
   * @param {DataView} view
   * @param {number} at
   */
  constructor(view, at) {
    this.view = view;
    this.at = at;
  }

  /**
   * Returns the place that it leaves.
   * @param {number} bytes
   */
  skip(bytes) {
    this.at += bytes;
    return this.at - bytes;
  }

  u1() {
    return this.view.getUint8(this.skip(1));
  }
  u2() {
    return this.view.getUint16(this.skip(2));
  }
  s1() {
    return this.view.getInt8(this.skip(1));
  }
  s2() {
    return this.view.getInt16(this.skip(2));
  }
  s4() {
    return this.view.getInt32(this.skip(4));
  }

  /**
   * A count, and then as many items.
   * @template T
   * @param {() => T} readItem
   */
  list(readItem) {
    const items = [];
    for (let left = this.u2(); left > 0; left--) items.push(readItem());
    return items;
  }

  /** Not quite UTF-8: each half of a surrogate pair is written by itself, and zero takes two bytes. */
  text() {
    const end = this.u2() + this.at;
    const units = [];
    while (this.at < end) {
      const first = this.u1();
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 0x1f) << 6) | (this.u1() & 0x3f));
      else units.push(((first & 0xf) << 12) | ((this.u1() & 0x3f) << 6) | (this.u1() & 0x3f));
    }
    return String.fromCharCode(...units);
  }
}

export class ClassFile {
  #view;
  /** Where each constant starts. They count from 1. */
  #offsets = [0];
  /** @type {Value[]} */
  #constants;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const reader = this.#reader(MAGIC_AND_VERSION);
    this.#constants = new Array(reader.u2());
    while (this.#offsets.length < this.#constants.length) {
      this.#offsets.push(reader.at);
      const tag = reader.u1();
      reader.skip(tag === TAG.utf8 ? reader.u2() : CONSTANT_BYTES[tag]);
      if (tag === TAG.long || tag === TAG.double) this.#offsets.push(0);
    }
    /** @type {() => string} */
    const name = () => this.constant(reader.u2());
    /** @type {() => Declaration} */
    const member = () => ({
      access: reader.u2(),
      name: name(),
      descriptor: name(),
      attributes: this.#attributes(reader),
    });
    this.access = reader.u2();
    this.name = name();
    /** @type {string | undefined} */
    this.parent = name();
    this.interfaces = reader.list(name);
    this.fields = reader.list(member);
    this.methods = reader.list(member);
    this.attributes = this.#attributes(reader);
  }

  /** @param {number} at */
  #reader(at) {
    return new Reader(this.#view, at);
  }

  /** @param {Reader} reader */
  #attributes(reader) {
    /** @type {Record<string, number>} */
    const starts = {};
    for (let left = reader.u2(); left > 0; left--)
      starts[this.constant(reader.u2())] = reader.skip(reader.s4());
    return starts;
  }

  /** @param {number} index */
  tag(index) {
    return this.#view.getUint8(this.#offsets[index]);
  }

  /**
   * A class, a string and a method type are all given as text. Index 0 stands for none.
   * @param {number} index
   * @returns {Value}
   */
  constant(index) {
    if (index > 0) this.#constants[index] ??= this.#readConstant(this.#reader(this.#offsets[index]));
    return this.#constants[index];
  }

  /** @param {Reader} reader */
  #readConstant(reader) {
    const next = () => this.constant(reader.u2());
    switch (reader.u1()) {
      case TAG.utf8:
        return reader.text();
      case TAG.int:
        return reader.s4();
      case TAG.float:
        return this.#view.getFloat32(reader.at);
      case TAG.long:
        return this.#view.getBigInt64(reader.at);
      case TAG.double:
        return this.#view.getFloat64(reader.at);
      case TAG.field:
      case TAG.method:
      case TAG.interfaceMethod:
        return { owner: next(), ...next() };
      case TAG.nameAndType:
        return { name: next(), descriptor: next() };
      case TAG.methodHandle:
        return { kind: reader.u1(), ...next() };
      case TAG.callSite:
        return { bootstrap: reader.u2(), ...next() };
      default:
        return next();
    }
  }

  /**
   * The constant that an attribute names, such as a field's `ConstantValue` or a class's `SourceFile`.
   * @param {number | undefined} attribute
   */
  valueAt(attribute) {
    return attribute && this.constant(this.#reader(attribute).u2());
  }

  /** @param {number} attribute A method's `Code`. */
  code(attribute) {
    const reader = this.#reader(attribute);
    const [stack, locals, size] = [reader.u2(), reader.u2(), reader.s4()];
    const bytecode = this.#reader(reader.skip(size));
    const handlers = reader.list(() => ({
      from: reader.u2(),
      to: reader.u2(),
      target: reader.u2(),
      /** @type {string | undefined} A `finally` has none. */
      className: this.constant(reader.u2()),
    }));
    const { LineNumberTable } = this.#attributes(reader);
    const table = this.#reader(LineNumberTable);
    /** @type {Map<number, number>} By the place in the bytecode where each starts. */
    const lines = new Map(LineNumberTable ? table.list(() => [table.u2(), table.u2()]) : []);
    return { stack, locals, size, bytecode, handlers, lines };
  }

  /**
   * The method that links a call site, and the constants that it is given.
   * @param {number} index
   * @returns {{ method: Reference, args: Value[] }}
   */
  bootstrap(index) {
    const reader = this.#reader(this.attributes.BootstrapMethods);
    const all = reader.list(() => ({ method: reader.u2(), args: reader.list(() => reader.u2()) }));
    return {
      method: this.constant(all[index].method),
      args: all[index].args.map((arg) => this.constant(arg)),
    };
  }
}

/** @typedef {ReturnType<ClassFile["code"]>} Code */
