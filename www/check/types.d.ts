// The parts of "Check mine", and what it needs of a puzzle.

import type { InputError, Trace } from "tileshark";
import type {
  Advice,
  Finding,
  Program,
  Progress,
  Report,
  Round,
  Run,
  Source,
  Trail,
} from "../../js/check/types.js";
import type { Language } from "../../js/languages/languages.js";
import type { Change, Hint } from "../../js/report/types.js";
import type { Ending } from "../runtimes/types.js";
import type { Board, Frame, Move, Puzzle } from "../types.js";
import type { Version } from "./code/versions.js";

/** What the user has under way with one puzzle. */
export interface Bench {
  /** Which results are under the editor. */
  tab: "output" | "report";
  /** A run that is asked for while a file is being read waits for it. */
  reading?: Promise<void>;
  /** The last check. */
  check?: Check;

  /** The last press of Run. */
  trial?: Trial;
  /** What to run on. */
  on: InputChoice;
  /** The user's own input. */
  own: string;
  /** Which of the samples is on show. */
  shown: number;

  /** For the guide: its last reply, and why the last press did nothing. */
  reply?: Reply;
  refusal?: "notAnAnswer" | "outOfRange";
  /** The user has just acted in the guide, so the outcome is brought into view. */
  hasActed?: boolean;
}

/** While it is `waiting`, the advice is that of the rounds before, so that the page does not jump. */
export interface Reply {
  maxMoves: number;
  rounds: Round[];
  waiting: boolean;
  advice?: Advice;
  failed?: boolean;
}

/** One press of the button, and what has come of it. */
export interface Check {
  puzzle: Puzzle;
  maxMoves: number;
  code: Source;
  /** Exam form was asked for. The report says whether the code is in it. */
  exam: boolean;
  /** The board that failed last time, which is tried first. */
  retried?: string;
  /** Until it ends. `programs` were built for it, and `board` is the one that it may replace. */
  job?: { stopper: AbortController; programs: Program[]; board: Board; version: Omit<Version, "at"> };
  /** Until it ends. */
  progress?: Progress;
  /** The share of its runtime that has loaded. */
  loading?: number;
  /** The simplest failing board so far. */
  failure?: Run & Ending;
  report?: Report;
  /** The last step of help that the learner has asked for. */
  hint?: Hint;
  /** The learner's place in "My run". */
  walk?: Walk;
  /** The page's trouble, not the program's. */
  error?: Error & { line?: number };
  stopped?: boolean;
  /** Another file has been opened since. */
  forgotten?: boolean;
}

export interface Walk {
  trail: Trail;
  board: Board;
  at: number;
  hasStepped: boolean;
}

export type InputChoice = "samples" | "board" | "failing" | "own";

/** One press of Run. */
export interface Trial extends Source {
  /** One for each input, as they come. */
  results: TrialResult[];
  /** Until it ends. */
  stopper?: AbortController;
  /** The share of its runtime that has loaded. */
  loading?: number;
  /** A CompileError, or the page's own trouble. */
  error?: Error & { line?: number | null };
  stopped?: boolean;
}

export interface TrialResult {
  exit: Ending;
  /** `ran` says neither right nor wrong: the last line is no lone number, or the input has no answer. */
  outcome:
    | "right"
    | "endsRight"
    | "wrong"
    | "endsWrong"
    | "silent"
    | "ran"
    | "crashed"
    | "timedOut"
    | "endless";
  board?: Board;
  answer?: number;
  /** Why the input is no board. */
  inputError?: InputError;
  /** It is in exam form, with several cases, and those are not solved here. */
  hasSeveral?: boolean;
}

export interface Editor {
  /** Turns to a document. Each keeps its own Undo, and begins as `source`. */
  open(name: string, source: string): void;
  /** Makes the text this, as one step of Undo. It is no edit of the user's, so `onEdit` does not hear of it. */
  show(source: string): void;
  configure(
    language: Language | undefined,
    label: string,
    hint: string,
    phrases: Record<string, string>,
  ): void;
  decorate(how: "marked" | "region" | "lit", lineNumbers: number[]): void;
  /** Puts the cursor on a line. */
  goTo(lineNumber: number): void;
  focus(): void;
  /** Shows changes without making them, until the next edit. */
  propose?(changes: Change[]): void;
  undo?(): void;
  find?(): void;
}

export type CreateEditor = (
  parent: HTMLElement,
  onEdit: (source: string, isPaste: boolean) => void,
) => Editor;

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

/** A trace of the user's prints, with its boards ready to draw. */
export interface Prints extends Pick<Trace<unknown>, "right" | "unchecked" | "unread"> {
  stray?: { line: number; comparison: Comparison };
  /** What no print shows, in words. */
  missing?: string;
}

export interface Checker<B = Board> {
  suspects(board: B, answer: number): Promise<Suspect[]>;
  /** The way to the moment of a finding. */
  replayOf(finding: Finding, board: B): Comparison["replay"];
  /** Throws an InputError for text that cannot be read. */
  trace(board: B, printed: string): Prints;
}
