import type { Mistake, Move, Prediction } from "tileshark";
import type * as Watcher from "tileshark/watch";
import type { Language } from "../languages/languages.js";
import type { Position } from "../link.js";
import type { Below } from "../random.js";

// ---- What a check is given ----

/** What a check needs of a puzzle. A board is its input text, always within the problem's constraints. */
export interface Puzzle {
  name: "2048" | "shark";
  /** The move limit of 2048. */
  maxMoves?: number;
  defaultCases: number;
  samples: string[];
  mistakes: Mistake[];
  /** Boards on which something that seldom happens decides the answer. */
  rare: string[];
  /** Boards at the limits of the problem's constraints. */
  edges(below: Below): string[];
  /** A `small` board is one that even a slow program solves at once. */
  random(below: Below, small: boolean): string;
  /** Boards that are simpler than this one, the most promising first. */
  simpler(board: string, below: Below): Iterable<string>;
  /** The board turned and mirrored, where that keeps its answer. */
  turned(board: string): string[];
  /** The directions that every best line takes, as arrows. */
  neededDirections(board: string): string[];
  /** The answer, and the moves or the fish that lead to it. */
  solve(board: string): { answer: number; line: NonNullable<Position["line"]> };
  /** The length of a side. */
  size(board: string): number;
  /** Any text that the solver reads, as a board. Throws an InputError. */
  read(text: string): string;
  /** The board as links and the replay take it. */
  position(board: string): Position;
  /** What each variant of each mistake answers, in the same order on every board. */
  predict(board: string): Prediction[];
  /** The ids of the mistakes that give all these answers. */
  diagnose(runs: { board: string; answer: number }[]): string[];
}

export interface Limits {
  seconds: number;
  signal?: AbortSignal;
  /** Keeps this much of the start of standard error, in place of a little of each end. */
  stderrBytes?: number;
}

/** Runs a program on one input, from a fresh state. */
export type RunProgram = (input: string, limits: Limits) => Promise<Exit>;

export interface Program {
  run: RunProgram;
  dispose(): void | Promise<void>;
}

export interface Source {
  language: Language;
  source: string;
  /** The language was detected, and not named. */
  isGuess?: boolean;
}

/**
 * Builds a program, or rejects with a CompileError. With `checksIndexes`, C and C++ crash at their first
 * access outside an array; a compiler that cannot see to that rejects.
 */
export type Prepare = (source: Source & { checksIndexes?: boolean }) => Promise<Program>;

export interface Options {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Boards to try before all others, and on top of `cases`. */
  first?: string[];
  cases?: number;
  seed?: number;
  /** The time for each board. */
  seconds?: number;
  /** The time for finding and proving a fix. */
  fixSeconds?: number;
  /** How many runs may overlap. */
  jobs?: number;
  /** Loads `tileshark/watch`, which only a wrong program needs. Without it, there is no finding. */
  loadWatcher?: () => Promise<typeof Watcher | undefined>;
  /** Loads a plain right solution in the program's language. Without it, a pass has no `pace`. */
  loadPlain?: () => Promise<Source | undefined>;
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
  outcome: "right" | "wrong" | "crashed" | "timedOut" | "endless" | "silent" | "chatty" | "notANumber";
}

// ---- What a check finds ----

export interface Report {
  verdict: "passed" | "wrong-answer" | "crashed" | "timed-out" | "bad-output" | "compile-error";
  /** The boards tried, up to the first that failed. */
  cases: number;
  seed: number;
  seconds: number;
  /** That board, or a simpler one if `shrunk`. It failed with no other run going on. */
  failure: Run | null;
  shrunk: boolean;
  /** A few more small boards that failed in the same way. */
  otherFailures: Run[];
  /** A few small boards that it answered rightly, against which a finding is tried. */
  controls: Run[];
  /** Of a pass, where the runner gives times. */
  slowest: Run | null;
  /** Of a pass: the runs that are worth timing again. */
  slowRuns: Run[];
  pace: Pace | null;
  /** It fails the first sample, and gets one of the other puzzle's right. */
  solvesOtherPuzzle: boolean;
  /** Two runs on one board, each alone, that ended differently. */
  varies: [Run, Run] | null;
  /** A failure that did not come back when its board was run alone. */
  unconfirmed: Run | null;
  crash: Crash | null;
  /** The first access outside an array on the board of `failure`, in C or C++. It need not be the cause. */
  outOfBounds: { line: number } | null;
  compileError: { message: string; line: number | null } | null;
  leftovers: Leftover[];
  caveats: Caveat[];
  /** What the source was built as, which a guess may not have been. */
  language?: Language;
  /** The one mistake that gives every answer, then its twin if that does too. */
  mistakes: Mistake[];
  answers: Answers | null;
  /** What went wrong first on the board of `failure`, as seen in the program's own variables. */
  finding: Finding | null;
  /** The positions that it reached on that board, up to the fault. */
  trail: Trail | null;
  fix: Fix | null;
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
  /** One to three. `line` is the one to mark; `lines` also has its twins, or where it moves to. */
  edits: { kind: EditKind; line: number; lines: number[] }[];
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

export type Trail = Watcher.Trail<Uint32Array, Move> | Watcher.Trail<Watcher.PictureShark, number>;

export type Finding =
  ({ puzzle: "2048" } & Watcher.Finding2048) | ({ puzzle: "shark" } & Watcher.FindingShark);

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
  puzzle: Puzzle["name"];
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

// ---- One board at a time ----

/** What a program answered on a board, as its author tells it. Null if it gave no number. */
export interface Round {
  board: string;
  answer: number | null;
}

export interface GradedRound extends Round {
  expected: number;
}

/** What all the rounds so far show, and how to go on. */
export interface Advice {
  /**
   * While every answer is right: `exposing` as long as a known mistake could hide, then `searching`.
   * After a wrong one: `narrowing` while a known mistake may fit. It ends `named`, or else `unexplained`.
   */
  stage: "exposing" | "searching" | "narrowing" | "named" | "unexplained";
  rounds: GradedRound[];
  /** The wrong round with the smallest board. */
  failure: GradedRound | null;
  /** The one mistake that gives every answer, then its twin if that does too. */
  named: Mistake[];
  /** Null at the end. */
  next: string | null;
}
