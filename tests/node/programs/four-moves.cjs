// A 2048 solution that one small edit mends: it stops a move early.
const [n, ...tiles] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
function search(board, depth) {
  if (depth === 4) return Math.max(...board.flat());
  let best = 0;
  for (let turn = 0; turn < 4; turn++) {
    board = board.map((row, r) => row.map((_, c) => board[n - 1 - c][r]));
    best = Math.max(best, search(board.map(slide), depth + 1));
  }
  return best;
}
function slide(row) {
  const left = row.filter(Boolean);
  return row.map(() =>
    left.length > 1 && left[0] === left[1] ? left.shift() + left.shift() : (left.shift() ?? 0),
  );
}
const start = Array.from({ length: n }, (_, r) => tiles.slice(r * n, r * n + n));
console.log(search(start, 0));
