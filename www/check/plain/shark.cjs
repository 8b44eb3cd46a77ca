const DR = [-1, -1, 0, 1, 1, 1, 0, -1];
const DC = [0, -1, -1, -1, 0, 1, 1, 1];

/** The next cell in a direction, or -1 at the wall. */
function ahead(cell, d) {
  const [r, c] = [(cell >> 2) + DR[d], (cell % 4) + DC[d]];
  return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : 4 * r + c;
}

function hunt(before, shark) {
  const sea = [...before];
  const [eaten, heading] = sea[shark];
  sea[shark] = [0, 0];
  for (let number = 1; number <= 16; number++) {
    const from = sea.findIndex(([fish]) => fish === number);
    if (from < 0) continue;
    let d = sea[from][1];
    while (ahead(from, d) < 0 || ahead(from, d) === shark) d = (d + 1) % 8;
    sea[from] = sea[ahead(from, d)];
    sea[ahead(from, d)] = [number, d];
  }
  let best = 0;
  for (let cell = ahead(shark, heading); cell >= 0; cell = ahead(cell, heading)) {
    if (sea[cell][0]) best = Math.max(best, hunt(sea, cell));
  }
  return eaten + best;
}

const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const start = Array.from({ length: 16 }, (_, cell) => [numbers[2 * cell], numbers[2 * cell + 1] - 1]);
console.log(hunt(start, 0));
