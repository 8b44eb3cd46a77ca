import type { Tree } from "@lezer/common";
import type { EditKind, Prepare, Program, Source } from "../check/types.js";
import type { Clues } from "./edits/index.js";

// ---- A program, in the same terms for every language ----

export type Role =
  | "block"
  | "function"
  | "if"
  | "loop"
  | "jump"
  | "declaration"
  /** A statement that is one expression. */
  | "simple"
  /** Of a target and a value. A declarator with a value is one too. */
  | "assign"
  | "binary"
  | "unary"
  /** `++` and `--`. */
  | "step"
  | "call"
  | "arguments"
  | "index"
  | "member"
  | "name"
  | "field"
  | "number"
  | "boolean"
  | "list"
  | "brackets"
  | "other";

export interface Node {
  role: Role;
  /** The grammar's own name for it. */
  type: string;
  from: number;
  to: number;
  text: string;
  /** Without keywords, operators and punctuation. */
  kids: Node[];
  parent?: Node;
  operator?: string;
  /** A block of one statement, with no braces. */
  isBare?: boolean;
  /** The condition of an `if` or a loop. */
  isTest?: boolean;
  /** A call that leads back to the function that it is in. */
  isRecursion?: boolean;
  variable?: Variable;
  /** Those that it is the scope of. */
  variables?: Variable[];
}

export interface Variable {
  name: string;
  definition: Node;
  scope: Node;
  /** As declared, with a `[]` for each dimension. Empty where a language declares none. */
  type: string;
  /** The most indices that it is used with. */
  rank: number;
  hasFields: boolean;
  uses: Node[];
}

export interface Parsed {
  language: Source["language"];
  syntax: Syntax;
  source: string;
  /** The source with spaces for its comments. */
  code: string;
  root: Node;
  /** In the order of the source. */
  nodes: Node[];
  variables: Variable[];
  /** The names of its own functions. */
  functions: Set<string>;
}

// ---- Edits ----

/** `text` is not indented. A statement that is replaced by no text is removed. */
export interface Change {
  node: Node;
  put: "instead" | "before" | "after";
  text: string;
  /** It adds or removes a declaration, which the rest of its block can see. */
  declares?: boolean;
}

export interface Edit {
  kind: EditKind;
  /** How unusual it is, roughly in halvings of its chance. The cheapest is tried first, and so is offered. */
  cost: number;
  /** The first is where the fault was. */
  changes: Change[];
  /** Changes to what a trial does not depend on, such as a global that is no longer used. */
  tidy?: Change[];
  /** A line that it needs at the top of the file. */
  needs?: string;
  /** It changes what is wrong on its face, such as a shallow copy of a table. */
  isSure?: boolean;
  /** Is the same for the same edit in twin blocks. */
  likeness?: string;
}

/** A way to write something, and the import that it takes. */
export interface Phrase {
  text: string;
  needs?: string;
}

// ---- What a language adds ----

export interface Syntax {
  /** Its positions hold in `code`. */
  parse(code: string): Tree["topNode"];
  /** The grammar's names for each role, with spaces between them. */
  roles: Partial<Record<Role, string>>;
  /** Mends a node whose kids are done, where the grammar's shape is not the common one. */
  reshape?(node: Node, code: string): void;
  /** The scope and the declared type of the variable that this name brings in, if it does. */
  define(name: Node): Pick<Variable, "scope" | "type"> | undefined;

  /** Blocks have braces, and statements end with a semicolon. */
  hasBraces: boolean;
  words: { and: string; or: string; not: string; true: string; false: string };
  /** Functions that work at opposite ends. */
  pairedCalls: string[][];
  /** A statement that brings in a whole number. */
  declare(name: string, value: string): string;
  /** A statement that raises `best` to `value`. */
  keepBest(best: string, value: string): string;
  /** Deep copies of a value, which may be a shallow copy now. */
  copies(value: Node, program: Parsed): Phrase[];
  /** Statements that save a table in a new variable, and that put it back. */
  backUp(table: Variable, saved: string, program: Parsed): { save: Phrase; restore: string[] } | undefined;
  /** Edits that only this language has. */
  ownEdits?(program: Parsed): Iterable<Edit>;

  /** The program that runs trials, around the learner's. See rig.js for what it reads and writes. */
  harness(text: string, program: Parsed, checked: boolean): string;
  /** For a language whose edits share one build. */
  switches?: Switches;
  /** For a language that compiles each edited source as it goes: that source, counting its steps. */
  counted?(source: string): string;
}

export interface Switches {
  /** The array that says which variant of each site is on. */
  on: string;
  /** A call that counts one step, and is true. */
  step: string;
  /** Whether a declaration's values must be known to the compiler. */
  isConstant?(declaration: Node, program: Parsed): boolean;
  /** Changes a node's text, so that the program can run many times. */
  rewrite?(node: Node, text: string, program: Parsed): string;
}

// ---- Trials ----

/** One input. It is a single board, unless the program is in exam form. */
export interface Board {
  boards: string[];
  text: string;
  /** The words of the right output, with one space between two. */
  answer: string;
  size: number;
}

/** A program that runs out of steps has crashed. */
export interface Trial {
  outcome: "right" | "wrong" | "crashed";
  steps: number;
}

// ---- What the engine gives the search ----

/** Once the time is up or the user has stopped it, each build and each run rejects. */
export interface Request {
  code: Source;
  /** Takes out what compilers refuse in pasted code. */
  plain(text: string): string;
  clues: Clues;
  /** Whether it has been seen to reach outside an array. */
  strays: boolean;
  boards: {
    /** Small ones, and those that the program is known to fail. */
    quick: Board[];
    /** Those of two full checks, the small ones first. */
    all(): Board[];
    /** A board of 2048 with its answer for another number of moves. */
    withMoves(board: Board, moves: number): Board;
  };
  jobs: number;
  /** The time for each board of the proof. */
  seconds: number;
  /** Resolves to the compiler's errors if it does not build. The engine disposes of all programs. */
  build(code: Parameters<Prepare>[0]): Promise<Program | string>;
  /** Whether a mended source, just as it is, passes where the learner's failed, and nothing is seen to go wrong. */
  confirm(mended: Source): Promise<boolean>;
  /** Without numbers when a proof has ended. */
  onProving(done?: number, total?: number): void;
}
