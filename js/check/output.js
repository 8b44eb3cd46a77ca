// How much of a program's output is read, and how much is kept.

/** More standard output than this counts as endless. */
export const MOST_OUTPUT = 4 * 2 ** 20;

/** Kept of each end: Java and Node print the cause of a crash first, and Python last. */
export const KEPT_OF_EACH_END = 4096;

/** @param {string} text */
export function bothEnds(text) {
  if (text.length <= 2 * KEPT_OF_EACH_END + 3) return text;
  // Joining copies; a slice alone would keep the whole text in memory.
  return [text.slice(0, KEPT_OF_EACH_END), "…", text.slice(-KEPT_OF_EACH_END)].join("\n");
}
