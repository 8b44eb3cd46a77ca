// The page's Java, as the build packed it, against the real JDK. All of the JDK's side is one JVM.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { instrument } from "tileshark/watch";
import { readCrash } from "../../js/languages/crash.js";
import { ensureJdk } from "../../scripts/jdk.js";
import { ROOT } from "../../scripts/shell.js";
import { openCompiler } from "../../www/runtimes/java/compiler.js";
import { openRunner } from "../../www/runtimes/java/runner.js";
import { Meter } from "../../www/runtimes/worker.js";
import { scratch } from "./helpers.js";

const WORKSPACE = join(ROOT, "dist/workspace");
const PROGRAMS = join(import.meta.dirname, "programs/java");

function loadBeside(name) {
  const currentScript = {};
  new Function("document", readFileSync(join(WORKSPACE, name), "utf8"))({ currentScript });
  return currentScript.content;
}

const { parts } = loadBeside("java.js");
const [library, javac, signatures] = ["library", "javac", "signatures"].map((name) => {
  const packed = Buffer.concat(parts[`${name}.zip`].map((part) => Buffer.from(loadBeside(part), "base64")));
  return new Map(Object.entries(unzipSync(new Uint8Array(gunzipSync(packed)))));
});
const compile = openCompiler(library, javac, signatures);
// An eighth of the page's memory is filled far sooner.
const runner = openRunner(library, 64 * 2 ** 20);

/** Returns a function that runs it. */
function build(source) {
  const { program, output } = compile(source);
  assert.equal(output, undefined);
  runner.load(program);
  return (input = "", seconds = 60) => runner.run(input, new Meter({ seconds, stderrBytes: 2 ** 25 }));
}

const fixture = (name) => readFileSync(join(PROGRAMS, `${name}.java`), "utf8");
const WAYS_TO_CRASH = [...fixture("Crashes").matchAll(/case "(.*?)"/g)].map(([, way]) => way);
const inMain = (body) => `class Main {\npublic static void main(String[] args) {\n${body}\n}\n}`;

const CORPUS = readdirSync(join(ROOT, "tests/corpus"), { recursive: true })
  .filter((file) => file.endsWith(".java"))
  .map((file) => {
    const source = readFileSync(join(ROOT, "tests/corpus", file), "utf8");
    const [, board] = source.match(/\/\/ board ([\d /]*\d)/);
    return [basename(file), { source, inputs: [`${board.replaceAll(" / ", "\n")}\n`] }];
  });

const RUN = {
  numbers: { source: fixture("Numbers"), inputs: [""] },
  // Twice, so that anything left over from the first run shows in the second.
  language: { source: fixture("Language"), inputs: ["", ""] },
  library: { source: fixture("Library"), inputs: Array(2).fill("3 a  b\r\n-4 9999999999 2.5 상어\n16\n") },
  crashes: { source: fixture("Crashes"), inputs: WAYS_TO_CRASH },
  ...Object.fromEntries(CORPUS),
};

const FISH = RUN["shared-fish.java"];
const WATCHED = { ...FISH, source: instrument({ language: "java", source: FISH.source }).source };

const REFUSED = {
  "a missing semicolon": inMain("int a = 1\nint b;"),
  "unknown names and wrong types": inMain('int a = "1";\nScanner 입력;'),
  "an exception that is not declared": inMain("System.in.read();"),
  "a name that two packages have": `import java.awt.*;\nimport java.util.*;\n${inMain("List<Point> path;")}`,
  "a wrong use of a class that is not packed": inMain("java.time.LocalDate.never();"),
};

