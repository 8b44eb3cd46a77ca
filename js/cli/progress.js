// Progress on standard error: one live line in a terminal, and one line a stage in a log.

import { checkWords } from "./words.js";

/** @param {string} label Goes in front of each line. */
export function progress(label) {
  const live = process.stderr.isTTY;
  /** @param {string} text */
  const rewrite = (text) => void (live && process.stderr.write(`\r\x1b[K${text}`));
  let lastStage = "";
  return {
    /** @param {import("../check/types.js").Progress} progress */
    onProgress({ stage, done, total }) {
      const name = `${label}${checkWords.stages[stage]}…`;
      if (!live && stage !== lastStage) console.error(name);
      rewrite(done ? `${name} ${done}${total ? `/${total}` : ""}` : name);
      lastStage = stage;
    },
    end: () => rewrite(""),
  };
}
