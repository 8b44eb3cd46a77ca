// The lines of a source that open a file or print, for pointing at what a check has seen it do.

/** @import { Source } from "../check/types.js" */
import { lineAt } from "./text.js";

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
/** Strings are matched too, so that a comment mark inside one starts no comment. */
const PYTHON_COMMENT = new RegExp(`"""[^]*?"""|'''[^]*?'''|(${STRING})|#.*`, "g");
const C_COMMENT = new RegExp(`(${STRING})|//.*|/\\*[^]*?\\*/`, "g");
/** What the grading server's own definitions leave out. */
const LOCAL_ONLY =
  /^[ \t]*#\s*(ifndef\s+(ONLINE_JUDGE|BOJ)|ifdef\s+(?!ONLINE_JUDGE|BOJ))[\s\S]*?#\s*(else|endif)/gm;

const OPENS =
  /\b(open|fopen(_s)?|freopen(_s)?|ifstream\s+\w+|File|FileInputStream|FileReader|Paths?\.(get|of)|readFileSync|createReadStream)\s*\([^"'`)]*["'`]/;
const NOT_AN_INPUT_FILE = /\/dev\/stdin|\b(open|readFileSync)\(\s*0\b|,\s*["'][wa][bt+]?["']/;
/** Python's `input` prints its prompt. */
const PRINTS =
  /\b(p?print|println|printf|puts|putchar|console\.(log|table)|stdout\.write|bw\.write)\s*\(|\bcout\s*<<|\binput\(\s*f?["'][^"']/;
/** Its group holds the parameters. */
export const VOID_MAIN = /\bvoid\s+main\s*\(([^)]*)\)/;
const TO_STDERR = /stderr|System\.err/;

/** @param {string} text */
const lineEnds = (text) => text.replace(/[^\n]/g, "");

/**
 * The lines stay.
 * @param {Source} code
 */
export const withoutComments = ({ language, source }) =>
  source.replace(
    language === "python" ? PYTHON_COMMENT : C_COMMENT,
    (all, string) => string ?? lineEnds(all),
  );

/**
 * Without comments, the text of strings, and what a submission leaves out. The lines stay.
 * @param {Source} code
 */
export const onlyCode = (code) =>
  withoutComments(code).replace(LOCAL_ONLY, lineEnds).replace(new RegExp(STRING, "g"), '""');

/**
 * The line of the first match in the code itself.
 * @param {Source} code
 * @param {RegExp} pattern
 */
export function firstLineWith(code, pattern) {
  const text = onlyCode(code);
  const index = text.search(pattern);
  return index < 0 ? undefined : lineAt(text, index);
}

/**
 * @param {Source} code
 * @param {(line: string) => boolean} matches
 */
const linesWhere = (code, matches) =>
  withoutComments(code)
    .replace(LOCAL_ONLY, lineEnds)
    .split("\n")
    .flatMap((line, index) => (matches(line) ? [index + 1] : []));

/** @param {Source} code */
export const linesThatOpenFiles = (code) =>
  linesWhere(code, (line) => OPENS.test(line) && !NOT_AN_INPUT_FILE.test(line));

/** @param {Source} code */
export const linesThatPrint = (code) =>
  linesWhere(code, (line) => PRINTS.test(line) && !TO_STDERR.test(line));
