// A learner's 2048 solution that shares nothing with the crate. Its argument switches on one bug.

const bug = process.argv[2];
const [n, ...cells] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const start = Array.from({ length: n }, (_, y) => cells.slice(y * n, y * n + n));
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
].slice(0, bug === "three-directions" ? 3 : 4);
const limit = { "four-moves": 4, "six-moves": 6, "n-moves": n, "three-moves": 3, "two-moves": 2 }[bug] ?? 5;
let best = 0;

const copy = (board) => board.map((row) => [...row]);
const largest = (board) => Math.max(...board.map((row) => Math.max(...row)));

function squeeze(line, backwards, isRight) {
  const tiles = bug === "merge-first" ? [...line] : line.filter(Boolean);
  if (bug === "merge-again" || bug === "cascade" || (bug === "merge-again-right" && isRight)) {
    for (let i = 0; i + 1 < tiles.length; ) {
      if (tiles[i] !== tiles[i + 1]) i++;
      else {
        tiles.splice(i, 2, tiles[i] * 2);
        if (bug === "cascade" && i > 0) i--;
      }
    }
    return tiles;
  }
  const flipped = bug === "same-loop-both-ways" && backwards;
  if (flipped) tiles.reverse();
  for (let i = 0; i + 1 < tiles.length; i++) {
    if (tiles[i] === 0 || tiles[i] !== tiles[i + 1]) continue;
    if (bug === "capped" && tiles[i] >= 1024) continue;
    [tiles[i], tiles[i + 1]] = [tiles[i] * 2, 0];
    if (bug === "best-at-merge") best = Math.max(best, tiles[i]);
    if (bug === "one-merge-a-line") break;
  }
  if (flipped) tiles.reverse();
  return bug === "no-second-slide" ? tiles : tiles.filter(Boolean);
}

function push(board, [dy, dx]) {
  const backwards = dy + dx > 0;
  for (let i = 0; i < (bug === "small-array" ? Math.min(n, 10) : n); i++) {
    const line = dy ? board.map((row) => row[i]) : board[i];
    const tiles = squeeze(backwards ? line.toReversed() : line, backwards, dx > 0);
    for (let j = 0; j < n; j++) {
      const place = backwards ? n - 1 - j : j;
      board[dy ? place : i][dy ? i : place] = tiles[j] ?? 0;
    }
  }
  return board;
}

function search(board, depth, last) {
  if (depth === limit) {
    if (bug !== "best-at-merge") best = Math.max(best, largest(board));
    return;
  }
  if (bug === "greedy") {
    const boards = DIRECTIONS.map((direction) => push(copy(board), direction));
    const favourite = boards.reduce((a, b) => (largest(b) > largest(a) ? b : a));
    return search(favourite, depth + 1);
  }
  const own = bug === "copy-outside-loop" ? copy(board) : board;
  for (const direction of DIRECTIONS) {
    if (bug === "no-repeat" && direction === last) continue;
    const next = push(bug === "no-copy" || bug === "copy-outside-loop" ? own : copy(board), direction);
    if (bug === "skip-unchanged" && String(next) === String(board)) continue;
    search(next, depth + 1, direction);
  }
}

search(start, 0);
console.log(best);
