// Translates one method's bytecode to one JavaScript function.
//
// The program's own methods do more than the library's. They keep their `line`, for the trace of whatever is
// thrown. They tick, on entry and in each loop, so that they can be stopped. And deep in a recursion they show
// the heap what they hold.

/** @import { ClassFile } from "../vm/class-file.js" */
/** @import { Machine } from "../vm/machine.js" */
/** @import { Body, Method, Value } from "../vm/types.js" */
/** @import { Jump } from "./flow.js" */
/** @import { Instruction } from "./instructions.js" */
import { badgeOf, isStatic } from "../vm/classes.js";
import { isReference, OBJECT, signatureOf, slotsOf } from "../vm/descriptors.js";
import { asException, lack, trace } from "../vm/errors.js";
import { SHALLOW } from "../vm/heap.js";
import { Block } from "./block.js";
import { joinBlocks, jumpTo } from "./flow.js";
import { decode } from "./instructions.js";
import { OBJECT_OPERATIONS } from "./objects.js";
import { VALUE_OPERATIONS } from "./values.js";

/** @typedef {Record<string, (block: Block, instruction: Instruction) => void>} Operations */

const OPERATIONS = { ...VALUE_OPERATIONS, ...OBJECT_OPERATIONS };

/** @type {(prefix: string, count: number) => string[]} */
const numbered = (prefix, count) => Array.from({ length: count }, (_, i) => prefix + i);

export class Translation {
  /** @type {Map<unknown, string>} What the function refers to, and by which name. */
  #constants = new Map();
  /** @type {Jump[]} */
  #jumps = [];
  /** @type {Map<number, number>} The depth of the stack at each block that can be reached. */
  #reached = new Map([[0, 0]]);
  /** @type {Map<number, Instruction[]>} */
  #blocks = new Map();
  /** @type {Map<string, string>} The type of each, by the local variable that takes it. */
  #parameters = new Map();
  #code;
  #tick = "";
  /** The statement that follows each change of a local variable that holds an object. */
  showObjects = "";

  /**
   * @param {Machine} vm
   * @param {Method} method
   * @param {number} attribute Its `Code`.
   */
  constructor(vm, method, attribute) {
    this.vm = vm;
    this.method = method;
    this.isOwn = method.owner.isOwn;
    this.file = /** @type {ClassFile} */ (method.owner.file);
    this.#code = this.file.code(attribute);
    let slot = isStatic(method) ? 0 : 1;
    for (const type of signatureOf(method.descriptor).parameters) {
      this.#parameters.set(`l${slot}`, type);
      slot += slotsOf(type);
    }
    const instructions = decode(this.#code, this.file);
    this.#split(instructions);
    if (!this.isOwn) return;
    const objects = this.#localObjects(instructions);
    this.#tick = `if(--vm.fuel<0)vm.tick(${objects});`;
    this.showObjects = `if(depth>${SHALLOW})vm.heap.frames[depth]=[${objects}]`;
  }

  /** @param {Instruction[]} instructions */
  #split(instructions) {
    const { handlers } = this.#code;
    const starts = new Set([0, ...handlers.flatMap(({ from, to, target }) => [from, to, target])]);
    for (const { targets } of instructions) for (const target of targets) starts.add(target);
    /** @type {Instruction[]} */
    let block = [];
    for (const instruction of instructions) {
      if (starts.has(instruction.at)) {
        block = [];
        this.#blocks.set(instruction.at, block);
      }
      block.push(instruction);
    }
  }

  /**
   * The local variables that may hold an object.
   * @param {Instruction[]} instructions
   */
  #localObjects(instructions) {
    const stores = instructions.filter(({ operation, type }) => operation === "store" && type === OBJECT);
    const given = [...this.#parameters].filter(([, type]) => isReference(type)).map(([name]) => name);
    const self = isStatic(this.method) ? [] : ["l0"];
    return [...new Set([...self, ...given, ...stores.map(({ args }) => `l${args[0]}`)])];
  }

