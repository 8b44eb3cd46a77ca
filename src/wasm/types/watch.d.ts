/** A sea as a finding shows it. One that a program held need not be possible. */
export interface PictureShark {
  /** 32 numbers: 0 for no fish, and for a direction that was not seen. */
  cells: Uint32Array;
  shark: { cell: number; direction: number } | null;
}

/** The first thing that a recorded run did against the rules. */
export interface Finding<Position, Step> {
  /**
   * - `wrong-step`: a step turned `before` into `yours`; the rules make `right`.
   * - `not-restored`: a branch started from `yours` in place of `right`; or it never went back to `before`.
   * - `missed-step`: it reached `before`, and never searched on to `right`, which is on a best line.
   * - `extra-step`: it went from `before` to `yours`, past the move limit or by a forbidden bite.
   * - `wrong-score`: it reached `yours`, a best position, and printed another answer.
   * - `crash`: it died; `yours` is the last position seen.
   */
  kind: "wrong-step" | "not-restored" | "missed-step" | "extra-step" | "wrong-score" | "crash";
  /** null outside all functions. */
  function: string | null;
  /** A line of the region: where the search branched or turned back, or else the first. */
  line: number;
  /** The first and the last line of the function or the loop. They are one if the evidence singles it out. */
  region: [number, number];
  /** For a wrong step, where `function` was called. */
  callLine: number | null;
  /** The line that last wrote the position or the score. It need not be at fault. */
  writeLine: number | null;
  /** The variable that kept a change, or that holds the printed answer. */
  variable: string | null;
  /** Legal steps from the start to the position in question, for a replay. */
  path: Step[];
  /** The move, or the fish that swims, is bitten or is held wrongly. */
  step: Step | null;
  /** For the shark: the part of the round. `turn` is a fish in the right cell that faces the wrong way. */
  stage: "bite" | "swim" | "turn" | "sum" | null;
  before: Position | null;
  yours: Position | null;
  right: Position | null;
  /** For the stage `sum`: the program's sum, and the right one. */
  sums: [number, number] | null;
}

export type Finding2048 = Finding<Uint32Array, Move>;
export type FindingShark = Finding<PictureShark, number>;

/**
 * Judges the `sightings` that a recorder wrote while a program ran on this board and printed `answer`,
 * or crashed. Boards come back as the program held them, perhaps turned. null if nothing is certain.
 * If `answer` is the right one, a fault counts only if the run went on to a position that the rules never reach.
 */
export function judge2048(
  flat: Numbers,
  n: number,
  sightings: string,
  answer: number | null,
  maxMoves?: number,
): Finding2048 | null;
export function judgeShark(cells: SharkCells, sightings: string, answer: number | null): FindingShark | null;

/** The positions that a recorded run reached, in order, up to its first wrong step. */
export interface Trail<Position, Step> {
  /** One for each move, bite and swim that was seen. `path` is the moves, or the fish eaten, that lead to `right`. */
  visits: { line: number; path: Step[]; yours: Position; right: Position }[];
  /** Whether the run was followed to its end, so that it reached nothing else. */
  isWhole: boolean;
}

/** null if the run is not understood. */
export function trail2048(
  flat: Numbers,
  n: number,
  sightings: string,
  maxMoves?: number,
): Trail<Uint32Array, Move> | null;
export function trailShark(cells: SharkCells, sightings: string): Trail<PictureShark, number> | null;
