// The parts of "Check mine", and what it needs of a puzzle.

import type { Stray, Trace } from "tileshark";
import type { Finding, Progress, Report, Run, Source } from "../../js/check/types.js";
import type { Language } from "../../js/languages/languages.js";
import type { Ending } from "../runtimes/types.js";
import type { Board, Frame, Move, Puzzle } from "../types.js";

/** One press of the button, and what has come of it. */
export interface Check {
  puzzle: Puzzle;
  maxMoves: number;
  code: Source;
  /** The board that failed last time, which is tried first. */
  retried?: string;
  /** Until it ends. */
  progress?: Progress;
  /** The share of its runtime that has loaded. */
  loading?: number;
  /** The simplest failing board so far. */
  failure?: Run & Ending;
  report?: Report;
  /** The page's trouble, not the program's. */
  error?: Error & { line?: number };
  stopped?: boolean;
  /** Another file has been opened since. */
  forgotten?: boolean;
}

export interface Editor {
  /** Starts afresh, with nothing to undo. */
  open(source: string): void;
  /** As an edit of the user's. */
  replace(source: string): void;
  configure(language: Language | undefined, label: string, hint: string): void;
  mark(lineNumber: number | undefined): void;
  /** Puts the cursor on a line; by default, the marked one. */
  goTo(lineNumber?: number): void;
  focus(): void;
}

export type CreateEditor = (parent: HTMLElement, onChange: (source: string) => void) => Editor;

export interface Side {
  frame: Frame;
  /** Where in the game this board stands. */
  note?(): string;
}

/** A right board beside a wrong one, and the board that both came from. A finding may lack any of them. */
export interface Comparison {
  before?: Side;
  right?: Side;
  wrong?: Side;
  differing: number[];
  /** The way to the right board, when it is known: a line, and which of its frames. */
  replay?: { line: readonly Move[]; isAt(frame: Frame): boolean };
}

/** A mistake that gives a wrong answer, at the step where it parts from the rules. */
export interface Suspect {
  id: string;
  comparison: Comparison;
}

export interface PrintedBoard extends Pick<Stray<unknown>, "kind" | "index"> {
  lineNumber: number;
  comparison: Comparison;
}

/** A trace of the user's prints, with its boards ready to draw. */
export interface Prints extends Pick<Trace<unknown>, "right" | "unchecked" | "unread"> {
  stray: PrintedBoard | null;
  doubtful: PrintedBoard | null;
  missing: { say(): string; lineNumber: number | null; comparison: Comparison } | null;
}

export interface Checker<B = Board> {
  suspects(board: B, answer: number, signal: AbortSignal): Promise<Suspect[]>;
  frameOf(position: NonNullable<Finding["yours"]>, finding: Finding): Frame;
  /** The way to the moment of a finding. */
  replayOf(finding: Finding, board: B): Comparison["replay"];
  /** Throws an InputError for text that cannot be read. */
  trace(board: B, printed: string): Prints;
}
