// The entry `tileshark/check`. docs/check-api.md is its manual.

import type { Move, Numbers } from "tileshark";
import type * as Watcher from "tileshark/watch";
import type { Description, Hint } from "../report/types.js";

export type { Description, Hint, Part, Picture } from "../report/types.js";

/** Rejects with a TypeError for a bad request, with what `run` or `build` throws, and with the signal's reason. */
export function check(request: Request): Promise<Report>;

/** A report's words and pictures, up to a step of help. With the `source`, its lines are quoted. */
export function describe(
  report: Report,
  language?: string,
  options?: { source?: string; hints?: Hint },
): Description;

/** A link to a board's replay: a fragment, or with the address of a `page` a whole one. Null for no board. */
export function linkTo(
  board: Report | { puzzle: PuzzleName; input: string; moves?: number },
  page?: string,
): string | null;

/** What `build` throws for a source that does not compile. */
export class CompileError extends Error {
  constructor(output: string, line?: number | null);
  line: number | null;
}

// ---- What a check is given ----

export type PuzzleName = "2048" | "12100" | "12094" | "shark" | "19236";

export type Language =
  "python" | "c" | "cpp" | "java" | "javascript" | "kotlin" | "swift" | "go" | "csharp" | "rust";

/** Runs a program on one input, from a fresh state. Text alone is the output of a run that ended well. */
export type Runner = (
  input: string,
  limits: Limits,
) => Awaitable<string | (Partial<Exit> & { stdout: string })>;

/**
 * Builds the learner's source, and then our watched and edited copies of it. With `checksIndexes`, C and C++
 * should crash at their first access outside an array; a compiler that cannot see to that throws a CompileError.
 */
export type Builder = (
  code: Source & { checksIndexes?: boolean },
) => Awaitable<Runner | { run: Runner; dispose?(): unknown }>;

type Awaitable<T> = T | Promise<T>;

/** It needs `run`, or else `source`, `language` and `build`. Only a source gets a finding and a fix. */
export interface Request extends Options, Partial<Source> {
  puzzle: PuzzleName;
  /** The move limit of 2048, where it is not that of the problem. */
  moves?: number;
  run?: Runner;
  build?: Builder;
  /** Hears the report before the search for a fix begins. */
  onReport?: (report: Report) => void;
  /** The time for finding a board's right answer. Default `seconds`, and at least 2. */
  solveSeconds?: number;
  /** The runner itself ends a run whose time is up. Otherwise we abort its signal, and go on without it. */
  keepsTime?: boolean;
  /** Programs can harm nothing. Otherwise a source that starts processes or changes files gets no fix. */
  sandboxed?: boolean;
  /** Whether the report holds a `trail`, which may be long. */
  trail?: boolean;
}

export interface Options {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Boards to try before all others, and on top of `cases`. */
  first?: string[];
  /** Default 200 for 2048, and 500 for the shark. */
  cases?: number;
  seed?: number;
  /** The time for each board. Default 10. */
  seconds?: number;
  /** The time for finding and proving a fix. Default 60; 0 turns it off. */
  fixSeconds?: number;
  /** The time for each board of that proof. Default `seconds`. */
  proofSeconds?: number;
  /** How many runs may overlap. Default 1. */
  jobs?: number;
  /** Allows a program that reads a number of cases, and prints `#1 33` for each. */
  exam?: boolean;
  /** Loads `tileshark/watch`, where `import()` cannot. Only a wrong source needs it. */
  loadWatcher?: () => Promise<typeof Watcher | undefined>;
  /** Loads a plain right solution in the program's language. Without it, a pass has no `pace`. */
  loadPlain?: () => Promise<Source | undefined>;
}

export interface Source {
  language: Language;
  source: string;
  /** The language was detected, and not named. */
  isGuess?: boolean;
}

export interface Limits {
  seconds: number;
  signal?: AbortSignal;
  /** Keeps this much of the start of standard error, in place of a little of each end. */
  stderrBytes?: number;
}

export interface Progress {
  stage: "building" | "trying" | "timing" | "shrinking" | "diagnosing" | "watching" | "fixing" | "proving";
  /** The runs of this stage so far. While `fixing`, its seconds. */
  done: number;
  total?: number;
  /** The simplest failing board so far. */
  failure?: Run;
}

// ---- One run ----

/** How a program ended. */
export interface Exit {
  stdout: string;
  stderr: string;
  /** The exit code or the signal. */
  status: number | string;
  /** Why it was killed, if it was. */
  stopped?: "timedOut" | "endless";
  /** False if it is not known to have read any of its input. */
  didRead?: boolean;
  milliseconds?: number;
  /** From a runner that knows more than standard error says. */
  crash?: Crash;
  /** Where it was when it crashed or was stopped, from such a runner. */
  line?: number;
}

export interface Crash {
  cause:
    | "index"
    | "stack"
    | "memory"
    | "null"
    | "division"
    | "bad-access"
    | "missing-file"
    | "input"
    | "exception"
    | "unknown";
  line: number | null;
  /** The runtime's own words, if it had any. */
  message: string;
}

