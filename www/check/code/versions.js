// Earlier versions of the user's code: what was checked, and what was replaced. All tabs add to one list.

/** @import { Report } from "../../../js/check/types.js" */
/** @import { Code } from "./code.js" */
import { load, save } from "./storage.js";

/** @typedef {"check" | "paste" | "delete" | "file" | "fix" | "restore" | "move" | "tab"} Reason */
/** @typedef {Code & { why: Reason, at: number, verdict?: Report["verdict"] }} Version */

const MOST_VERSIONS = 100;
/** For each puzzle. Browsers store about five million in all. */
const MOST_CHARACTERS = 600_000;
/** So many of the newest are never dropped in place of an older one. */
const RECENT = 10;

/** @param {string} puzzle */
const keyOf = (puzzle) => `tileshark.versions.${puzzle}`;

/** @type {Record<string, Version[] | undefined>} Lists that storage refused, which last until the page is closed. */
const unsaved = {};

/**
 * The newest first.
 * @param {string} puzzle
 * @returns {Version[]}
 */
export function versionsOf(puzzle) {
  const list = unsaved[puzzle] ?? load(keyOf(puzzle));
  return Array.isArray(list) ? list.filter((each) => typeof each?.source === "string") : [];
}

/**
 * Failed attempts go first, since they are many and alike.
 * @param {Version[]} list
 * @returns {Version[]}
 */
function trimmed(list) {
  const characters = list.reduce((sum, { source }) => sum + source.length, 0);
  if (list.length <= 1 || (list.length <= MOST_VERSIONS && characters <= MOST_CHARACTERS)) return list;
  const attempt = list.findLastIndex(({ why, verdict }) => why === "check" && verdict !== "passed");
  return trimmed(list.toSpliced(attempt >= RECENT ? attempt : -1, 1));
}

/**
 * The same text is listed once, with its last verdict.
 * @param {string} puzzle
 * @param {Omit<Version, "at">} version
 */
export function keepVersion(puzzle, { source, chosen, why, verdict }) {
  if (!source.trim()) return;
  const earlier = versionsOf(puzzle);
  const same = earlier.find((each) => each.source === source);
  const version = { source, chosen, why, at: Date.now(), verdict: verdict ?? same?.verdict };
  const list = trimmed([version, ...earlier.filter((each) => each !== same)]);
  unsaved[puzzle] = save(keyOf(puzzle), list) ? undefined : list;
}
