// Runs a program as the grading server would: no shell, a board on standard input, a time limit.

import { spawn, spawnSync } from "node:child_process";
import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { KEPT_OF_EACH_END, MOST_OUTPUT } from "../check/output.js";
import { decode } from "../languages/encoding.js";
import { INPUT_PATH } from "../languages/submission.js";
import { makeFolder, removeAllFolders, removeFile, removeFolder } from "./folders.js";
import { watchMemory } from "./memory.js";
import { Misuse, writing } from "./misuse.js";
import { words } from "./words.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Exit, Limits, Program } from "../check/types.js" */

/** @typedef {{ cwd?: string, env?: NodeJS.ProcessEnv }} Place */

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

process.on("exit", () => {
  running.forEach(kill);
  removeAllFolders();
});

/**
 * Collects the start and the end of a stream, and drops what lies between.
 * @param {number} startBytes
 * @param {number} endBytes
 */
function collector(startBytes, endBytes) {
  /** @type {Buffer[]} */
  const start = [];
  let end = Buffer.alloc(0);
  let length = 0;
  return {
    /** @param {Buffer} chunk */
    add(chunk) {
      const room = Math.max(0, startBytes - length);
      if (room > 0) start.push(chunk.subarray(0, room));
      if (endBytes > 0) end = Buffer.concat([end, chunk.subarray(room)]).subarray(-endBytes);
      length += chunk.length;
    },
    length: () => length,
    text() {
      if (length <= startBytes + endBytes || endBytes === 0) return decode(Buffer.concat([...start, end]));
      // The end starts with a whole line, as a character cut in half could garble all that follows it.
      return `${decode(Buffer.concat(start))}\n…\n${decode(end.subarray(end.indexOf("\n") + 1))}`;
    },
  };
}

/**
 * Rejects with the system's error if the program cannot be started.
 * @param {string[]} command
 * @param {Limits & Place & { stdin?: number, limitsMemory?: boolean }} options
 * @returns {Promise<Exit>}
 */
export function execute([program, ...args], { seconds, signal, stderrBytes, stdin, cwd, env, limitsMemory }) {
  return new Promise((resolve, reject) => {
    const started = performance.now();
    // Detached, it leads a process group, which one signal ends whole.
    const child = spawn(program, args, {
      stdio: [stdin ?? "ignore", "pipe", "pipe"],
      detached: !WINDOWS,
      cwd,
      env,
    });
    running.add(child);
    const stdout = collector(MOST_OUTPUT, 0);
    const stderr = stderrBytes ? collector(stderrBytes, 0) : collector(KEPT_OF_EACH_END, KEPT_OF_EACH_END);
    /** @type {Exit["stopped"]} */
    let stopped;
    /** @param {Exit["stopped"]} why */
    function stop(why) {
      stopped ??= why;
      kill(child);
      child.stdout?.destroy();
      child.stderr?.destroy();
    }
    const timeOut = () => stop("timedOut");
    const timer = setTimeout(timeOut, seconds * 1000);
    const memory = limitsMemory && child.pid ? watchMemory(child.pid, timeOut) : undefined;
    signal?.addEventListener("abort", timeOut);
    child.stdout?.on("data", (chunk) => {
      stdout.add(chunk);
      if (stdout.length() > MOST_OUTPUT) stop("endless");
    });
    child.stderr?.on("data", stderr.add);
    child.on("error", reject);
    child.on("exit", () => kill(child));
    child.on("close", (code, killedBy) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", timeOut);
      running.delete(child);
      const [status, milliseconds] = [killedBy ?? code ?? 0, performance.now() - started];
      const exit = { stdout: stdout.text(), stderr: stderr.text(), status, milliseconds };
      const megabytes = memory?.end();
      if (stopped !== "timedOut" || !megabytes) return resolve({ ...exit, stopped });
      const message = `runaway memory: ${megabytes} MB when it was stopped`;
      resolve({ ...exit, crash: { cause: "memory", line: null, message } });
    });
  });
}

/**
 * A path as one word of a command that the user is to type.
 * @param {string} path
 */
function quoted(path) {
  if (!/[^\p{L}\p{M}\w./*-]/u.test(WINDOWS ? path.replaceAll("\\", "/") : path)) return path;
  return WINDOWS ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/**
 * The system looks for a bare name on the PATH alone, and so calls a file in plain sight not found.
 * @param {string} name
 * @param {string} [code]
 */
function whyNotRun(name, code) {
  if (!existsSync(name)) return words.cannotRun(name, code);
  if (statSync(name).isDirectory()) return words.isFolder(name, quoted(join(name, "*.py")));
  return code === "ENOENT" && name === basename(name)
    ? words.notOnPath(name, quoted(`./${name}`))
    : words.cannotRun(name, code);
}

/**
 * A command as a program that can be checked.
 * @param {string[]} command
 * @param {Place} [place]
 * @returns {Program}
 */
export function programOf(command, place) {
  const folder = makeFolder();
  let count = 0;
  return {
    async run(input, limits) {
      // A file, because many solutions open /dev/stdin, which fails on Node's pipes.
      const file = join(folder, `${count++}.txt`);
      const stdin = writing(tmpdir(), () => {
        writeFileSync(file, input);
        utimesSync(file, 0, new Date());
        return openSync(file, "r");
      });
      try {
        const env = { ...(place?.env ?? process.env), [INPUT_PATH]: file };
        const exit = await execute(command, { ...limits, ...place, env, stdin, limitsMemory: true });
        // A read moves the position that we share; through a path it shows in the access time alone.
        const didRead =
          fstatSync(stdin).atimeMs > 0 || readSync(stdin, Buffer.alloc(input.length + 1)) < input.length;
        return { ...exit, didRead };
      } catch (error) {
        throw new Misuse(whyNotRun(command[0], /** @type {NodeJS.ErrnoException} */ (error).code));
      } finally {
        closeSync(stdin);
        removeFile(file);
      }
    },
    dispose: () => removeFolder(folder),
  };
}