  /** @param {unknown} value */
  refer(value) {
    const name = this.#constants.get(value) ?? `k${this.#constants.size}`;
    this.#constants.set(value, name);
    return name;
  }

  /** @param {string} className */
  referToClass(className) {
    const javaClass = this.vm.find(className);
    return javaClass ? this.refer(javaClass) : this.lack(className.replace(/^\[+L|;$/g, ""));
  }

  /**
   * @param {(...args: Value[]) => unknown} helper
   * @param {(string | number | boolean)[]} args
   */
  call(helper, ...args) {
    return `${this.refer(helper)}(${args})`;
  }

  /** @param {string} className */
  lack(className) {
    return this.call(lack, JSON.stringify(className));
  }

  /**
   * @param {string} object Not null.
   * @param {string} className
   */
  isA(object, className) {
    if (className.startsWith("[")) return `${object}.$class.isSubtypeOf(${this.referToClass(className)})`;
    return `${object}[${JSON.stringify(badgeOf(className))}]===true`;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} depth
   */
  jump(from, to, depth) {
    this.#jumps.push({ from, to });
    this.#reached.set(to, depth);
    return (to <= from ? this.#tick : "") + jumpTo(to);
  }

  /**
   * @param {number} start
   * @param {number} depth
   * @param {number | undefined} next The start of the block that follows it.
   */
  #translateBlock(start, depth, next) {
    const block = new Block(this, start, depth);
    let line = 0;
    for (const instruction of this.#blocks.get(start) ?? []) {
      if (this.isOwn && instruction.line !== line) block.write(`line=${instruction.line}`);
      line = instruction.line;
      OPERATIONS[instruction.operation](block, instruction);
      if (block.isClosed) break;
    }
    if (!block.isClosed && next) {
      block.settle();
      this.#reached.set(next, block.stack.length);
    }
    return this.#withHandlers(block);
  }

  /** @param {Block} block */
  #withHandlers(block) {
    const handlers = this.#code.handlers.filter(({ from, to }) => from <= block.start && block.start < to);
    if (handlers.length === 0) return block.source;
    const thrown = this.isOwn ? this.call(trace, "e", this.refer(this.method), "line", true) : "e";
    const tries = handlers.map(
      ({ className, target }) =>
        `if(${className ? this.isA("s0", className) : true}){${block.jump(target, 1)}}`,
    );
    return `try{${block.source}}catch(e){s0=${this.call(asException, "vm", thrown)};${tries.join("")}throw s0}`;
  }

  #body() {
    const starts = [...this.#blocks.keys()];
    const following = new Map(starts.map((start, i) => [start, starts[i + 1]]));
    /** @type {Map<number, string>} */
    const sources = new Map();
    // This goes on into the blocks that are reached meanwhile.
    for (const [start, depth] of this.#reached) {
      sources.set(start, this.#translateBlock(start, depth, following.get(start)));
    }
    const body = joinBlocks(sources, this.#jumps);
    if (!this.isOwn) return body;
    const traced = this.call(trace, "e", this.refer(this.method), "line", false);
    return `var line=${this.#code.lines.get(0) ?? 0},depth=++vm.depth;
      try{${this.showObjects};${this.#tick}${body}}catch(e){throw ${traced}}finally{vm.depth=depth-1}`;
  }

  /** @returns {Body} */
  toFunction() {
    const { method } = this;
    const body = this.#body();
    const locals = numbered("l", this.#code.locals).filter((name) => !this.#parameters.has(name));
    if (!isStatic(method)) locals[0] = "l0=this";
    const variables = ["t", ...locals, ...numbered("s", this.#code.stack)];
    const constants = [...this.#constants.values()].map((name, i) => `,${name}=constants[${i}]`);
    // The name is for whoever profiles it.
    const name = `_${method.owner.name}_${method.name}`.replace(/\W/g, "_");
    const source = `"use strict";const vm=machine${constants.join("")};
      return(function ${name}(${[...this.#parameters.keys()]}){var ${variables};${body}})`;
    return new Function("machine", "constants", source)(this.vm, [...this.#constants.keys()]);
  }
}
