import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.js";

export const CLI = join(ROOT, "js/cli/main.js");

/** Runs the real command, in English unless `locale` says otherwise. */
export function tileshark(args, { input = "", locale = "C" } = {}) {
  // Extra certificates would triple the start-up time of each of thousands of Node programs.
  const env = { ...process.env, LC_ALL: locale, NODE_EXTRA_CA_CERTS: undefined };
  return spawnSync(process.execPath, [CLI, ...args], { input, env, encoding: "utf8" });
}

/** A folder outside the checkout that lasts until the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "tileshark-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
