// Temporary folders that go when the command ends, however it ends.

import { mkdtempSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { writing } from "./misuse.js";

/** @type {Set<string>} */
const folders = new Set();

/** MinGW fails under a path with Hangul, as `%TEMP%` is for many. Every user may add to `%ProgramData%`. */
function plainParent() {
  const { ProgramData } = process.env;
  return process.platform === "win32" && /[^ -~]/.test(tmpdir()) ? ProgramData : undefined;
}

/** Not before there is something to clear: while it listens, a long solve would keep Ctrl-C waiting. */
function exitOnSignals() {
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])) {
    if (process.listenerCount(signal) === 0)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export function makeFolder() {
  exitOnSignals();
  /** @param {string} parent */
  const makeIn = (parent) => mkdtempSync(resolve(parent, "tileshark-"));
  const folder = writing(tmpdir(), () => {
    try {
      return makeIn(plainParent() ?? tmpdir());
    } catch {
      return makeIn(tmpdir());
    }
  });
  folders.add(folder);
  return folder;
}

/**
 * Not by `rmSync`: on Windows it aborts Node 23 to 24.13 when the path holds Hangul, as a user's name may.
 * @param {string} folder
 */
export function removeFolder(folder) {
  folders.delete(folder);
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      (entry.isDirectory() ? removeFolder : removeFile)(join(folder, entry.name));
    }
    rmdirSync(folder);
  } catch {
    // What is still in use stays for the system to clear; it is no reason to lose a report.
  }
}

/** @param {string} file */
export function removeFile(file) {
  try {
    unlinkSync(file);
  } catch {
    // On Windows a virus scanner may hold it for a moment. It goes with its folder.
  }
}

export const removeAllFolders = () => folders.forEach(removeFolder);
