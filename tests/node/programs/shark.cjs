// A learner's Teenage Shark solution that shares nothing with the crate. Its argument switches on one bug.

const bug = process.argv[2];
const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const DY = [-1, -1, 0, 1, 1, 1, 0, -1];
const DX = [0, -1, -1, -1, 0, 1, 1, 1];
const [EMPTY, SHARK] = [0, -1];
const FOUR = [0, 1, 2, 3];
const PLACES = FOUR.flatMap((y) => FOUR.map((x) => [y, x]));
let best = 0;

function swim(sea, y, x) {
  const fish = sea[y][x];
  for (let turns = 0; turns < 8; turns++) {
    const d = (fish.d + (bug === "clockwise" ? 8 - turns : turns)) % 8;
    const [ny, nx] = [y + DY[d], x + DX[d]];
    const other = sea[ny]?.[nx];
    if (!other || other.id === SHARK || (bug === "empty-is-wall" && other.id === EMPTY)) continue;
    if (bug !== "forget-turn") fish.d = d;
    if (bug === "swap-numbers") [fish.id, other.id] = [other.id, fish.id];
    else [sea[y][x], sea[ny][nx]] = [other, fish];
    return;
  }
}

function swimAll(sea) {
  for (const [i, cell] of PLACES.entries()) {
    const id = bug === "highest-first" ? 16 - i : i + 1;
    if (bug === "fish-16-stays" && id === 16) continue;
    const place = bug === "by-cell" ? cell : PLACES.find(([y, x]) => sea[y][x].id === id);
    if (place && sea[place[0]][place[1]].id > 0) swim(sea, ...place);
  }
}

function hunt(given, y, x, before) {
  const sea =
    bug === "no-copy"
      ? given
      : bug === "shallow-copy"
        ? given.map((row) => [...row])
        : structuredClone(given);
  const { id, d } = sea[y][x];
  const sum = before + id;
  best = Math.max(best, sum);
  sea[y][x].id = SHARK;
  swimAll(sea);
  if (bug !== "trail" && !(bug === "start-marked" && before === 0)) sea[y][x].id = EMPTY;

  if (bug === "never-left" && d === 2) return;
  const options = [];
  for (let step = 1; step <= ({ "one-step": 1, "two-steps": 2 }[bug] ?? 3); step++) {
    const [ny, nx] = [y + DY[d] * step, x + DX[d] * step];
    if (sea[ny]?.[nx]?.id > 0) {
      if (bug === "greedy") options.push([ny, nx]);
      else hunt(sea, ny, nx, sum);
      if (bug === "first-prey-only") break;
    } else if (bug === "break-at-empty") break;
  }
  options.sort(([ay, ax], [by, bx]) => sea[by][bx].id - sea[ay][ax].id);
  if (options.length > 0) hunt(sea, ...options[0], sum);
}

const sea = FOUR.map((y) =>
  FOUR.map((x) => ({ id: numbers[8 * y + 2 * x], d: numbers[8 * y + 2 * x + 1] - 1 })),
);
hunt(sea, 0, 0, bug === "sum-from-zero" ? -numbers[0] : 0);
console.log(best);
