// Finds or installs Chromium and its driver, for the tests.

import { existsSync, readdirSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { attempt, capture, fail, say, WINDOWS, which } from "./shell.js";
import { TOOLS } from "./tools.js";

const DOWNLOADS = join(TOOLS, "browser");
const HEADLESS_SHELL = "chromium-headless-shell";
const APT_PACKAGES = ["chromium", "chromium-driver", "fonts-nanum"];

/** Tests talk to loopback only. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
];

/** @param {string[]} names */
function downloaded(...names) {
  const files = existsSync(DOWNLOADS) ? readdirSync(DOWNLOADS, { recursive: true, withFileTypes: true }) : [];
  const file = files.find(
    (entry) => entry.isFile() && names.includes(basename(entry.name, WINDOWS ? ".exe" : "")),
  );
  return file && join(file.parentPath, file.name);
}

/** A downloaded browser comes before the system's, since it matches the downloaded driver. */
export function findChromium() {
  const installed = ["chromium", "chromium-browser", "google-chrome", "chrome"].map(which).find(Boolean);
  const ours = downloaded("chromedriver") && downloaded("chrome", "Google Chrome for Testing");
  return process.env.CHROME || ours || installed;
}

/** The same engine with no windows around it, in which a test takes half the work. */
export const findHeadless = () => process.env.CHROME || which(HEADLESS_SHELL) || findChromium();

const findDriver = () => process.env.CHROMEDRIVER || downloaded("chromedriver") || which("chromedriver");

/**
 * Does nothing but as root, on a system with apt-get.
 * @param {string} what
 * @param {string[]} packages
 */
export function installWithApt(what, packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  say(`installing ${what} with apt-get`);
  if (attempt("apt-get", "update", "-qq"))
    attempt("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
}

/**
 * Lets `fill` write a folder, which gets its name only once it is whole. Half of one, left by a download
 * that was cut short, would be taken for a browser, or make the next download refuse to start.
 * @param {string} folder
 * @param {(draft: string) => Promise<void>} fill
 */
export async function replaceWhole(folder, fill) {
  const draft = `${folder}.partial`;
  for (const stale of [folder, draft]) await rm(stale, { recursive: true, force: true });
  await fill(draft);
  await rename(draft, folder);
}

async function download() {
  say(`downloading Chrome for Testing and its driver into ${DOWNLOADS}`);
  const { Browser, detectBrowserPlatform, install, resolveBuildId } = await import("@puppeteer/browsers");
  const platform = detectBrowserPlatform();
  if (!platform) return;
  const buildId = await resolveBuildId(Browser.CHROME, platform, "stable");
  await replaceWhole(DOWNLOADS, async (cacheDir) => {
    for (const browser of [Browser.CHROME, Browser.CHROMEDRIVER]) {
      await install({ browser, buildId, cacheDir, downloadProgressCallback: "default" });
    }
  });
}

function findBoth() {
  const [chromium, driver] = [findChromium(), findDriver()];
  return chromium && driver && capture([driver, "--version"]).ok ? { chromium, driver } : undefined;
}

export async function ensureBrowser() {
  if (!findBoth()) installWithApt("Chromium, its driver and a Korean font", APT_PACKAGES);
  // On its own, since not every system that has Chromium offers it.
  if (which("chromium") && findHeadless() === which("chromium"))
    installWithApt("Chromium's headless shell", [HEADLESS_SHELL]);
  if (!findBoth()) await download().catch((error) => say(`the download failed: ${error.message}`));
  return (
    findBoth() ??
    fail(
      "the tests need Chromium or Chrome and a matching chromedriver. On Debian: " +
        "sudo apt-get install chromium chromium-driver fonts-nanum. Elsewhere, install both and " +
        "put them on PATH, or set CHROME and CHROMEDRIVER to their paths.",
    )
  );
}
