/** @import { Move } from "tileshark" */
import { en as shared } from "../words/en.js";

/** @type {(count: number) => string} */
const boards = (count) => `${count} ${count === 1 ? "board" : "boards"}`;

/** @type {Record<string, string | undefined>} */
const REASONS = { ENOENT: "it was not found", EACCES: "permission is denied", EISDIR: "it is a folder" };

/** @type {(code?: string) => string | undefined} */
const reason = (code = "") => REASONS[code] ?? code;

export const en = {
  help: `Exact answers for 2048 (problem 12100) and Teenage Shark (problem 19236).

tileshark solve 2048|shark [FILE]
  Reads a board from FILE or standard input, and prints the answer.
  --moves K          the move limit of 2048, 0 to 30 (default 5)
  --steps            print each board on the way
  --timeout SECONDS  give up after this long (default 10)
  --json             print the answer and its line as JSON

tileshark check 2048|shark [OPTIONS] -- COMMAND...
  Runs your program on many boards, shrinks one that fails, and names the mistake.
  --moves K          the move limit of 2048 (default 5)
  --cases N          how many boards to try (default 200 for 2048, 500 for the shark)
  --seed S           choose other random boards (default 1)
  --timeout SECONDS  the time for each board (default 10)
  --json             print the verdict as JSON
  For example: tileshark check 2048 -- python3 main.py

tileshark --help | --version

Exit code: 0 solved or passed, 1 out of time or failed, 2 bad input or misuse.`,

  /** @type {(command?: string) => string} */
  badCommand: (command) =>
    `${command ? `"${command}" is not a command; ` : ""}expected solve or check. See tileshark --help.`,
  /** @type {(puzzle?: string) => string} */
  badPuzzle: (puzzle) =>
    `${puzzle ? `"${puzzle}" is not a puzzle` : "the puzzle is missing"}; expected 2048 or shark`,
  /** @type {(option: string, command: string) => string} */
  badOption: (option, command) => `${option} is not an option of "${command}". See tileshark --help.`,
  /** @type {(name: string) => string} */
  takesNoValue: (name) => `--${name} takes no value`,
  /** @type {(name: string, text: string, least: number, most: number, whole: boolean) => string} */
  badNumber: (name, text, least, most, whole) =>
    `--${name} is "${text}"; expected a ${whole ? "whole " : ""}number from ${least} to ${most}`,
  /** @type {(extra: string) => string} */
  oneFile: (extra) => `"${extra}" is one file too many; expected one board`,
  /** @type {(puzzle: string) => string} */
  noProgram: (puzzle) =>
    `put the command that runs your program after --, as in: tileshark check ${puzzle} -- python3 main.py`,
  /** @type {(file: string, code?: string) => string} */
  cannotRead: (file, code) => `cannot read "${file}": ${reason(code)}`,
  /** @type {(place: string, code?: string) => string} */
  cannotWrite: (place, code) => `cannot write to ${place}: ${reason(code)}`,
  /** @type {(program: string, code?: string) => string} */
  cannotRun: (program, code) =>
    `cannot run the command "${program}": ${reason(code)}. No shell is used, so give the program and its arguments as separate words, such as: python3 main.py, or ./a.out`,
  inputError: shared.error,
  /** @type {(seconds: number, best: number, bound: number) => string} */
  timeLimit: (seconds, best, bound) =>
    `no proven answer within ${seconds} s; it is at least ${best} and at most ${bound}. Raise --timeout, or lower --moves.`,
  typeBoard: "Paste a board, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",

  /** @type {(move: Move) => string} */
  move: (move) => shared.moves[move].toLowerCase(),

  trying: "Trying boards",
  shrinking: "Shrinking the failing board",
  diagnosing: "Looking for the mistake",
  /** @type {(count: number, seed: number) => string} */
  passed: (count, seed) =>
    `Passed: right on ${boards(count)} (seed ${seed}). That is no proof; --cases and --seed try more.`,
  /** @type {(count: number, seed: number) => string} */
  wrong: (count, seed) => `Wrong answer on board ${count} (seed ${seed}).`,
  /** @type {(how: string | number) => string} */
  crashed: (how) => `Your program crashed (${typeof how === "number" ? "exit code" : "signal"} ${how}).`,
  /** @type {(seconds: number) => string} */
  timedOut: (seconds) =>
    `Your program timed out: it did not finish within ${seconds} s. Look for an endless loop, or raise --timeout.`,
  endless: "Your program's output does not end, so it was stopped. Look for a print inside an endless loop.",
  silent: "Your program printed nothing; expected the answer on standard output.",
  chatty:
    "Your program printed more than the answer. Remove the debug prints, or send them to standard error.",
  notANumber: "Your program's output is not a whole number of at most 20 digits.",
  ignoresInput:
    "Your program never reads its input: it behaves the same with no board at all. Read standard input, not a file or a board in the code.",
  readsFile: "If it opens a file such as input.txt, read standard input instead.",
  input: "Input",
  shrunk: "Input, shrunk",
  expected: "Expected",
  actual: "Actual",
  output: "Output",
  errors: "Standard error",
  line: "Right line",
  noMoves: "no move is needed",
  replay: "Replay",
  mistake: "The mistake",
  twin: "Or, since it behaves the same on every board",
  fix: "The fix",
  /** @type {(count: number, wrong: number) => string} */
  evidence: (count, wrong) =>
    `This predicts your program's answer on all ${boards(count)} tried, ${wrong} of them wrong.`,
  /** @type {(ids: string[]) => string} */
  rivals: (ids) => `No mistake is named: the boards tried do not tell ${ids.join(" and ")} apart.`,
  noneFits: "No known mistake fits.",
  untried: "Past five moves, some mistakes take too long to try on boards above 4×4.",
  /** @type {(count: number, high: number, low: number) => string} */
  tally: (count, high, low) =>
    `Of ${boards(count)}, the answer was too high on ${high} and too low on ${low}.`,
  /** @type {(n: number) => string} */
  onlyLarge: (n) =>
    `It was wrong only on large boards, from ${n}×${n} up; check your array sizes and loop bounds.`,
  compare:
    'To find the step that goes wrong, print your boards and paste them into "Check mine" on the replay page.',
};