const folder = scratch();
const folders = [
  ...Object.entries(RUN),
  ["watched", WATCHED],
  ...Object.entries(REFUSED).map(([name, source]) => [name, { source }]),
].map(([name, { source, inputs = [] }]) => {
  mkdirSync(join(folder, name));
  writeFileSync(join(folder, name, "Main.java"), source);
  for (const [i, input] of inputs.entries()) writeFileSync(join(folder, name, `${i}.in`), input);
  return name;
});
const AS_IN_THE_PAGE = ["-Xmx512m", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Dline.separator=\n"];
const QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const oracle = spawnSync(
  join(ensureJdk(), "bin/java"),
  [...AS_IN_THE_PAGE, ...QUICK, join(PROGRAMS, "Oracle.java"), ...folders],
  { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 25 },
);
assert.equal(oracle.status, 0, oracle.stderr);
const fromJdk = (name, file) => readFileSync(join(folder, name, file), "utf8");

/** HotSpot goes on to say which reference was null, and which loaders two classes came from. */
function crashOf(stderr) {
  const crash = readCrash({ stderr, status: 1 });
  return { ...crash, message: crash.message.replace(/(?<=NullPointerException): .*| \(.* loader .*/, "") };
}

for (const [name, { source, inputs }] of Object.entries(RUN)) {
  test(`the same output, exceptions and lines as the JDK: ${name}`, () => {
    assert.ok(!existsSync(join(folder, name, "errors")), "the JDK compiles it");
    const run = build(source);
    for (const [i, input] of inputs.entries()) {
      const { stdout, stderr, status, unsupported } = run(input);
      const thrown = fromJdk(name, `${i}.err`);
      assert.equal(thrown !== "", name === "crashes", thrown || input);
      assert.deepEqual(
        { input, unsupported, status, crash: crashOf(stderr) },
        { input, unsupported: undefined, status: thrown ? 1 : 0, crash: crashOf(thrown) },
      );
      assert.deepEqual(stdout.split("\n"), fromJdk(name, `${i}.out`).split("\n"));
    }
  });
}

test("the recorder makes the same sightings as on the JDK", () => {
  // It writes past System.err, to the JVM's own standard error.
  const sightings = (stderr) => stderr.split("\n").filter((line) => line.startsWith("\x1e"));
  assert.ok(sightings(oracle.stderr).length > 100);
  assert.deepEqual(sightings(build(WATCHED.source)(WATCHED.inputs[0]).stderr), sightings(oracle.stderr));
});

test("the same compile errors as the JDK", () => {
  for (const [name, source] of Object.entries(REFUSED)) {
    const errors = fromJdk(name, "errors").replace(/^.*[/\\](?=Main\.java)/gm, "");
    assert.deepEqual(compile(source), { output: errors });
  }
});

test("the class with main may have any name and package", () => {
  const run = build(`package boj; public class Solution { ${inMain("System.out.print(1);").slice(12)}`);
  assert.equal(run().stdout, "1");
  assert.match(compile("class Main { void main(String[] args) {} }").output, /public static void main/);
});

/** Each statement is a program of its own, chosen by the input. The first is line 2. */
function buildEach(statements, members = "") {
  const cases = Object.values(statements).map((statement, i) => `case ${i} -> { ${statement} }`);
  const run =
    build(`import java.util.*; class Main { ${members} public static void main(String[] args) throws Exception { switch (System.in.read()) {
    ${cases.join("\n")} } } }`);
  return (name, seconds) => {
    const i = Object.keys(statements).indexOf(name);
    return { ...run(String.fromCharCode(i), seconds), itsLine: i + 2 };
  };
}

test("what the page lacks is named, with its line, and is no crash that a program can catch", () => {
  const lacked = {
    "java.time.LocalDate": "try { java.time.LocalDate.now(); } catch (Throwable caught) {}",
    "java.nio.file.Files": "java.nio.file.Files.readAllBytes(null);",
    "java.io.FileOutputStream.open0": 'new java.io.FileWriter("output.txt");',
    "java.text.spi.DecimalFormatSymbolsProvider": 'new java.text.DecimalFormat("#");',
    "java.lang.invoke.MemberName": "java.util.concurrent.ForkJoinPool.commonPool().getParallelism();",
    "java.lang.Object.wait": "synchronized (args) { args.wait(); }",
  };
  const run = buildEach(lacked);
  for (const name of Object.keys(lacked)) {
    const { unsupported, line, itsLine, stderr } = run(name);
    assert.deepEqual([unsupported, line, stderr], [name, itsLine, ""]);
  }
});

test("a program is stopped at its line, and the next starts afresh", () => {
  const run = buildEach({
    loop: "try { for (;;) {} } finally { System.out.print(1); }",
    flood: 'for (;;) System.out.println("2048 ".repeat(999));',
    exit: "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(2))); try { System.exit(3); } finally { System.out.print(1); }",
    spoil:
      'System.setProperty("left", "over"); System.in.close(); System.out.close(); Locale.setDefault(Locale.KOREA); new Object().hashCode();',
    look: 'System.out.printf("%s %d %d", System.getProperty("left"), System.in.read(), new Object().hashCode());',
  });
  const fresh = run("look").stdout;
  assert.match(fresh, /^null -1 \d+$/);
  for (const [name, stopped, seconds] of [
    ["loop", "timedOut", 0.05],
    ["flood", "endless"],
  ]) {
    const ending = run(name, seconds);
    assert.deepEqual([ending.stopped, ending.line], [stopped, ending.itsLine]);
  }
  const { status, stdout } = run("exit");
  assert.deepEqual([status, stdout], [3, "2"]);
  assert.equal(run("spoil").status, 0);
  assert.equal(run("look").stdout, fresh);
});

test("memory that runs away is a crash, and memory that is let go is none", () => {
  const runaways = {
    "a local queue, filled through a busy method":
      "var queue = new ArrayDeque<int[][]>(); for (;;) queue.add(filled());",
    "a chain from a static field": "for (;;) chain = new Object[] { chain, new Main(), new long[99] };",
    "large arrays": "var all = new ArrayList<int[]>(); for (;;) all.add(new int[1 << 22]);",
    "a recursion that keeps a large array in each call": "recurse();",
    "a string that doubles": 'for (String text = "a"; ; ) text += text;',
    "one array of many": "int[][] all = new int[99999][99999];",
  };
  const garbage = "for (int i = 0; i < 50; i++) chain = new int[1 << 20]; System.out.print(1);";
  const members =
    "static Object chain; static int recurse() { int[][] a = filled(); return recurse() + a.length; } static int[][] filled() { int[][] a = new int[2][4000]; for (int i = 0; i < 99; i++) a[0][i] = i; return a; }";
  const run = buildEach({ ...runaways, garbage }, members);
  for (const name of Object.keys(runaways)) assert.equal(readCrash(run(name)).cause, "memory", name);
  assert.equal(run("garbage").stdout, "1");
});

test("OpenJDK's licence lies with its class files", () => {
  const text = readFileSync(join(WORKSPACE, parts["library.zip"][0], "../LICENSES.txt"), "utf8");
  assert.match(
    text,
    /JAVA_VERSION="17.*github\.com\/openjdk.*GNU General Public License.*"CLASSPATH" EXCEPTION/s,
  );
});
