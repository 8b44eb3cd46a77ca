import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe as describeReport } from "../../js/report/describe.js";
import { ROOT } from "../../scripts/shell.js";

export const CLI = join(ROOT, "js/cli/main.js");

/** Runs the real command, in English unless `locale` says otherwise. It looks for a fix only if told how long. */
export function tileshark(args, { input = "", locale = "C", cwd, env: more } = {}) {
  // Extra certificates would triple the start-up time of each of many Node programs.
  const env = { ...process.env, LC_ALL: locale, NODE_EXTRA_CA_CERTS: undefined, ...more };
  const own =
    args[0] === "check" && !args.includes("--fix-seconds") ? args.toSpliced(1, 0, "--fix-seconds=0") : args;
  return spawnSync(process.execPath, [CLI, ...own], { input, cwd, env, encoding: "utf8" });
}

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the checkout that lasts until the tests end. */
export function scratch() {
  scratchFolders.push(mkdtempSync(join(tmpdir(), "tileshark-test-")));
  return scratchFolders.at(-1);
}

/** The sentences of a report, up to a hint. */
export const sentencesOf = (report, hints, language = "en") =>
  describeReport(report, language, { hints }).sections.flatMap(({ parts }) =>
    parts.flatMap(({ text }) => text ?? []),
  );

export function folderWith(files) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text, { mode: 0o755 });
  return folder;
}

/** Checks on the sample alone, whose size is 3 and whose answer is 16. */
export const checkIn = (cwd, args, env) =>
  tileshark(["check", "2048", "--cases", "1", "--timeout", "600", ...args], { cwd, env });

/** An environment in which the command runs `code` first. Its programs do too. */
export const preloading = (code) => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}`,
});
export const asPlatform = (name) => ({
  ...preloading(`Object.defineProperty(process, "platform", { value: "${name}" })`),
  TMPDIR: scratch(),
  TEMP: scratch(),
});
