// Installs what is missing, builds, and runs every test.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ensureBrowser, installWithApt, QUIET_FLAGS } from "./browser.js";
import { build } from "./build.js";
import { recordCorpus } from "./corpus.js";
import { capture, fail, ROOT, run, say, which } from "./shell.js";

/** @param {{ chromium: string, driver: string }} browser */
function testWasm({ chromium, driver }) {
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
  const { ok, stdout, stderr } = capture(["wasm-pack", "test", ...headless, ...suites]);
  console.error(ok ? stdout : stdout + stderr);
  if (!ok) fail("the wasm tests failed");
  // The runner exits with 0 when it skips every test.
  if (stdout.match(/test result: ok\. [1-9]\d* passed/g)?.length !== 2)
    fail("a suite of wasm tests did not run");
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
const browser = await stage("finding the browser and the compilers", () => {
  // The recorders are tested on real Python, C++ and Java programs.
  const missing = ["python3", "g++", "javac"].some((program) => !which(program));
  if (missing) installWithApt("Python, g++ and javac", ["python3", "g++", "default-jdk-headless"]);
  // It stands in for the `g++` of macOS.
  if (!which("clang++")) installWithApt("Clang", ["clang", "libc++-dev", "libc++abi-dev"]);
  return ensureBrowser();
});

await stage("recording the corpus", recordCorpus);
await stage("testing the library natively", () => run("cargo", "test", "--locked"));
await stage("testing the wasm in headless Chrome", () => testWasm(browser));
await stage("testing the package and the command line", () => {
  const files = readdirSync(join(ROOT, "tests/node")).filter((name) => name.endsWith(".test.js"));
  // By default Node leaves one core idle, which is half of two.
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, ...options, ...files.map((name) => `tests/node/${name}`));
});
await stage("testing the page", () => run("playwright", "test", "-c", "tests/page"));
await stage("testing the page in Firefox and WebKit", () =>
  run(process.execPath, "tests/page/smoke/main.js"),
);

say("all tests passed");
