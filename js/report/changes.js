// The lines in which a mended source differs from the learner's.

/** @import { Change } from "./types.js" */
import { linesOf } from "./parts.js";

/**
 * How many lines of each text to pass over until they agree again, the fewest in all. A fix is a few
 * small edits, so that is never far.
 * @type {(before: string[], after: string[], i: number, j: number) => [number, number]}
 */
function untilAlike(before, after, i, j) {
  for (let both = 1; both < before.length - i + after.length - j; both++) {
    for (let removed = 0; removed <= both; removed++) {
      const line = before[i + removed];
      // Blank lines and lone braces are alike by chance.
      if (/\w/.test(line ?? "") && line === after[j + both - removed]) return [removed, both - removed];
    }
  }
  return [before.length - i, after.length - j];
}

/** @type {(source: string, mended: string) => Change[]} */
export function changesBetween(source, mended) {
  const [before, after] = [linesOf(source), linesOf(mended)];
  const changes = [];
  for (let i = 0, j = 0; i < before.length || j < after.length; i++, j++) {
    if (before[i] === after[j]) continue;
    const [out, into] = untilAlike(before, after, i, j);
    const [removed, added] = [before.slice(i, i + out), after.slice(j, j + into)];
    while (removed.length > 0 && removed.at(-1) === added.at(-1)) {
      removed.pop();
      added.pop();
    }
    changes.push({ line: i + 1, removed, added });
    i += out;
    j += into;
  }
  return changes;
}
