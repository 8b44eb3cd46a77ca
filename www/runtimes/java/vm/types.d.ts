import type { JavaClass } from "./classes.js";

/** A `long` is a bigint, any other primitive a number, and a reference a JavaObject or null. */
// biome-ignore lint/suspicious/noExplicitAny: only the bytecode knows which
export type Value = any;

/**
 * Its fields go by their own names, and its methods by name and descriptor, such as `size()I`.
 * What the machine adds starts with `$`. An array has `$items`.
 */
export interface JavaObject {
  $class: JavaClass;
  [member: string]: Value;
}

/** A method as JavaScript. An instance method's object is its `this`. */
export type Body = (this: Value, ...args: Value[]) => Value;

/** Bodies by class, then by method: a name, or a name and a descriptor. */
export type Natives = Record<string, Record<string, (this: JavaObject, ...args: Value[]) => Value>>;

/** Class files by name, such as `java/lang/String`. */
export type ClassFiles = Map<string, Uint8Array>;

/** A field or a method as its class declares it. */
export interface Declaration {
  access: number;
  name: string;
  descriptor: string;
  /** Where each starts in the class file. */
  attributes?: Record<string, number>;
}

export interface Field extends Declaration {
  owner: JavaClass;
  /** The property that holds it. */
  key: string;
}

export interface Method extends Field {
  /** Until `isReady`, a stub that finds the true body. */
  run: Body;
  isReady: boolean;
}

/** A field or a method as code refers to it. A method handle also has a `kind`. */
export interface Reference {
  owner: string;
  name: string;
  descriptor: string;
  kind?: number;
}

/** A method that something thrown has passed through. */
export interface Frame {
  method: Method;
  line: number;
  /** It has reached a handler, and not yet left the method. */
  isOpen?: boolean;
}

/** What a program has of the world. */
export interface Host {
  /** Up to this many more bytes of its input. */
  read(count: number): Uint8Array;
  unread(): number;
  write(stream: "stdout" | "stderr", bytes: Uint8Array): void;
  mustStop(): boolean;
}
