// Times a check in the page beside the same check by the command, then watches the page's memory over
// twenty more. Run `npm run build`, then `node benches/check.js FOLDER [--served] [.java …]`.
// The folder holds programs and a labels.jsonl with the `file`, `puzzle` and `verdict` of each.

/** @import { Label } from "./labels.js" */
/** @import { Browser, Page } from "@playwright/test" */
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium, QUIET_FLAGS } from "../scripts/browser.js";
import { serve } from "../scripts/serve.js";
import { capture, fail, ROOT } from "../scripts/shell.js";
import { folder, labels, median } from "./labels.js";

const REPEATS = 20;

/** @type {(label: Label, verdict: string | undefined, where: string) => void} */
function expectVerdict({ file, verdict: expected }, verdict, where) {
  if (verdict !== expected) fail(`${file} is ${expected}, but the ${where} says ${verdict}`);
}

/** @param {Label} label */
function byCommand(label) {
  const start = performance.now();
  const check = [
    "js/cli/main.js",
    "check",
    label.puzzle,
    resolve(folder, label.file),
    "--json",
    "--fix-seconds=0",
  ];
  expectVerdict(label, JSON.parse(capture([process.execPath, ...check]).stdout).verdict, "command");
  return performance.now() - start;
}

/**
 * Runs in the page: presses the button, and notes when a failing board shows and when the report is whole.
 * @returns {Promise<{ verdict?: string, first: number, whole: number }>}
 */
function press() {
  const report = /** @type {HTMLElement} */ (document.getElementById("check-report"));
  const start = performance.now();
  let [first, hasBegun] = [0, false];
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const whole = performance.now() - start;
      if (report.querySelector("#failing-board")) first ||= whole;
      const isRunning = !document.getElementById("check-progress")?.hidden;
      hasBegun ||= isRunning;
      if (!report.dataset.verdict && (isRunning || !hasBegun)) return;
      observer.disconnect();
      resolve({ verdict: report.dataset.verdict, first, whole });
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    document.getElementById("run-check")?.click();
  });
}

/**
 * @param {Page} page
 * @param {Label} label
 */
async function inPage(page, label) {
  await page.click(`#puzzle-${label.puzzle}`);
  await page.setInputFiles("#code-file", resolve(folder, label.file));
  await page.locator("#check-intro:not(:empty)").waitFor({ state: "attached" });
  const times = await page.evaluate(press);
  // The search for a fix would take a core from what is timed next.
  await page.evaluate(() => document.getElementById("stop-check")?.click());
  expectVerdict(label, times.verdict, "page");
  return times;
}

/**
 * What the browser's renderers hold, workers and wasm included. Only Linux tells.
 * @param {Browser} browser
 */
async function megabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)?.[1]));
  return Math.round(kilobytes.reduce((sum, each) => sum + each) / 1024);
}

const server = process.argv.includes("--served") ? await serve(0) : undefined;
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}\n`);
console.log("| Program | Verdict | Command, ms | Page, ms | First failing board, ms | Command ÷ page |");
console.log("| --- | --- | ---: | ---: | ---: | ---: |");

const summary = [];
const ratios = [];
const asked = process.argv.slice(3).filter((word) => word.startsWith("."));
for (const extension of asked.length > 0 ? asked : [".py", ".cpp", ".java"]) {
  const programs = labels.filter(({ file }) => extname(file) === extension);
  const wrong = programs.filter(({ verdict }) => verdict !== "passed");
  const page = await browser.newPage();
  await page.goto(`${server ? server.url : pathToFileURL(`${ROOT}/`)}dist/index.html`);
  await page.click("#tab-check");
  const cold = await inPage(page, wrong[0]);
  const own = [];
  let quickest = { label: wrong[0], whole: Infinity };
  for (const label of programs) {
    const [command, { first, whole }] = [byCommand(label), await inPage(page, label)];
    if (wrong.includes(label)) own.push(command / whole);
    if (label.verdict === "wrong-answer" && whole < quickest.whole) quickest = { label, whole };
    const times = [command, whole, first].map((ms) => Math.round(ms) || "");
    console.log(`| ${[label.file, label.verdict, ...times, (command / whole).toFixed(1)].join(" | ")} |`);
  }
  ratios.push(...own);
  summary.push(
    `${extension}: first use ${Math.round(cold.whole)} ms; median ratio ${median(own).toFixed(1)}`,
  );
  if (process.platform === "linux") {
    const held = [];
    for (let run = 0; run < REPEATS; run++) {
      await inPage(page, quickest.label);
      held.push(await megabytes(browser));
    }
    summary.push(
      `${extension}: MB after each of ${REPEATS} more checks of ${quickest.label.file}: ${held.join(" ")}`,
    );
  }
  await page.close();
}
console.log(`\n${summary.join("\n")}\nMedian ratio on all wrong programs: ${median(ratios).toFixed(1)}`);
await browser.close();
server?.close();