/** One board, graded. */
export interface Run extends Exit {
  board: string;
  expected: number;
  actual: number | null;
  /** In exam form: the boards in front of it in the input, and the whole output. `stdout` is its own part. */
  exam?: { before: string[]; stdout: string };
  outcome: "right" | "wrong" | "crashed" | "timedOut" | "endless" | "silent" | "chatty" | "notANumber";
}

// ---- What a check finds ----

/** Plain data, which survives JSON. A field that does not apply is null. */
export interface Report {
  puzzle: "2048" | "shark";
  moves: number | null;
  /** Whether it was checked in exam form. */
  exam: boolean;
  verdict: "passed" | "wrong-answer" | "crashed" | "timed-out" | "bad-output" | "compile-error";
  /** The boards tried, up to the first that failed. */
  cases: number;
  seed: number;
  seconds: number;
  /** What the program was given, the right answer to its last board, and the program's. */
  input: string | null;
  expected: number | null;
  actual: number | null;
  /** That run, which had no other going on beside it. Its output is kept only if it is no answer. */
  failure: Run | null;
  /** Its board is simpler than the first that failed. */
  shrunk: boolean;
  /** Of a pass, where the runner gives times. */
  slowest: { input: string; milliseconds: number } | null;
  pace: Pace | null;
  /** It fails the first sample, and gets one of the other puzzle's right. */
  solvesOtherPuzzle: boolean;
  /** Whether two runs on one board, each alone, ended differently; and what they answered. */
  varies: boolean;
  variedAnswers: [number | null, number | null] | null;
  /** Whether a failure did not come back when its board was run alone. */
  unconfirmed: boolean;
  crash: Crash | null;
  /** The first access outside an array on `input`, in C or C++. It need not be the cause. */
  outOfBounds: { line: number } | null;
  compileError: { message: string; line: number | null } | null;
  leftovers: Leftover[];
  caveats: Caveat[];
  /** The ids of the one mistake that gives every answer, then of its twin if that does too. */
  mistakes: string[];
  answers: Answers | null;
  /** What went wrong first on `input`, as seen in the program's own variables. */
  finding: Finding | null;
  /** The positions that it reached there, up to the fault. */
  trail: Trail | null;
  fix: Fix | null;
  /** The one to three edits of the fix. */
  edits: EditMade[];
  /** Why `fix` is null. Null until the search has ended. */
  noFix: NoFix | null;
}

/** A small change with which the program passes every board of two checks. */
export interface Fix {
  /** The whole mended source. All other lines are as they were, byte for byte. */
  source: string;
  /** The original's lines that change, or that an insertion follows. */
  lines: number[];
  /** How many different boards it passed. */
  boards: number;
}

/** `line` is the one to mark; `lines` also has its twins, or where it moves to. */
export interface EditMade {
  kind: EditKind;
  line: number;
  lines: number[];
}

export type NoFix =
  | { why: "not-asked" | "not-found" | "stopped" }
  | { why: "unsafe"; does: "starts-processes" | "changes-files"; line: number };

/** What an edit does to the text. That the program then passes is proven, but not why. */
export type EditKind =
  | "copy"
  | "in-place"
  | "local"
  | "restore"
  | "keep-best"
  | "empty"
  | "move"
  | "insert"
  | "delete"
  | "jump"
  | "condition"
  | "bound"
  | "number"
  | "operator"
  | "name"
  | "exchange";

export type Sea = Omit<Watcher.PictureShark, "cells"> & { cells: Numbers };

export type Trail = Watcher.Trail<Numbers, Move> | Watcher.Trail<Sea, number>;

export type Finding =
  | ({ puzzle: "2048" } & Watcher.Finding<Numbers, Move>)
  | ({ puzzle: "shark" } & Watcher.Finding<Sea, number>);

/** A program's time on one board, and that of a plain right solution. */
export interface Timing {
  board: string;
  milliseconds: number;
  plain: number;
}

export interface Pace {
  slowest: Timing;
  /** The slowest board on which the program takes many times as long as the plain one. */
  lagging: Timing | null;
}

/** Something left in from working at home, which fails on the grading server whatever the board. */
export interface Leftover {
  kind:
    | "input-file"
    | "ignores-input"
    | "debug-prints"
    | "case-count"
    | "void-main"
    | "fence"
    | "line-numbers";
  /** The lines that open a file, or that were seen to print something other than the answer. Empty without the source. */
  lines: number[];
}

/** Something in the source that another compiler or interpreter refuses, whatever the verdict here. */
export interface Caveat {
  kind: "newer" | "annotation" | "header" | "clash" | "microsoft" | "language";
  line: number | null;
  /** What the source uses; for `language`, the one that it is not. */
  name: string;
  /** A version, a header or a language, if one would do. */
  needs: string;
}

/** What a wrong program's answers show by themselves. */
export interface Answers {
  puzzle: Report["puzzle"];
  /** The boards on which it printed a number. */
  boards: number;
  tooHigh: number;
  tooLow: number;
  /** The ids of mistakes that all fit, so that none is named. */
  rivals: string[];
  /** Some mistakes took too long to try. */
  incomplete: boolean;
  /** The smallest side on which it was wrong, if that is a large one. */
  onlyFromSize: number | null;
  /** An arrow: it was wrong only on boards whose best lines all take this direction. */
  onlyDirection: string | null;
}
