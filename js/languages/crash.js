// Reads the cause and the line of a crash from what the runtime printed, or from how the process ended.

/** @import { Crash, Exit } from "../check/types.js" */

/** @type {[Crash["cause"], RegExp][]} */
const CAUSES = [
  ["missing-file", /FileNotFound|NoSuchFile|ENOENT/],
  ["stack", /RecursionError|StackOverflowError|call stack size|too much recursion/],
  ["memory", /MemoryError|bad_alloc|out of memory/i],
  ["index", /IndexError|OutOfBounds|out_of_range/],
  [
    "null",
    /NullPointerException|UninitializedProperty|'NoneType'|propert.* of (undefined|null)|(undefined|null) is not an object/,
  ],
  ["division", /ZeroDivisionError|by zero/],
  ["input", /EOFError|ReadAfterEOF|InputMismatch|NumberFormatException|invalid literal for int/],
];

/** Java throws this for an empty queue too, so the frame under it must be a reader's. */
const INPUT_RAN_OUT = /NoSuchElementException.*\s+at \S*java\.util\.(Scanner|StringTokenizer)\./;

/** @type {Record<string, Crash["cause"] | undefined>} Signals, and the exit codes that Windows has for them. */
const STATUSES = {
  SIGSEGV: "bad-access",
  SIGBUS: "bad-access",
  SIGFPE: "division",
  3221225477: "bad-access",
  3221225620: "division",
  3221225725: "stack",
};

/** The line that names what was thrown, in Python, Java, Node or C++. */
const THROWN =
  /^(?:Exception in thread ".*?" )?([\w.$]*(?:Error|Exception)\b.*)|^(terminate called .*|FATAL ERROR: .*)/gm;

/**
 * The innermost line of the program's own, outside the libraries that it called.
 * @param {string} stderr
 */
function ownLine(stderr) {
  const python = [...stderr.matchAll(/^ {2}File "(.*)", line (\d+)/gm)];
  const own = python.findLast(([, file]) => !/^<frozen|\/lib\/(python|pypy)|\\[Ll]ib\\/.test(file));
  const line =
    own?.[2] ?? stderr.match(/^\s+at (?!java\.|jdk\.|kotlin\.).*\.(?:java|kt|[cm]?js):(\d+)/m)?.[1];
  return line ? Number(line) : null;
}

/**
 * @param {Exit} exit
 * @returns {Crash}
 */
export function readCrash({ stderr, status }) {
  const thrown = [...stderr.matchAll(THROWN)].at(-1);
  if (!thrown) return { cause: STATUSES[status] ?? "unknown", line: null, message: "" };
  const message = (thrown[1] ?? thrown[2]).trim();
  const known = CAUSES.find(([, sign]) => sign.test(message))?.[0];
  const cause = known ?? (INPUT_RAN_OUT.test(stderr) ? "input" : "exception");
  return { cause, line: ownLine(stderr), message };
}
