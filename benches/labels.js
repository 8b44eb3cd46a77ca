// The labelled programs in the folder that a benchmark is given.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fail } from "../scripts/shell.js";

/** @typedef {{ file: string, puzzle: "2048" | "shark", verdict: string }} Label */

export const folder = process.argv[2] ?? fail("expected a folder of programs");
/** @type {Label[]} */
export const labels = readFileSync(resolve(folder, "labels.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
