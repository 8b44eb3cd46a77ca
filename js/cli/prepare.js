// Builds a source in a temporary folder, much as the grading server does, and runs it there.

import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { CompileError } from "../languages/errors.js";
import { onlyCode } from "../languages/lines.js";
import { withoutDevStdin } from "../languages/submission.js";
import { makeFolder, removeFolder } from "./folders.js";
import { HEAP_MB } from "./memory.js";
import { Misuse, writing } from "./misuse.js";
import { native } from "./native.js";
import { execute, programOf } from "./process.js";
import { readOutOfBounds, SANITIZER_ENV } from "./sanitizers.js";
import { findKotlinc, findTool } from "./tools.js";
import { words } from "./words.js";

/** @import { Prepare } from "../check/types.js" */
/** @import { Built } from "../languages/languages.js" */

/**
 * Files are named relative to the folder, since some Windows compilers fail on a path with Hangul.
 * @typedef {object} Build
 * @property {string} folder
 * @property {boolean} sanitizes
 * @property {(name: string, text: string) => void} write
 * @property {(...command: string[]) => Promise<void>} compile Rejects with a CompileError.
 * @typedef {(source: string, build: Build) => Promise<string[]>} Recipe Returns the command that runs it.
 */

const DISK_FULL =
  /No space left on device|Disk quota exceeded|not enough space on the disk|디스크 공간이 부족/i;
/** Far more calls than these puzzles need, and few enough to end in a RecursionError with its line. */
const DEEPEST_PYTHON = 10_000;
const COMPILE_SECONDS = 300;
const COMPILER_OUTPUT_BYTES = 2 ** 16;

/** A short run starts sooner with the simplest collector and compiler. */
const JAVA_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const JAVA_RUN_FLAGS = [
  ...JAVA_FLAGS,
  "-XX:-DontCompileHugeMethods",
  "-Xss16m",
  `-Xmx${HEAP_MB}m`,
  // A small nursery, so that garbage does not look like growth.
  "-Xmn32m",
  "-DONLINE_JUDGE=1",
];

/**
 * The compiled class that has a `main`, with its package.
 * @param {string} classes Their folder.
 */
function mainClass(classes) {
  const names = readdirSync(classes, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class"))
    // A class file holds the name and the signature of each of its methods as plain text.
    .filter((file) =>
      /^(?=.*\0.main)(?=.*\(\[Ljava\/lang\/String;\)V)/s.test(readFileSync(join(classes, file), "latin1")),
    )
    .map((file) => file.slice(0, -".class".length).replace(/[\\/]/g, "."));
  if (names.length === 0) throw new CompileError(words.noMain);
  return names.find((name) => /(^|\.)Main$/.test(name)) ?? names.sort()[0];
}

/**
 * Kotlin numbers the library's code that it inlines, such as `first { }`, on from the end of the file.
 * @param {string} stderr
 * @param {string} source
 */
function withoutInlinedLines(stderr, source) {
  const last = source.split("\n").length;
  return stderr.replace(/(?<=\(Main\.kt):(\d+)/g, (place, line) => (Number(line) > last ? "" : place));
}

/** @type {Record<Built, Recipe>} */
const RECIPES = {
  async python(source, { write, compile }) {
    const python = await findTool("python");
    // The copy is in UTF-8, whatever the file declared.
    const inUtf8 = source.replace(/^([ \t]*#.*coding[:=][ \t]*)[-\w.]+/m, "$1utf-8");
    const shallow = inUtf8.replaceAll("setrecursionlimit(", `$&${DEEPEST_PYTHON} or `);
    write("main.py", withoutDevStdin("python", shallow));
    await compile(python, "-m", "py_compile", "main.py");
    return [python, "main.py"];
  },

  c: native("c"),
  cpp: native("cpp"),

  async java(source, { folder, write, compile }) {
    const javac = await findTool("java");
    // Only a public class must be named as its file.
    write(
      "Main.java",
      source.replace(/\bpublic(?=(\s+(final|abstract))*\s+(class|interface|enum|record)\s)/g, "      "),
    );
    mkdirSync(join(folder, "classes"));
    const flags = [...JAVA_FLAGS.map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-nowarn"];
    await compile(javac, ...flags, "-d", "classes", "Main.java");
    const java = javac.replace(/javac$/, "java");
    const main = mainClass(join(folder, "classes"));
    return [java, ...JAVA_RUN_FLAGS, "-cp", "classes", main];
  },

  async javascript(source, { write, compile }) {
    const file = /^\s*import\b\s*[\w{*"']/m.test(source) ? "main.mjs" : "main.cjs";
    write(file, withoutDevStdin("javascript", source));
    await compile(process.execPath, "--check", file);
    return [process.execPath, `--max-old-space-size=${HEAP_MB}`, file];
  },

  async kotlin(source, { write, compile }) {
    const [kotlinc, java] = [findKotlinc(), await findTool("jvm")];
    write("Main.kt", source);
    await compile(...kotlinc, "Main.kt", "-nowarn", "-include-runtime", "-d", "main.jar");
    if (!/\bfun\s+main\s*\(/.test(onlyCode({ language: "kotlin", source })))
      throw new CompileError(words.noKotlinMain);
    return [java, ...JAVA_RUN_FLAGS, "-jar", "main.jar"];
  },
};

/** @type {Prepare} */
export async function prepare({ language, source, checksIndexes = false }) {
  const sanitizes = checksIndexes && (language === "c" || language === "cpp");
  const folder = makeFolder();
  // Outside a UTF-8 locale, Java on Linux cannot write or load a class with a Hangul name.
  // And in a Korean one, GCC words its errors otherwise.
  const locale = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
  const env = {
    ...process.env,
    ...locale,
    // A compiler's own files then go with the folder, even if it is killed.
    ...{ TMPDIR: folder, TMP: folder, TEMP: folder },
    ...(language === "kotlin" && { JAVA_OPTS: `-Xmx512m ${JAVA_FLAGS.join(" ")}` }),
    ...(sanitizes && SANITIZER_ENV),
  };
  const place = { cwd: folder, env };
  // The temporary folder means nothing to the reader of an error.
  const prefix = realpathSync(folder) + sep;
  /** @param {string} text */
  const withoutFolder = (text) => text.replaceAll(prefix, "");
  /** @type {Build} */
  const build = {
    folder,
    sanitizes,
    write: (name, text) =>
      writing(tmpdir(), () => {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), text);
      }),
    async compile(...command) {
      const limits = { seconds: COMPILE_SECONDS, stderrBytes: COMPILER_OUTPUT_BYTES };
      const { status, stdout, stderr } = await execute(command, { ...limits, ...place });
      if (status !== 0 && DISK_FULL.test(stderr + stdout))
        throw new Misuse(words.cannotWrite(tmpdir(), "ENOSPC"));
      if (status !== 0) throw new CompileError(withoutFolder(stderr + stdout));
    },
  };
  try {
    const program = programOf(await RECIPES[/** @type {Built} */ (language)](source, build), place);
    return {
      async run(input, limits) {
        const exit = await program.run(input, limits);
        if (sanitizes && exit.status !== 0) exit.crash ??= readOutOfBounds(exit.stderr);
        if (language === "kotlin") exit.stderr = withoutInlinedLines(exit.stderr, source);
        return limits.stderrBytes ? exit : { ...exit, stderr: withoutFolder(exit.stderr) };
      },
      dispose() {
        program.dispose();
        removeFolder(folder);
      },
    };
  } catch (error) {
    removeFolder(folder);
    throw error;
  }
}
