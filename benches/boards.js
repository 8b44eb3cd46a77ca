// Seeded 2048 boards, in families that stress a solver in different ways.

/** @import { Below } from "../js/random.js" */

/** @type {Record<string, (below: Below) => number>} */
const TILE = {
  dense: (below) => 2 << below(10),
  small: (below) => 2 << below(3),
  half: (below) => (below(2) ? 0 : 2 << below(6)),
  sparse: (below) => (below(5) ? 0 : 2 << below(10)),
};

export const FAMILIES = Object.keys(TILE);

/**
 * @param {string} family One of FAMILIES, or `lone`: one 1024 among small tiles.
 * @param {number} n
 * @param {Below} below
 */
export function board2048(family, n, below) {
  const flat = Uint32Array.from({ length: n * n }, () => (TILE[family] ?? TILE.small)(below));
  if (family === "lone") flat[below(n * n)] = 1024;
  if (!flat.some(Boolean)) flat[0] = 2;
  return flat;
}
