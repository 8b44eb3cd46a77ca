/** @import { Move } from "tileshark" */
import { en as shared } from "../words/en.js";

/** @type {(count: number) => string} */
const boards = (count) => `${count} ${count === 1 ? "board" : "boards"}`;

/** What a C compiler calls its output here. */
export const BUILT_PROGRAM = process.platform === "win32" ? ".\\a.exe" : "./a.out";

/** @type {Record<string, string | undefined>} */
const REASONS = {
  ENOENT: "it was not found",
  EACCES: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "it is not a folder",
  EEXIST: "a file is in the way",
};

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

tileshark check 2048|shark [OPTIONS] FILE...
tileshark check 2048|shark [OPTIONS] -- COMMAND...
  Runs your program on many boards, shrinks one that fails, and looks for the mistake.
  FILE is a .py, .c, .cpp, .java or .js source; several give one table.
  --moves K          the move limit of 2048 (default 5)
  --cases N          how many boards to try (default 200 for 2048, 500 for the shark)
  --seed S           choose other random boards (default 1)
  --tests FOLDER     first try the .in files of this folder, and check its .out files
  --timeout SECONDS  the time for each board (default 10)
  --json             print the verdict as JSON
  For example: tileshark check 2048 main.py

tileshark cases 2048|shark FOLDER
  Writes a test set for a judge: 01.in, 01.out and so on.
  --moves K          the move limit of 2048 (default 5)
  --cases N          how many pairs to write (default 60)
  --seed S           choose other random boards (default 1)
  --force            overwrite files that are there

12100, 12094 (2048 with ten moves) and 19236 work as puzzle names too.

tileshark --help | --version

Exit code: 0 solved or passed, 1 out of time or failed, 2 bad input or misuse.`,

  /** @type {(command?: string) => string} */
  badCommand: (command) =>
    `${command ? `"${command}" is not a command; ` : ""}expected solve, check or cases. See tileshark --help.`,
  /** @type {(puzzle?: string) => string} */
  badPuzzle: (puzzle) =>
    `${puzzle ? `"${puzzle}" is not a puzzle` : "the puzzle is missing"}; expected 2048, shark, 12100, 12094 or 19236`,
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
    `give either source files, as in: tileshark check ${puzzle} main.py, or a command after --, as in: tileshark check ${puzzle} -- java Main`,
  /** @type {(example: string) => string} */
  noFolder: (example) => `expected one folder, as in: ${example}`,
  /** @type {(folder: string) => string} */
  noTests: (folder) => `"${folder}" has no .in files`,
  /** @type {(file: string) => string} */
  wouldOverwrite: (file) =>
    `"${file}" exists, so nothing was written. Choose another folder, or add --force.`,
  /** @type {(file: string) => string} */
  notSource: (file) => `"${file}" is not a .py, .c, .cpp, .java or .js file`,
  /** @type {(language: string, tried: string[]) => string} */
  noTool: (language, tried) =>
    `found nothing that runs ${language}; tried ${tried.join(", ")}. Install one of these, or put it on the PATH.`,
  buildKotlin:
    "build Kotlin first: kotlinc Main.kt -include-runtime -d main.jar. Then, in place of the file, give: -- java -jar main.jar",
  noMain: "No class has a public static void main(String[] args).",
  /** @type {(program: string) => string} */
  storeStub: (program) =>
    `"${program}" is not installed: Windows has only a shortcut to the Microsoft Store by that name. Give just the source file, as in: tileshark check 2048 main.py`,
  noDevStdin:
    "Windows has no /dev/stdin, though the judge does. Give just the source file, as in: tileshark check 2048 main.js",
  notBuilt: "the solver is not built yet. Run npm run build first.",
  /** @type {(file: string, code?: string) => string} */
  cannotRead: (file, code) => `cannot read "${file}": ${reason(code)}`,
  /** @type {(place: string, code?: string) => string} */
  cannotWrite: (place, code) => `cannot write to ${place}: ${reason(code)}`,
  /** @type {(program: string, code?: string) => string} */
  cannotRun: (program, code) =>
    `cannot run the command "${program}": ${reason(code)}. Give a .py, .c, .cpp, .java or .js file, or a built program such as ${BUILT_PROGRAM}. No shell is used, so its arguments are separate words.`,
  /** @type {(folder: string, files: string) => string} */
  isFolder: (folder, files) => `"${folder}" is a folder. Give the files in it, as in: ${files}`,
  /** @type {(file: string) => string} */
  notOnPath: (file) =>
    `"${file}" is a file, not a command. A source must end in .py, .c, .cpp, .java or .js, and have no -- before it. Give a built program as ./${file}`,
  inputError: shared.error,
  /** @type {(seconds: number, best: number, bound: number) => string} */
  timeLimit: (seconds, best, bound) =>
    `no proven answer within ${seconds} s; it is at least ${best} and at most ${bound}. Raise --timeout, or lower --moves.`,
  typeBoard: "Paste a board, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",

  /** @type {(move: Move) => string} */
  move: (move) => shared.moves[move].toLowerCase(),

  tryMore: "--cases and --seed try more.",
  raiseTimeout: "If it is only slow, raise --timeout.",
  /** @type {(milliseconds: number) => string} */
  slowest: (milliseconds) => `Slowest board, ${milliseconds} ms`,
  /** @type {(how: string | number) => string} */
  ended: (how) =>
    typeof how === "number" ? `Exit code: ${how}; the judge accepts only 0` : `Signal: ${how}`,
  replay: "Replay",
  /** @type {(file: string) => string} */
  failedTest: (file) => `It fails ${file}.`,
  /** @type {(file: string, found: string, expected: number) => string} */
  wrongOutput: (file, found, expected) =>
    `${file} is itself wrong: it says "${found}", but the answer is ${expected}. Programs are held to ${expected}.`,
  /** @type {(count: number, folder: string) => string} */
  wroteCases: (count, folder) => `Wrote ${boards(count)} and the answers to ${folder}.`,

  file: "File",
  verdict: "Verdict",
  boards: "Boards",
  leftovers: {
    "input-file": "Reads a local file",
    "ignores-input": "Never reads its input",
    "debug-prints": "Debug prints",
    "case-count": "Expects a number of test cases",
  },
  varies: "Its answers vary",
  /** @type {(line: number) => string} */
  atLine: (line) => `Line ${line}`,
  checkOne: "Check one file alone to see its failing board.",
  compare:
    'To find the step that goes wrong, print your boards and paste them into "Check mine" on the replay page.',
};
