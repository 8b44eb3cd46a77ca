// Looks at the memory of a running program now and then. No limit that a system offers works on all three.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

/** What the grading server allows, and the heap that Java and Node are given. */
export const HEAP_MB = 512;
/** Twice that, since a runtime and its garbage come on top. */
const MOST_MB = 2 * HEAP_MB;
/** Growth past this in the second half of its time is the cause of a timeout. */
const RUNAWAY_MB = 32;
/** Elsewhere each look takes a process. */
const PERIOD_MS = process.platform === "linux" ? 100 : 500;

/** @param {string[]} command */
const output = async ([name, ...args]) =>
  (await promisify(execFile)(name, args, { windowsHide: true })).stdout;

/** @param {number} pid */
async function kilobytes(pid) {
  if (process.platform === "linux")
    return (await readFile(`/proc/${pid}/status`, "utf8")).match(/VmRSS:.*/)?.[0];
  if (process.platform !== "win32") return output(["ps", "-o", "rss=", "-p", `${pid}`]);
  return (await output(["tasklist", "/fi", `PID eq ${pid}`, "/fo", "csv", "/nh"])).split('","')[4];
}

/**
 * @param {number} pid
 * @param {() => void} onTooMuch
 */
export function watchMemory(pid, onTooMuch) {
  /** @type {number[]} */
  const sizes = [];
  let hasEnded = false;
  let timer = setTimeout(look, PERIOD_MS);
  async function look() {
    const size = Number((await kilobytes(pid).catch(() => ""))?.replace(/\D/g, "")) >> 10;
    if (hasEnded) return;
    if (size > 0) sizes.push(size);
    if (size > MOST_MB) onTooMuch();
    else timer = setTimeout(look, PERIOD_MS);
  }
  return {
    /** Returns how many megabytes it last had, if they were too many or still growing. */
    end() {
      hasEnded = true;
      clearTimeout(timer);
      // In its first second, any runtime is still growing.
      const [last = 0, earlier] = [sizes.at(-1), sizes[Math.max(sizes.length >> 1, 1000 / PERIOD_MS)]];
      return last > HEAP_MB || last - earlier > RUNAWAY_MB ? last : undefined;
    },
  };
}
