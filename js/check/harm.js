// The search for a fix runs thousands of edited copies of a program with the user's own rights. An edit may
// repeat a call or change its arguments, so a source that reaches outside itself is not searched.

import { withoutComments } from "../languages/lines.js";
import { lineAt } from "../languages/text.js";

/** @import { NoFix, Source } from "./types.js" */

/** @typedef {Extract<NoFix, { why: "unsafe" }>} Unsafe */

/** Dev-C++ and Visual Studio teach this way to keep a console open. It has nothing that an edit changes. */
const PAUSE = /\bsystem\s*\(\s*"pause"\s*\)/gi;

/** @type {Record<Unsafe["does"], RegExp>} */
const NATIVE = {
  "starts-processes":
    /\b(_?w?system|_?popen|v?fork|_?exec[lv]p?e?|_?spawn[lv]p?e?|posix_spawnp?|CreateProcess\w*|ShellExecute\w*|WinExec)\s*\(/,
  "changes-files":
    /\b(o?fstream\s+\w|filesystem\b|O_(WRONLY|RDWR|CREAT)\b|(_?unlink|rename|_?rmdir|_?mkdir|creat|truncate|DeleteFile\w*|CreateFile\w*)\s*\(|f(re)?open(_s)?\s*\([^;]*,\s*"(?!r[bt]?")[^"]*"\s*[,)](?!\s*"r[bt]?"))|(?<![.>\w]|\b(void|int|bool)\s+)remove\s*\([^,;]*\)\s*[;)]/,
};

/** @type {Partial<Record<Source["language"], typeof NATIVE>>} */
const SIGNS = {
  c: NATIVE,
  cpp: NATIVE,
  python: {
    "starts-processes":
      /\b(subprocess|multiprocessing|ProcessPoolExecutor|ctypes|pty)\b|\b(system|popen|fork|exec[lv]p?e?|spawn[lv]p?e?|posix_spawnp?|startfile)\s*\(/,
    "changes-files":
      /\b(shutil|tempfile|shelve|sqlite3)\b|\b(unlink|rmdir|removedirs|renames?|mkdir|makedirs|truncate|write_text|write_bytes|touch)\s*\(|\bos\.(remove|replace|open)\b|\bfrom os import\b.*(\*|\b(remove|replace)\b)|\bopen\s*\((?![012]\b).*["'][rbt]*[wax+][bt+]*["']/,
  },
  java: {
    "starts-processes": /\bProcessBuilder\b|\.\s*exec\s*\(/,
    "changes-files":
      /\b(FileWriter|FileOutputStream|RandomAccessFile|FileChannel)\s*[(.](?!\s*FileDescriptor)|\bFiles\s*\.\s*(write|delete|create|move|copy|newOutput|newBufferedWriter)|\.\s*(delete(OnExit)?|mkdirs?|createNewFile)\s*\(\s*\)|\brenameTo\b|\bnew\s+Print(Writer|Stream)\s*\(\s*("|new\s+File\b)/,
  },
  javascript: {
    "starts-processes": /\b(child_process|worker_threads)\b|["'](node:)?cluster["']/,
    "changes-files":
      /\b((writeFile|appendFile|unlink|rm|rmdir|rename|mkdir|copyFile|cp|truncate|open)(Sync)?|createWriteStream)\s*\((?!\s*(1|["']\/dev\/std))/,
  },
};

/**
 * The first line that starts a process, or writes or removes a file.
 * @param {Source} code
 * @returns {Unsafe | undefined}
 */
export function findHarm(code) {
  const text = withoutComments(code).replace(PAUSE, "");
  for (const does of /** @type {const} */ (["starts-processes", "changes-files"])) {
    const at = SIGNS[code.language]?.[does].exec(text)?.index;
    if (at !== undefined) return { why: "unsafe", does, line: lineAt(text, at) };
  }
  return undefined;
}
