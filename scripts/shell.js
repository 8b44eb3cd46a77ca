// Running programs from the project's root, the same way on every system.

import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

if (!import.meta.dirname) {
  console.error(`tileshark: Node ${process.version} is too old; install Node 20.19 or later`);
  process.exit(1);
}

export const ROOT = resolve(import.meta.dirname, "..");
export const WINDOWS = process.platform === "win32";

/** @param {string} path From the project's root. */
export const read = (path) => readFileSync(join(ROOT, path));

/** @param {string} message */
export const say = (message) => console.error(`tileshark: ${message}`);

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Whether the module was run directly, not imported.
 * @param {ImportMeta} meta
 */
export const isMain = (meta) =>
  existsSync(process.argv[1] ?? "") && realpathSync(process.argv[1]) === fileURLToPath(meta.url);

/** @param {string[]} folders */
export function putFirstOnPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/** @param {string} program */
export function which(program) {
  const endings = WINDOWS ? [".exe", ".cmd", ".bat"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, program + ending)))
    .find(existsSync);
}

/**
 * The arguments for `spawn`.
 * @template {import("node:child_process").SpawnSyncOptions} Options
 * @param {string[]} command
 * @param {Options} options
 * @returns {[string, string[], Options]}
 */
function toSpawn([program, ...args], options) {
  const path = which(program) ?? program;
  // Windows starts npm and its tools, which are batch files, only through its shell.
  return /\.(cmd|bat)$/i.test(path)
    ? [[path, ...args].map((word) => `"${word}"`).join(" "), [], { cwd: ROOT, shell: true, ...options }]
    : [path, args, { cwd: ROOT, ...options }];
}

/**
 * Runs a command in view and says whether it worked. Its output goes to stderr, since
 * `npm pack --json` builds too, and stdout is npm's.
 * @param {string[]} command
 */
export const attempt = (...command) =>
  spawnSync(...toSpawn(command, { stdio: ["ignore", 2, 2] })).status === 0;

/**
 * Runs a command in view, and ends the script if it fails.
 * @param {string[]} command
 */
export function run(...command) {
  if (!attempt(...command)) fail(`failed: ${command.join(" ")}`);
}

/**
 * Runs a command out of view.
 * @param {string[]} command
 * @param {string} [cwd]
 */
export function capture(command, cwd = ROOT) {
  const { status, stdout, stderr } = spawnSync(...toSpawn(command, { cwd, maxBuffer: 2 ** 28 }));
  return { ok: status === 0, stdout: String(stdout ?? ""), stderr: String(stderr ?? "") };
}

/**
 * Runs a command out of view, while the script goes on.
 * @param {string[]} command
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export function inBackground(...command) {
  const child = spawn(...toSpawn(command, {}));
  child.stdin.end();
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  return new Promise((resolve) => {
    child.on("error", ({ message }) => resolve({ ok: false, output: message }));
    child.on("close", (status) => resolve({ ok: status === 0, output }));
  });
}
