// The shape that both puzzles share, so that history, replay, links and exports are written once.

import type { InputError } from "tileshark";
import type { Round } from "../js/check/types.js";
import type { Board, Frame, Move, PuzzleReplay } from "../js/replay/types.js";
import type { Child } from "./dom.js";

export type { Board, Frame, Move };

/** A line of play from the starting board, and what it reaches. */
export interface Line {
  answer: number;
  line: readonly Move[];
}

/** What a search knows. Until it is proven, `answer` and `line` are only the best so far. */
export interface Result extends Line {
  status: "searching" | "proven" | "stopped" | "timed-out" | "failed";
  upperBound?: number;
  depth?: number;
}

/** A move that can be played next. */
export interface Choice {
  move: Move;
  /** The best line through it, once one is known. */
  best?: Line & { proven: boolean };
  note?: string;
}

export interface Puzzle<B = Board, F = Frame, M = Move> extends PuzzleReplay<B, F, M> {
  id: Board["puzzle"];
  /** The official ones, in input format. */
  samples: string[];
  /** Takes whatever the text does not hold from `current`. */
  parse(text: string, current?: B): B;
  /** Throws an InputError for an illegal board. */
  print(board: B): string;
  clear(board: B): B;
  random(board: B): B;
  solve(board: B, report: (news: Partial<Result>) => void, timeLimitMs?: number): void;
  /** Calls `learn` with the lines that it finds later; asking again then tells more. */
  choices(board: B, played: readonly M[], result: Result, learn: (found: Line[]) => void): Choice[];
  moveName(move: M): string;
  moveIcon(move: M): Child;
}

/** A click or a drag on the starting board. It hears of each cell entered, and of its end. */
export interface Stroke {
  enter(cell: number): void;
  release(): void;
}

/** How a puzzle's starting board is edited. */
export interface Tools<B = Board> {
  render(board: B): void;
  /** Every edit that the stroke makes names `gesture`, so that it is undone or cancelled whole. */
  press(board: B, cell: number, how: { gesture: unknown; secondary: boolean; selected: boolean }): Stroke;
  /** The board with a typed number on a cell. It may be illegal. */
  put(board: B, cell: number, value: number): B;
  /** The board after a key on a cell, if the key means anything. */
  key(board: B, cell: number, key: string, shift: boolean): B | undefined;
}

export type Panel = "problem" | "input" | "edit" | "line" | "check";
export type View = "problem" | "replay" | "tree" | "finding" | "trail";

/** The text box as the user left it. */
export interface Draft {
  text: string;
  error?: InputError;
}

/** The answers of a program that the user runs by hand. */
export interface ByHand {
  rounds: Round[];
  /** A board to ask for in place of the advised one. */
  asked?: string;
}

/** What the user's own program gave, as typed. */
export interface Mine {
  /** For each move limit. */
  byHand: Partial<Record<number, ByHand>>;
  prints: string;
  /** The link of the board that they were typed for. */
  printsFor: string;
}

/** What Undo brings back. */
export interface Snapshot {
  readonly board: Board;
  readonly draft?: Draft;
  /** The line of play on show, when it is not simply the best one. */
  readonly line?: readonly Move[];
  /** Whether the user played that line. */
  readonly isOwnLine?: boolean;
  readonly step: number;
}

export interface UndoStacks {
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
}

/** All that the user has done with one puzzle. Only the store changes it. */
export interface PuzzleState extends Snapshot, UndoStacks {
  readonly puzzle: Puzzle;
  /** The gesture that made the last edit, and how things stood before its first. */
  readonly gesture?: UndoStacks & { id: unknown; before: Snapshot };
  readonly result: Result;
  /** The cell that Tab reaches. */
  readonly cursor: number;
  /** Whether the user has picked that cell. Only then do keys and pads act on it. */
  readonly selected: boolean;
  readonly mine: Mine;
}
