import type { Mistake, Prediction } from "tileshark";
import type { Position } from "../link.js";
import type { Below } from "../random.js";
import type { Exit, Language, Limits, Report, Run, Source } from "./api.js";

export type * from "./api.js";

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

/** A `Runner` whose results are all in full. */
export type RunProgram = (input: string, limits: Limits) => Promise<Exit>;

export interface Program {
  run: RunProgram;
  dispose(): void | Promise<void>;
}

/** A `Builder` whose results are all in full. */
export type Prepare = (source: Source & { checksIndexes?: boolean }) => Promise<Program>;

// ---- What a check finds ----

/** What only a finished report has. */
type Derived = "input" | "expected" | "actual" | "slowest" | "varies";

/** A report while the check goes on, with the runs that its later stages need. */
export interface Draft extends Omit<Report, Derived> {
  /** A few more small boards that failed in the same way. */
  otherFailures: Run[];
  /** A few small boards that it answered rightly, against which a finding is tried. */
  controls: Run[];
  /** Of a pass: the runs that are worth timing again, the slowest first. */
  slowRuns: Run[];
  /** What the source was built as, which a guess may not have been. */
  language?: Language;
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
