// Seeded choices, so that a run can be repeated.

/** @typedef {(count: number) => number} Below Draws a whole number from 0 to `count` - 1. */

/**
 * @param {number} seed
 * @returns {Below}
 */
export function random(seed) {
  let state = seed >>> 0;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    // The generator's low bits repeat quickly, so the high ones are mixed in.
    const mixed = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    return ((mixed ^ (mixed >>> 13)) >>> 0) % count;
  };
}

/**
 * Draws `count` times, or until a merit is `enough`, and keeps the draw with the highest.
 * @template T
 * @param {number} count
 * @param {() => T} draw
 * @param {(drawn: T) => number} merit
 */
export function bestOf(count, draw, merit, enough = Infinity) {
  let best = draw();
  let highest = merit(best);
  for (let draws = 1; draws < count && highest < enough; draws++) {
    const drawn = draw();
    const rating = merit(drawn);
    if (rating > highest) [best, highest] = [drawn, rating];
  }
  return best;
}

/**
 * A shark board with the fish in any order.
 * @param {Below} below
 */
export function randomSea(below) {
  const fish = Array.from({ length: 16 }, (_, i) => i + 1);
  return Uint32Array.from({ length: 32 }, (_, i) =>
    i % 2 ? 1 + below(8) : fish.splice(below(fish.length), 1)[0],
  );
}
