// Every function is synchronous, needs no init call, leaves its arguments untouched and returns
// plain data. A cell is an index in reading order, from 0.

export type Numbers = Uint32Array | readonly number[];

// ---- 2048 ----
// `n` is 1 to 32. `flat` holds n × n values, each 0 or a power of two, adding up to less than 2^32.

export type Move = "up" | "down" | "left" | "right";

export interface Options2048 {
  /** 0 to 30. Default 5 (problem 12100); problem 12094 is 10. */
  maxMoves?: number;
  /** Default 10,000. Past it a TimeLimitError is thrown: an unproven answer is never returned. */
  timeLimitMs?: number;
  /** Called about every 50 ms during a long search. What it throws ends the search. */
  onProgress?: (progress: Progress2048) => void;
}

export interface Solution2048 {
  /** The largest tile that can be on the board; 0 for an empty board. */
  answer: number;
  /** A shortest line that makes it; empty when it is there from the start. */
  moves: Move[];
}

/** What an unfinished search knows. */
export interface Progress2048 {
  /** The best line found so far. */
  best: Solution2048;
  /** Proven: no line makes a larger tile than this. */
  upperBound: number;
  /** The length of the lines being tried; no shorter line beats `best`. */
  depth: number;
}

/** One first move, and the best that can come of it. Its `moves` start with that move. */
export interface Choice2048 extends Solution2048 {
  move: Move;
  /** Whether it moves any tile. */
  changes: boolean;
}

export interface Step2048 {
  move: Move;
  /** The board after the move. */
  flat: Uint32Array;
  /** One entry for each tile on the board before the move. Both tiles of a pair are `merged`. */
  slides: { from: number; to: number; merged: boolean }[];
}

/** Finds the largest tile that a few moves can make, and a shortest line to it. */
export function solve2048(flat: Numbers, n: number, options?: Options2048): Solution2048;
/**
 * Finds the largest tile through each move: up, down, left and right. `maxMoves` counts that move,
 * so 0 gives no choices. The time limit holds for each of the four searches.
 */
export function choices2048(flat: Numbers, n: number, options?: Options2048): Choice2048[];
/** Returns what is wrong with a board, or null. */
export function validate2048(flat: unknown, n: unknown): InputError | null;
/** Plays any moves, 1,000 at most, and returns one step for each. */
export function replay2048(flat: Numbers, n: number, moves: readonly Move[]): Step2048[];
/** Reads a board from text of at most 1 MB, in judge format or as people paste it. */
export function parse2048(text: string): { flat: Uint32Array; n: number };
/** Writes a board in judge format. */
export function print2048(flat: Numbers, n: number): string;

// ---- Teenage Shark ----
// Fish are 1 to 16, each once. Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗.

/** The 16 cells in reading order: 32 numbers as in judge format, 16 pairs, or 16 objects. */
export type SharkCells =
  | Numbers
  | readonly (readonly [fish: number, direction: number])[]
  | readonly { fish: number; direction: number }[];

export interface SolutionShark {
  /** The largest sum of eaten fish. */
  answer: number;
  /** The fish eaten, in order, starting with the one in the top-left cell. */
  eaten: number[];
}

/** A bite that the shark may take next, and the whole best hunt through it. */
export interface ChoiceShark extends SolutionShark {
  fish: number;
  cell: number;
}

export interface SharkState {
  /** 32 numbers after the step; an empty cell and the shark's cell are `0 0`. */
  cells: Uint32Array;
  shark: { cell: number; direction: number };
  /** The sum eaten so far. */
  score: number;
}

export interface EatStep extends SharkState {
  kind: "eat";
  fish: number;
  /** Null for the first bite. */
  from: number | null;
  to: number;
  /** The cells from the shark to the wall, nearest first. */
  sight: number[];
}

export interface SwimStep extends SharkState {
  kind: "swim";
  fish: number;
  from: number;
  to: number;
  /** The directions that it tried first, in order, and what was in the way. */
  blocked: { direction: number; by: "wall" | "shark" }[];
  swappedWith: number | null;
  /** The cells from the shark to the wall, nearest first. */
  sight: number[];
}

/** One bite, and every way to go on from it, nearest prey first. */
export interface Hunt {
  fish: number;
  cell: number;
  /** The sum eaten up to and including this bite. */
  score: number;
  /** The best final sum through this bite. */
  best: number;
  next: Hunt[];
}

/** Finds the hunt with the largest sum. Of equal hunts it takes the nearer prey. */
export function solveShark(cells: SharkCells): SolutionShark;
/** Lists the bites that may follow the hunt `eaten`, nearest first; for `[]`, the first bite. */
export function choicesShark(cells: SharkCells, eaten: readonly number[]): ChoiceShark[];
/** Returns what is wrong with a board, or null. */
export function validateShark(cells: unknown): InputError | null;
/** Plays any legal hunt, finished or not: each bite, then one swim for each living fish. */
export function replayShark(cells: SharkCells, eaten: readonly number[]): (EatStep | SwimStep)[];
/** Returns the tree of all hunts, rooted at the first bite. */
export function exploreShark(cells: SharkCells): Hunt;
/** Reads a board from text of at most 1 MB, in judge format or as people paste it. */
export function parseShark(text: string): Uint32Array;
/** Writes a board in judge format. */
export function printShark(cells: SharkCells): string;

// ---- Errors ----

/** Thrown for any bad argument. Nothing is coerced, and the module works as before afterwards. */
export interface InputError extends Error {
  name: "InputError";
  /** Stable, and listed in docs/api.md, so that a caller can translate the message. */
  code: string;
  /** Where, counted from 1, when the fault has a place: on the board, or in the text. */
  row?: number;
  column?: number;
  line?: number;
  /** The offending value or count, as the message shows it. */
  found?: string;
  /** The right count, or the other number that the message names. */
  expected?: number;
}

/** Thrown when a search passes its time limit. */
export interface TimeLimitError extends Error {
  name: "TimeLimitError";
  /** The best line found in time. */
  best: Solution2048;
  /** Proven: no line makes a larger tile than this. */
  upperBound: number;
  /** From `choices2048`: what is known of each move. It is proven where the bound is its answer. */
  choices?: (Choice2048 & { upperBound: number })[];
}
