// What is thrown: Java's exceptions, the browser's errors that stand for some of them, and halts.
// There is no Java stack to look at, so each gathers its trace on its way out of the program's methods.

/** @import { Machine } from "./machine.js" */
/** @import { Frame, JavaObject, Method, Value } from "./types.js" */
import { toJava } from "./strings.js";

/** As in HotSpot. */
const MOST_FRAMES = 1024;

/** Ends a run. No `catch` or `finally` of the program sees it. */
export class Halt extends Error {
  /** @param {number} [status] What the program exits with, unless it was stopped. */
  constructor(status) {
    super("halted");
    this.status = status;
  }
}

/**
 * Ends a run that needs what this machine does not have. That is no fault of the program's.
 * @param {string} what
 * @returns {never}
 */
export function lack(what) {
  throw new Error(what.replace(/\(.*/, "").replaceAll("/", "."));
}

/**
 * @param {Machine} vm
 * @param {string} className
 * @param {string} [message]
 */
const exception = (vm, className, message) =>
  vm.construct(className, "(Ljava/lang/String;)V", message === undefined ? null : toJava(vm, message));

/**
 * @param {Machine} vm
 * @param {string} className
 * @param {string} [message]
 * @returns {never}
 */
export function raise(vm, className, message) {
  throw exception(vm, className, message);
}

/**
 * The Java exception for what was thrown. Anything that is none is thrown on.
 * Translated code checks neither for null nor for the depth of the stack, since the browser does.
 * @param {Machine} vm
 * @param {Value} thrown
 * @returns {JavaObject}
 */
export function asException(vm, thrown) {
  if (thrown.$class) return thrown;
  const isNull = thrown instanceof TypeError && /\bnull\b/.test(thrown.message);
  const isOverflow = /call stack|too much recursion|Stack overflow/.test(thrown.message);
  if (!isNull && !isOverflow) throw thrown;
  const made = exception(vm, isNull ? "java/lang/NullPointerException" : "java/lang/StackOverflowError");
  made.$frames = thrown.$frames;
  return made;
}

/**
 * Adds a method to the trace of what was thrown, once however many of its handlers it passes.
 * @param {{ $frames?: Frame[] }} thrown
 * @param {Method} method
 * @param {number} line
 * @param {boolean} isOpen
 */
export function trace(thrown, method, line, isOpen) {
  thrown.$frames ??= [];
  const last = thrown.$frames.at(-1);
  if (last?.isOpen && last.method === method) last.isOpen = isOpen;
  else if (thrown.$frames.length < MOST_FRAMES) thrown.$frames.push({ method, line, isOpen });
  return thrown;
}

/**
 * Of the library, a trace has only the method that threw.
 * @param {JavaObject} thrown
 * @param {Method} method
 * @param {number} line
 */
export function startTrace(thrown, method, line) {
  thrown.$frames ??= [{ method, line }];
  return thrown;
}

/**
 * The innermost line of the learner's that something was thrown through. Classes that the checker adds to
 * a program have names of one kind.
 * @param {{ $frames?: Frame[] }} thrown
 */
export const lineOf = ({ $frames }) =>
  $frames?.find(({ method: { owner } }) => owner.isOwn && !owner.name.includes("Tileshark"))?.line;
