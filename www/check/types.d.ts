// What "Check mine" needs of a puzzle.

import type { Mistake } from "tileshark";
import type { Board, Frame, Move } from "../types.js";

export interface Side {
  frame: Frame;
  /** Where in the game this board stands. */
  note(): string;
}

/** A right board beside a wrong one. */
export interface Comparison {
  right: Side;
  wrong: Side;
  differing: number[];
  /** The way to the right board, when it is known: a line, and which of its frames. */
  replay?: { line: readonly Move[]; isAt(frame: Frame): boolean };
}

export interface Findings {
  found: { id: string; comparison: Comparison }[];
  unchecked: string[];
}

export interface Checker<B = Board> {
  mistakes(): Mistake[];
  /** For trap boards only, which take no time. */
  answer(board: B): number;
  suspects(board: B, answer: number, signal: AbortSignal): Promise<Findings>;
  /** Throws an InputError for text that cannot be read. */
  trace(board: B, printed: string): { right: number; stray?: { line: number; comparison: Comparison } };
}
