// What seldom decides a game of 2048, and a solver that gets just one such thing wrong.

const OPPOSITE = { "↑": "↓", "↓": "↑", "←": "→", "→": "←" };
const ARROWS = Object.keys(OPPOSITE);

const inEachDirection = (name, event) =>
  Object.fromEntries(ARROWS.map((arrow) => [`${name} ${arrow}`, event((move) => move === arrow)]));

/**
 * The solver drops a line if `line` holds, leaves a pair apart if `pair` holds, and merges a new tile
 * again if `again` holds. With an `order` of moves, it never searches a board twice.
 */
export const EVENTS = {
  "the line takes all four directions": { line: ({ moves }) => new Set(moves).size === 4 },
  "all five moves are along the rows": { line: ({ moves }) => /[←→]{5}/.test(moves) },
  "all five moves are along the columns": { line: ({ moves }) => /[↑↓]{5}/.test(moves) },
  "a move follows its opposite": { line: ({ moves }) => OPPOSITE[moves.at(-1)] === moves.at(-2) },
  "the first two moves merge nothing": { line: ({ merges }) => merges.startsWith("00") },
  "three moves running merge nothing": { line: ({ merges }) => merges.includes("000") },
  "the largest tile doubles on every move": { line: ({ growth }) => growth === 32 },
  "a row or column merges three pairs at once": { pair: ({ earlier }) => earlier === 2 },
  ...inEachDirection("a second pair merges in one move", (is) => ({
    pair: ({ move, earlier }) => is(move) && earlier === 1,
  })),
  ...inEachDirection("of three equal tiles the first two merge", (is) => ({
    pair: ({ move, tiles, at }) => is(move) && tiles[at + 2] === tiles[at] && tiles[at + 3] !== tiles[at],
  })),
  ...inEachDirection("a new tile meets its equal and stays apart", (is) => ({ again: is })),
  ...Object.fromEntries(
    ["↑↓←→", "←→↑↓", "↑→↓←"].map((order) => [
      `a board comes up again after fewer moves, trying ${order}`,
      { order },
    ]),
  ),
};

function squeeze(tiles, move, event) {
  const result = [];
  for (let at = 0, earlier = 0; at < tiles.length; at++) {
    let tile = tiles[at];
    if (tile === tiles[at + 1] && !event.pair?.({ move, tiles, at, earlier })) {
      do tile += tiles[++at];
      while (tile === tiles[at + 1] && event.again?.(move));
      earlier++;
    }
    result.push(tile);
  }
  return result;
}

function play(before, n, move, event) {
  const after = before.map(() => 0);
  for (let i = 0; i < n; i++) {
    const cells = [];
    for (let j = 0; j < n; j++) cells.push("←→".includes(move) ? i * n + j : j * n + i);
    if ("→↓".includes(move)) cells.reverse();
    const tiles = cells.map((cell) => before[cell]).filter(Boolean);
    for (const [j, tile] of squeeze(tiles, move, event).entries()) after[cells[j]] = tile;
  }
  return after;
}

export function solve(board, event = {}) {
  const [n, ...start] = board.trim().split(/\s+/).map(Number);
  const count = (flat) => flat.filter(Boolean).length;
  const seen = new Set();
  /** `merges` has a digit for each move: 1 if it merged anything. */
  function search(flat, moves, merges) {
    const largest = Math.max(...flat);
    if (moves && event.line?.({ moves, merges, growth: largest / Math.max(...start) })) return 0;
    if (moves.length === 5 || seen.has(String(flat))) return largest;
    if (event.order) seen.add(String(flat));
    const results = [...(event.order ?? ARROWS)].map((move) => {
      const after = play(flat, n, move, event);
      if (after.every((tile, cell) => tile === flat[cell])) return 0;
      return search(after, moves + move, merges + Number(count(after) < count(flat)));
    });
    return Math.max(largest, ...results);
  }
  return search(start, "", "");
}
