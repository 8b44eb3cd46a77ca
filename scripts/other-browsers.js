// Finds or installs Firefox and WebKit, for the page's smoke test.

import { join } from "node:path";
import { installWithApt } from "./browser.js";
import { capture, fail, say, which } from "./shell.js";
import { TOOLS } from "./tools.js";

const cacheDir = join(TOOLS, "firefox");

/** On Ubuntu, `firefox` may be only a script that asks for the snap. */
const systemFirefox = () =>
  ["firefox", "firefox-esr"].map(which).find((path) => path && capture([path, "--version"]).ok);

async function downloadedFirefox() {
  const { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } = await import(
    "@puppeteer/browsers"
  );
  const [kept] = await getInstalledBrowsers({ cacheDir });
  if (kept) return kept.executablePath;
  const platform = detectBrowserPlatform();
  if (!platform) return undefined;
  say(`downloading Firefox into ${cacheDir}`);
  const buildId = await resolveBuildId(Browser.FIREFOX, platform, "stable");
  return (await install({ browser: Browser.FIREFOX, buildId, cacheDir })).executablePath;
}

export async function ensureFirefox() {
  if (process.env.FIREFOX) return process.env.FIREFOX;
  if (!systemFirefox()) installWithApt("Firefox", ["firefox-esr"]);
  const advice = "The tests need Firefox: put it on PATH, or set FIREFOX to its path.";
  const path =
    systemFirefox() ?? (await downloadedFirefox().catch(({ message }) => fail(`${message}. ${advice}`)));
  return path ?? fail(advice);
}

/** Returns WebKitGTK's driver, if this machine has it or can get it. */
export function findWebKit() {
  const find = () => which("xvfb-run") && which("WebKitWebDriver");
  if (!find()) installWithApt("WebKit", ["webkit2gtk-driver", "xvfb", "xauth"]);
  return find();
}
