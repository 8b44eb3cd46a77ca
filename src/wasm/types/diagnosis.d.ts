// ---- Mistakes ----
// Only in the main entry. The build appends this part to solve.d.ts, whose names it uses.

/** A known way to get a puzzle wrong. */
export interface Mistake {
  /** Stable, such as `merges-twice`. */
  id: string;
  en: Wording;
  ko: Wording;
  /** Small boards in judge format. Every variant of the mistake gets at least one of them wrong. */
  traps: string[];
  /** Another mistake that no board can tell from one variant of this one. */
  twin: string | null;
}

export interface Wording {
  /** A few words, for a list. */
  title: string;
  /** One sentence on what the program does. */
  explanation: string;
  /** One sentence on the fix. */
  hint: string;
}

export interface Position2048 {
  /** The moves played from the starting board. */
  moves: Move[];
  flat: Uint32Array;
}

export interface PositionShark {
  /** The fish eaten so far. */
  eaten: number[];
  /** The fish that has just swum; null right after a bite. */
  swimmer: number | null;
  cells: Uint32Array;
  /** Null before the shark comes. */
  shark: SharkState["shark"] | null;
  score: number;
}

/**
 * A mistake that gives an answer, and the first step at which it parts from the rules. The boards
 * are alike if it lies in reading off the answer. A side that cannot take the step stays before it.
 */
export interface Suspect<Position> {
  id: string;
  right: Position;
  mistaken: Position;
}

export interface Suspects<Position> {
  /** Empty for the right answer. */
  found: Suspect<Position>[];
  /** The ids of mistakes that take too long to try on this board with this many moves. */
  unchecked: string[];
}

/** What a program with one variant of a mistake prints. */
export interface Prediction {
  id: string;
  /** Null if it takes too long to find out on this board with this many moves. */
  answer: number | null;
}

/** The boards that a program printed, held against the rules. */
export interface Trace<Nearest> {
  /** How many boards can occur, up to the first that cannot. */
  right: number;
  /** How many of those were given the benefit of the doubt, since the true search is too large. */
  unchecked: number;
  /** The first board that cannot occur. */
  stray: Stray<Nearest> | null;
  /** Always null: a board that can occur is not doubted. */
  doubtful: Stray<Nearest> | null;
  /** If all boards can occur: the first move or bite towards the answer that the prints do not show. */
  missing: Nearest | null;
  /** The line of the first grid that was passed over because it may be no board of this input. */
  unread: number | null;
}

export interface Stray<Nearest> {
  /** `extra-step` if the prints show only right 2048 moves, and this one is past the limit. */
  kind: "wrong-step" | "extra-step";
  /** Its place among the printed boards, from 0. */
  index: number;
  /** The line of the text on which it starts. */
  line: number;
  /**
   * As read. For the shark, 32 numbers with fish and directions counted from 1: 0 for no fish, and for
   * a direction that is not printed.
   */
  printed: Uint32Array;
  /** The right board that is most like it. */
  nearest: Nearest;
  differing: number[];
}

/** A board that the rules make, and how. */
export interface Origin2048 {
  /** The printed board that it comes from, counted from 0; null if that was not printed. */
  from: number | null;
  /** The line of the text on which that board starts. */
  fromLine: number | null;
  /** The board that it comes from. */
  before: Uint32Array;
  move: Move;
  flat: Uint32Array;
  /** Moves that make it from the start, if such are known. */
  moves: Move[] | null;
}

export function mistakes2048(): Mistake[];
export function mistakesShark(): Mistake[];

/** Which mistakes give this answer on this board. On a large board it can take a second. */
export function suspects2048(
  flat: Numbers,
  n: number,
  answer: number,
  options?: Options2048,
): Suspects<Position2048>;
export function suspectsShark(cells: SharkCells, answer: number): Suspects<PositionShark>;

/** The ids of the mistakes of which one variant gives all these answers; 100,000 runs at most. */
export function diagnose2048(
  runs: readonly { flat: Numbers; n: number; answer: number }[],
  maxMoves?: number,
): string[];
export function diagnoseShark(runs: readonly { cells: SharkCells; answer: number }[]): string[];

/** One for each variant of each mistake, in the same order on every board. */
export function predict2048(flat: Numbers, n: number, maxMoves?: number): Prediction[];
export function predictShark(cells: SharkCells): Prediction[];

/**
 * Finds the first board in `printed` that cannot occur within `maxMoves`, 5 by default. The boards may
 * come in any order, and may be turned, mirrored, padded or halfway through a move.
 */
export function trace2048(
  flat: Numbers,
  n: number,
  printed: string,
  options?: Pick<Options2048, "maxMoves">,
): Trace<Origin2048>;
/** Finds the first grid in `printed` that no hunt passes through. */
export function traceShark(cells: SharkCells, printed: string): Trace<PositionShark>;
