import type * as api from "tileshark";
import type { EatStep, Hunt, Move as Move2048, Numbers, SharkState, Step2048, SwimStep } from "tileshark";
import type { Board2048, BoardShark } from "../link.js";
import type { Palette } from "./figure.js";
import type { Child } from "./shapes.js";
import type { Words } from "./words.js";

export type Solver = Pick<typeof api, "replay2048" | "replayShark" | "exploreShark">;

export type Board = Board2048 | BoardShark;
/** A direction in 2048; the fish to eat for the shark. */
export type Move = Move2048 | number;

/** One picture of a replay. */
export interface Frame {
  /** How many moves of the line lie behind it. */
  played: number;
  /** The largest tile, or the sum eaten. */
  value: number;
  /** Skipped when stepping by bite. */
  minor?: boolean;
}

export interface Frame2048 extends Frame {
  flat: Numbers;
  n: number;
  /** The moves played. */
  path: readonly Move2048[];
  step?: Step2048;
  /** The largest tile at the end of the line, and the cells whose tiles go into it. */
  goal?: { value: number; cells: number[] };
}

export interface Sea {
  cells: Numbers;
  shark?: SharkState["shark"];
}

/** The start has neither `step` nor `prey`. The shark's look ahead, once all have swum, has `prey`. */
export interface FrameShark extends Frame, Sea {
  index: number;
  /** The bites that can come next. */
  next: Hunt[];
  step?: EatStep | SwimStep;
  prey?: Hunt[];
  /** With `prey`: the cells from the shark to the wall. */
  sight?: number[];
}

/** How to draw a frame. */
export interface Look<F = Frame> {
  palette: Palette;
  /** The width that the figure will have. */
  pixels: number;
  /** The proven answer. */
  answer?: number;
  /** The frame to move from. With it, the drawing carries keyframes. */
  from?: F;
}

/** The ways to present one frame. */
interface Presenter<F = Frame> {
  draw(frame: F, look: Look<F>): Child[];
  caption(frame: F, words: Words, answer?: number): string;
  /** What a screen reader says of a cell. */
  describe(frame: F, cell: number, words: Words): string;
  text(frame: F): string;
}

export interface PuzzleReplay<B = Board, F = Frame, M = Move> extends Presenter<F> {
  size(board: B): number;
  /** Throws an InputError for an illegal board or line. */
  frames(solver: Solver, board: B, line: readonly M[]): F[];
}

export interface Replay extends Presenter {
  board: Board;
  line: readonly Move[];
  /** The cells along one side. */
  size: number;
  /** The starting board first. A step is an index here. */
  frames: Frame[];
  /** The steps that the controls stop at: all, or for "bite" all but the swims. */
  stops(stepBy?: string): number[];
}
