// The shape that both puzzles share, so that history, replay, links and exports are written once.

import type { InputError } from "tileshark";
import type { Board, Frame, Look, Move } from "../js/replay/types.js";
import type { Child } from "./dom.js";

export type { Board, Frame, Look, Move };

/** What a search knows. Until it is proven, `answer` and `line` are only the best so far. */
export interface Result {
  status: "searching" | "proven" | "stopped" | "timed-out" | "failed";
  answer: number;
  line: readonly Move[];
  upperBound?: number;
  depth?: number;
}

/** A move that can be played next. */
export interface Choice {
  move: Move;
  /** The best that can follow it; its line starts after the move. */
  outlook?: Result;
  note?: string;
}

export interface Puzzle<B = Board, F = Frame, M = Move> {
  id: Board["puzzle"];
  /** The official ones, in judge format. */
  samples: string[];
  size(board: B): number;
  /** Takes whatever the text does not hold from `current`. */
  parse(text: string, current?: B): B;
  /** Throws an InputError for an illegal board. */
  print(board: B): string;
  clear(board: B): B;
  random(board: B): B;
  solve(board: B, report: (result: Result) => void, timeLimitMs?: number): void;
  /** Throws an InputError for an illegal line. */
  frames(board: B, line: readonly M[]): F[];
  /** Calls `changed` when asking again would tell more. */
  choices(board: B, frame: F, result: Result, changed: () => void): Choice[];
  moveName(move: M): string;
  moveIcon(move: M): Child;
  draw(frame: F, look: Look<F>): Child[];
  caption(frame: F, answer?: number): string;
  /** What a screen reader says of a cell. */
  describe(frame: F, cell: number): string;
  text(frame: F): string;
}

/** How a puzzle's starting board is edited. A gesture is one step of undo. */
export interface Tools<B = Board> {
  render(board: B): void;
  /** A click or a drag begins; the result hears of each cell entered, and of the end. */
  press(
    board: B,
    cell: number,
    how: { secondary: boolean; selected: boolean },
  ): { enter(cell: number): void; release(): void };
  /** The board with a typed number on a cell. It may be illegal. */
  put(board: B, cell: number, value: number): B;
  /** The board after a key on a cell, if the key means anything. */
  key(board: B, cell: number, event: KeyboardEvent): B | undefined;
}

/** The text box as the user left it. */
export interface Draft {
  text: string;
  error?: InputError;
}

export interface Snapshot {
  board: Board;
  draft?: Draft;
}

/** All that the user has done with one puzzle. */
export interface Desk extends Snapshot {
  puzzle: Puzzle;
  past: Snapshot[];
  future: Snapshot[];
  /** Edits that name the same gesture are undone together. */
  gesture?: unknown;
  result: Result;
  /** The line on show, when it is not simply the best one. */
  line?: readonly Move[];
  step: number;
  /** The selected cell. */
  cursor: number;
  /** What the user's own program gave, as typed. */
  mine: { answer: string; prints: string };
}
