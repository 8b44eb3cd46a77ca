import type { Mistake } from "tileshark";
import type { Below } from "../../random.js";

/** What `check` needs of a puzzle. A board is its judge text, always within the judge's constraints. */
export interface Puzzle {
  defaultCases: number;
  samples: string[];
  mistakes: Mistake[];
  edges(below: Below): string[];
  /** A `small` board is one that even a slow program solves at once. */
  random(below: Below, small: boolean): string;
  /** Boards that are simpler than this one, the most promising first. */
  simpler(board: string, below: Below): Iterable<string>;
  solve(board: string): { answer: number; line: string };
  /** The length of a side. */
  size(board: string): number;
  /** The fragment that opens the board in the page. */
  link(board: string): string;
  diagnose(runs: { board: string; answer: number }[]): string[];
}

/** How a program ended. */
export interface Exit {
  stdout: string;
  /** Its end only. */
  stderr: string;
  /** The exit code or the signal. */
  status: number | string;
  /** Why it was killed, if it was. */
  stopped?: "timedOut" | "endless";
  /** False if it is not known to have read any of its input. */
  didRead: boolean;
}

/** One board, judged. */
export interface Run extends Exit {
  board: string;
  expected: number;
  actual: number | null;
  outcome: "right" | "wrong" | "crashed" | "timedOut" | "endless" | "silent" | "chatty" | "notANumber";
}

export interface Findings {
  /** The boards tried, up to the first that failed. */
  cases: number;
  /** That board, shrunk. */
  failure?: Run;
  shrunk?: boolean;
  ignoresInput?: boolean;
  /** Every run that gave a number, and the ids of the mistakes that predict them all. */
  diagnosis?: { runs: Run[]; fitting: string[] };
}
