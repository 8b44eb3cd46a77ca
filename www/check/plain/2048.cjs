const MOVES = 5;
const [n, ...tiles] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let best = 0;

function slide(row) {
  const tiles = row.filter(Boolean);
  return row.map(() => {
    const tile = tiles.shift() ?? 0;
    return tiles[0] === tile ? tile + tiles.shift() : tile;
  });
}

function search(board, left) {
  const largest = Math.max(...board.map((row) => Math.max(...row)));
  best = Math.max(best, largest);
  if (left === 0 || (MOVES > 5 && largest << left <= best)) return;
  for (let side = 0; side < 4; side++) {
    const moved = board.map(slide);
    if (MOVES <= 5 || `${moved}` !== `${board}`) search(moved, left - 1);
    board = board.map((row, r) => row.map((_, c) => board[n - 1 - c][r]));
  }
}

const rows = Array.from({ length: n }, (_, r) => tiles.slice(r * n, r * n + n));
search(rows, MOVES);
console.log(best);
