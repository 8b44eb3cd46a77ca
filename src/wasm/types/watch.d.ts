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
   * - `not-restored`: a branch started from `yours` in place of `right`.
   * - `missed-step`: it reached `before`, and never searched on to `right`, which is on a best line.
   * - `extra-step`: it went from `before` to `yours`, past the move limit or by a forbidden bite.
   * - `wrong-score`: it reached `yours`, a best position, and printed another answer.
   * - `crash`: it died; `yours` is the last position seen.
   */
  kind: "wrong-step" | "not-restored" | "missed-step" | "extra-step" | "wrong-score" | "crash";
  /** null outside all functions. */
  function: string | null;
  /** The line to look at, in that function or at its call. */
  line: number;
  /** For a wrong step, where `function` was called. */
  callLine: number | null;
  /** The line that last wrote the cell or the variable that differs. */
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
 */
export function judge2048(
  flat: Numbers,
  n: number,
  sightings: string,
  answer: number | null,
  maxMoves?: number,
): Finding2048 | null;
export function judgeShark(cells: SharkCells, sightings: string, answer: number | null): FindingShark | null;
