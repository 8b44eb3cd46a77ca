// Puts blocks together. JavaScript has no goto, so a jump back continues a loop that starts at its target,
// and a jump ahead breaks out of a labelled block that ends there:
//
//      0: …                     L0: for (;;) { B9: {
//         if (…) goto 9           if (…) break B9;
//      5: goto 0                  continue L0;
//      9: …                     } break }

/** @typedef {{ from: number, to: number }} Jump From the start of one block to that of another. */
/** @typedef {{ start: number, end: number, isLoop: boolean }} Scope */

/**
 * Stands for a jump until the blocks are joined.
 * @param {number} target
 */
export const jumpTo = (target) => `\0${target}\0`;

/** @type {(source: string, statement: (target: number) => string) => string} */
const withJumps = (source, statement) =>
  source.replace(/\0(\d+)\0/g, (_, target) => statement(Number(target)));

/**
 * @param {Jump[]} jumps
 * @returns {Scope[]}
 */
function loopsOf(jumps) {
  /** @type {Map<number, number>} */
  const ends = new Map();
  for (const { from, to } of jumps) if (to <= from) ends.set(to, Math.max(ends.get(to) ?? 0, from + 1));
  const loops = [...ends].map(([start, end]) => ({ start, end, isLoop: true }));
  // A loop that starts inside another must end inside it.
  loops.sort((a, b) => b.start - a.start);
  for (const [i, outer] of loops.entries()) {
    for (const inner of loops.slice(0, i))
      if (inner.start < outer.end) outer.end = Math.max(outer.end, inner.end);
  }
  return loops;
}

/**
 * The loops and the labelled blocks, outermost first.
 * @param {Jump[]} jumps
 * @param {Scope[]} loops
 */
function scopesOf(jumps, loops) {
  /** @type {Map<number, number>} */
  const starts = new Map();
  for (const { from, to } of jumps) if (to > from) starts.set(to, Math.min(starts.get(to) ?? from, from));
  const scopes = [...loops];
  for (const [end, earliest] of [...starts].sort(([a], [b]) => a - b)) {
    // A labelled block must take in the whole of any scope that ends inside it.
    let start = earliest;
    for (const scope of scopes) {
      if (scope.end > earliest && scope.end <= end) start = Math.min(start, scope.start);
    }
    scopes.push({ start, end, isLoop: false });
  }
  return scopes.sort((a, b) => a.start - b.start || b.end - a.end || Number(a.isLoop) - Number(b.isLoop));
}

/**
 * @param {Map<number, string>} blocks The source of each, by its start.
 * @param {Jump[]} jumps
 */
export function joinBlocks(blocks, jumps) {
  const ordered = [...blocks].sort(([a], [b]) => a - b);
  const loops = loopsOf(jumps);
  // A jump into the middle of a loop is rare, and takes a slower way that can go anywhere.
  if (loops.some(({ start, end }) => jumps.some(({ from, to }) => from < start && start < to && to < end))) {
    const cases = ordered.map(
      ([start, block]) => `case ${start}:${withJumps(block, (to) => `at=${to};continue;`)}`,
    );
    return `for(let at=0;;)switch(at){${cases.join("")}}`;
  }

  const waiting = scopesOf(jumps, loops).reverse();
  /** @type {Scope[]} */
  const open = [];
  let source = "";
  /** @param {number} at */
  const closeScopes = (at) => {
    while (open.length > 0 && open[open.length - 1].end <= at) source += open.pop()?.isLoop ? "break}" : "}";
  };
  for (const [at, block] of ordered) {
    closeScopes(at);
    while (waiting.at(-1)?.start === at) {
      const scope = /** @type {Scope} */ (waiting.pop());
      open.push(scope);
      source += scope.isLoop ? `L${at}:for(;;){` : `B${scope.end}:{`;
    }
    source += withJumps(block, (to) => (to <= at ? `continue L${to};` : `break B${to};`));
  }
  closeScopes(Infinity);
  return source;
}
