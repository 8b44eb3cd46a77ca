// A report as a learner reads it. The command and the page only draw this.

import type { Finding } from "../check/api.js";

/** Help comes in these steps, and none gives away what a later one says. */
export type Hint = "verdict" | "board" | "pictures" | "line" | "fix";

export interface Description {
  headline: string;
  /** Up to the hint that was asked for, in the order of the hints. */
  sections: Section[];
  /** What an editor marks. */
  marks: Marks;
  /** The next hint that has something to add. */
  next: Hint | null;
  /** Why the search for a fix gave none. */
  noFix: string | null;
}

export interface Section {
  hint: Hint;
  parts: Part[];
}

export interface Marks {
  lines: number[];
  /** The first and the last line of a function or a block in which the fault showed. */
  region: [number, number] | null;
  /** The fix, once it is asked for. */
  changes: Change[];
}

/** From `line` of the source on, these lines give way to those. Either may be none. */
export interface Change {
  line: number;
  removed: string[];
  added: string[];
}

/** One line of a diff. Its sign is `-`, `+` or a space, and an added line has no number. */
export interface Row {
  sign: string;
  line: number | null;
  text: string;
}

export type Part =
  | { kind: "heading" | "text" | "aside" | "message"; text: string }
  /** Text of the program's or the compiler's. */
  | { kind: "quote"; title: string; lines: string[] }
  /** Lines of the source, from the line `from` on, without their common indent. */
  | { kind: "source"; label: string; from: number; lines: string[] }
  | { kind: "board"; title: string; board: string; input: string; answers: [label: string, value: string][] }
  | { kind: "pictures"; finding: Finding; board: string; pictures: Picture[] }
  | { kind: "diff"; rows: Row[] }
  | { kind: "mistake"; id: string; title: string; text: string };

export interface Picture {
  role: "before" | "yours" | "right";
  label: string;
  position: NonNullable<Finding["yours"]>;
  /** The cells in which `yours` and `right` differ. */
  differing: number[];
  /** The position, drawn for a white page. */
  svg: string;
}

/** A part, or a condition that came to nothing. */
export type MaybePart = Part | false | null | undefined | "" | 0;
