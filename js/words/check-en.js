// What the page and the command both say about a check, in English.

/** @type {(count: number) => string} */
const boards = (count) => `${count} ${count === 1 ? "board" : "boards"}`;

/** @type {(lines: number[]) => string} */
const onLines = (lines) => `on ${lines.length === 1 ? "line" : "lines"} ${lines.join(", ")}`;

export const en = {
  stages: {
    building: "Building",
    trying: "Trying boards",
    shrinking: "Shrinking the failing board",
    diagnosing: "Looking for the mistake",
    watching: "Watching your program",
  },

  verdicts: {
    passed: "Passed",
    "wrong-answer": "Wrong answer",
    crashed: "Crashed",
    "timed-out": "Timed out",
    "bad-output": "Bad output",
    "compile-error": "Compile error",
  },

  input: "Input",
  shrunk: "Input, shrunk",
  expected: "Expected",
  actual: "Actual",
  output: "Output",
  errors: "Standard error",
  line: "Right line",
  noMoves: "no move is needed",
  mistake: "The mistake",
  twin: "Or, since it behaves the same on every board",
  fix: "The fix",

  /** @type {(count: number, seed: number) => string} */
  passed: (count, seed) => `Passed: right on ${boards(count)} (seed ${seed}). That is no proof.`,
  /** @type {(count: number, seed: number) => string} */
  wrong: (count, seed) => `Wrong answer on board ${count} (seed ${seed}).`,
  /** @type {(line: number | null) => string} */
  compileError: (line) =>
    `Your program does not compile${line ? `: the first error is on line ${line}` : ""}.`,
  /** @type {(line: number | null) => string} */
  crashed: (line) => `Your program crashed${line ? ` on line ${line}` : ""}.`,
  /** @type {(seconds: number) => string} */
  timedOut: (seconds) => `Your program did not finish within ${seconds} s. Look for an endless loop.`,
  endless: "Your program's output does not end, so it was stopped. Look for a print inside an endless loop.",
  silent: "Your program printed nothing; expected the answer on standard output.",
  chatty: "Your program printed more than the answer.",
  notANumber: "Your program's output is not a whole number of at most 20 digits.",

  causes: {
    index: "An index was out of bounds. Check the edges of the board and the sizes of your arrays.",
    stack: "The stack overflowed. Look for a recursion that never ends.",
    memory: "It ran out of memory. Look for a list or a queue that keeps growing.",
    null: "It used a value that is not there: an empty cell, an eaten fish, or a place off the board, perhaps.",
    division: "It divided by zero.",
    "bad-access":
      "It touched memory that is not its own. The usual causes are an index out of bounds and a recursion that never ends.",
    "missing-file": "It tried to open a file that is not there.",
    input: "It could not read a number. Compare the way it reads with the input.",
    exception: "It threw an exception that nothing caught.",
    unknown: "",
  },

  /** @type {Record<import("../check/types.js").Leftover["kind"], (lines: number[]) => string>} */
  leftovers: {
    "input-file": (lines) =>
      `It opens a file${lines.length ? ` ${onLines(lines)}` : " such as input.txt"}, which the judge does not have; read standard input instead.`,
    "ignores-input": () =>
      "It never reads its input: it behaves the same with no board at all. Read standard input, not a file (as freopen does) or a board in the code.",
    "debug-prints": (lines) =>
      `Remove the debug prints, or send them to standard error.${lines.length ? ` It prints ${onLines(lines)}.` : ""}`,
    "case-count": () =>
      'It expects a number of test cases first: with a line "1" in front, it gets the sample right. The input is one board, so remove that loop and any "#1" before the answer.',
  },

  /** @type {(first: string, second: string) => string} */
  varies: (first, second) =>
    `Its answers vary: on one board it gave ${first}, and then ${second}. Look for a variable or an array that is read before it is set, or an index out of bounds.`,
  noAnswer: "no answer",
  unconfirmed:
    "One run failed, but not when it was repeated alone, so it does not count. The machine may have been busy, or runs may have shared a file.",

  /** @type {(count: number, wrong: number) => string} */
  evidence: (count, wrong) =>
    `This predicts your program's answer on all ${boards(count)} tried, ${wrong} of them wrong.`,
  /** @type {(ids: string[]) => string} */
  rivals: (ids) => `No mistake is named: the boards tried do not tell ${ids.join(" and ")} apart.`,
  noneFits: "No known mistake fits.",
  incomplete: "Past five moves, some mistakes take too long to try on boards above 4×4.",
  /** @type {(count: number, high: number, low: number) => string} */
  tally: (count, high, low) =>
    `Of ${boards(count)}, the answer was too high on ${high} and too low on ${low}.`,
  suggests: {
    2048: {
      high: "Only too high suggests tiles that the rules cannot make: a tile that merges twice, a move too many, or a board that is not restored.",
      low: "Only too low suggests lines that are lost: a move that is skipped or pruned, a merge that is missed, or a largest tile that is not recorded.",
      both: "Both too high and too low suggests that the boards themselves go wrong: in a move, or because they are not restored between branches.",
    },
    shark: {
      high: "Only too high suggests bites that the rules forbid, or a sum that is not restored between branches.",
      low: "Only too low suggests hunts that are lost: the shark stops looking too soon, or the sum is not recorded wherever a hunt can end.",
      both: "Both too high and too low suggests that the fish end up in the wrong places: in a swim, or because they are not restored between branches.",
    },
  },
  /** @type {(n: number) => string} */
  onlyLarge: (n) =>
    `It was wrong only on large boards, from ${n}×${n} up; check your array sizes and loop bounds.`,
  /** @type {(arrow: string) => string} */
  onlyDirection: (arrow) =>
    `It was wrong only on boards whose answer needs a move ${arrow}; check the code for that direction.`,
};
