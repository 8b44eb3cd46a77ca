// Installs what is missing, builds, and runs every test.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ensureBrowser, installWithApt, QUIET_FLAGS } from "./browser.js";
import { build } from "./build.js";
import { recordCorpus } from "./corpus.js";
import { ensureFirefox, findWebKit } from "./other-browsers.js";
import { inBackground, ROOT, say, which } from "./shell.js";

/** @param {{ chromium: string, driver: string }} browser */
async function testWasm({ chromium, driver }) {
  const settings = join(ROOT, "target/webdriver.json");
  mkdirSync(join(ROOT, "target"), { recursive: true });
  writeFileSync(settings, JSON.stringify({ "goog:chromeOptions": { binary: chromium, args: QUIET_FLAGS } }));
  Object.assign(process.env, {
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
    WASM_BINDGEN_TEST_TIMEOUT: "300",
  });
  const headless = ["--headless", "--chrome", "--chromedriver", driver, "--mode", "no-install"];
  // wasm-pack builds the tests before Cargo runs them. With one profile for both, that is one build.
  const suites = ["--profile", "test", "--lib", "--test", "wasm"];
  const { ok, output } = await inBackground("wasm-pack", "test", ...headless, ...suites);
  // The runner exits with 0 when it skips every test.
  const bothRan = output.match(/test result: ok\. [1-9]\d* passed/g)?.length === 2;
  return {
    ok: ok && bothRan,
    output: ok && !bothRan ? `${output}\na suite of wasm tests did not run` : output,
  };
}

function testNode() {
  const files = readdirSync(join(ROOT, "tests/node")).filter((name) => name.endsWith(".test.js"));
  // By default Node leaves one core idle, which is half of two.
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  return inBackground(process.execPath, ...options, ...files.map((name) => `tests/node/${name}`));
}

/** @type {string[]} */
const times = [];
const elapsed = (since = 0) => `${((performance.now() - since) / 1000).toFixed(0).padStart(4)} s`;
// At the end, where it is seen, and after a failure too.
process.on("exit", () => console.error(["", ...times, `${elapsed()}  in all`].join("\n")));

/**
 * @template T
 * @param {string} name
 * @param {() => T} work
 */
async function stage(name, work) {
  say(name);
  const started = performance.now();
  const result = await work();
  times.push(`${elapsed(started)}  ${name}`);
  return result;
}

await stage("building", build);
const browser = await stage("finding the browsers and the compilers", async () => {
  // The recorders are tested on real Python, C++ and Java programs.
  const missing = ["python3", "g++", "javac"].some((program) => !which(program));
  if (missing) installWithApt("Python, g++ and javac", ["python3", "g++", "default-jdk-headless"]);
  // It stands in for the `g++` of macOS.
  if (!which("clang++")) installWithApt("Clang", ["clang", "libc++-dev", "libc++abi-dev"]);
  // Now, since an install would change the fonts under a running test.
  await ensureFirefox();
  findWebKit();
  return ensureBrowser();
});
await stage("recording the corpus", recordCorpus);

/** Each leaves a core idle at times, so two run at once. The longest come first. */
const waiting = Object.entries({
  "the page": () => inBackground("playwright", "test", "-c", "tests/page"),
  "the package and the command line": testNode,
  "the page in Firefox and WebKit": () => inBackground(process.execPath, "tests/page/smoke/main.js"),
  "the wasm in headless Chrome": () => testWasm(browser),
  "the library natively": () => inBackground("cargo", "test", "--locked"),
}).values();

/** @type {string[]} */
const failed = [];
async function takeTurns() {
  for (const [name, test] of waiting) {
    const { ok, output } = await stage(`testing ${name}`, test);
    console.error(`${output}\n${ok ? "passed" : "FAILED"}: ${name}\n`);
    if (!ok) failed.push(name);
  }
}
await Promise.all([takeTurns(), takeTurns()]);

// Not `fail`, whose exit would drop the output that a pipe has yet to take.
say(failed.length > 0 ? `tests failed of ${failed.join(", and of ")}` : "all tests passed");
process.exitCode = failed.length > 0 ? 1 : 0;
