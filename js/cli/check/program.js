// Runs the user's program as the judge would: no shell, a board on standard input, a time limit.

import { spawn, spawnSync } from "node:child_process";
import {
  closeSync,
  fstatSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { Misuse } from "../arguments.js";
import { words } from "../words.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Exit } from "./types.js" */

const MOST_OUTPUT = 4 * 2 ** 20;
const STDERR_KEPT = 4096;
const WINDOWS = process.platform === "win32";

/** @type {Set<ChildProcess>} */
const running = new Set();

/**
 * Ends a program with everything that it started.
 * @param {ChildProcess} child
 */
function kill({ pid, exitCode }) {
  if (pid === undefined) return;
  try {
    if (!WINDOWS) process.kill(-pid, "SIGKILL");
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // They have all ended already.
  }
}

/**
 * @param {string[]} command
 * @param {number} stdin
 * @param {number} seconds
 * @returns {Promise<Omit<Exit, "didRead">>}
 */
function execute([program, ...args], stdin, seconds) {
  return new Promise((resolve, reject) => {
    // Detached, it leads a process group, which one signal ends whole.
    const child = spawn(program, args, { stdio: [stdin, "pipe", "pipe"], detached: !WINDOWS });
    running.add(child);
    let [stdout, stderr] = ["", ""];
    /** @type {Exit["stopped"]} */
    let stopped;
    /** @param {Exit["stopped"]} why */
    function stop(why) {
      stopped ??= why;
      kill(child);
      child.stdout?.destroy();
      child.stderr?.destroy();
    }
    const timer = setTimeout(stop, seconds * 1000, "timedOut");
    child.stdout?.setEncoding("utf8").on("data", (text) => {
      stdout += text;
      if (stdout.length > MOST_OUTPUT) stop("endless");
    });
    child.stderr?.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-STDERR_KEPT);
    });
    child.on("error", reject);
    child.on("exit", () => kill(child));
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      running.delete(child);
      resolve({ stdout, stderr, status: signal ?? code ?? 0, stopped });
    });
  });
}

/**
 * @template T
 * @param {() => T} write
 */
function inTemporaryFolder(write) {
  try {
    return write();
  } catch (error) {
    throw new Misuse(words.cannotWrite(tmpdir(), /** @type {NodeJS.ErrnoException} */ (error).code));
  }
}

/**
 * Returns a function that runs the command on one input.
 * @param {string[]} command
 * @param {number} seconds
 * @returns {(input: string) => Promise<Exit>}
 */
export function runner(command, seconds) {
  const folder = inTemporaryFolder(() => mkdtempSync(join(tmpdir(), "tileshark-")));
  process.on("exit", () => {
    running.forEach(kill);
    rmSync(folder, { recursive: true, force: true });
  });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  let count = 0;
  return async (input) => {
    // A file, because many solutions open /dev/stdin, which fails on Node's pipes.
    const file = join(folder, `${count++}.txt`);
    const stdin = inTemporaryFolder(() => {
      writeFileSync(file, input);
      utimesSync(file, 0, new Date());
      return openSync(file, "r");
    });
    try {
      const exit = await execute(command, stdin, seconds);
      // A read moves the position that we share; through /dev/stdin it shows in the access time alone.
      const didRead =
        fstatSync(stdin).atimeMs > 0 || readSync(stdin, Buffer.alloc(input.length + 1)) < input.length;
      return { ...exit, didRead };
    } catch (error) {
      throw new Misuse(words.cannotRun(command[0], /** @type {NodeJS.ErrnoException} */ (error).code));
    } finally {
      closeSync(stdin);
      rmSync(file, { force: true });
    }
  };
}
