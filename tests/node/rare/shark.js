// What seldom happens in a hunt, and a solver that gets just one such thing wrong.

const ARROWS = [..."↑↖←↙↓↘→↗"];
const ROW_STEP = [-1, -1, 0, 1, 1, 1, 0, -1];
const COLUMN_STEP = [0, -1, -1, -1, 0, 1, 1, 1];

/**
 * The solver leaves a fish where it is if `swim` holds, passes over a fish if `bite` holds, and forgets
 * a hunt's last bite if `end` holds.
 */
export const EVENTS = {
  "the shark eats all 16 fish": { end: ({ left }) => left === 0 },
  "the last fish is out of reach": { end: ({ left }) => left === 1 },
  "the first bite faces a wall": { end: ({ left, ahead }) => left === 15 && ahead === 0 },
  "the hunt ends facing one empty cell": { end: ({ ahead }) => ahead === 1 },
  "the hunt ends facing two empty cells": { end: ({ ahead }) => ahead === 2 },
  "the hunt ends facing three empty cells": { end: ({ ahead }) => ahead === 3 },
  "the hunt ends on fish 1": { end: ({ fish, left }) => left < 15 && fish === 1 },
  "the hunt ends where it began": { end: ({ left, cell }) => left < 15 && cell === 0 },
  "the shark passes two empty cells": { bite: ({ passed }) => passed.length === 2 && !passed.some(Boolean) },
  "the shark passes a fish, then an empty cell": { bite: ({ passed }) => passed[0] && passed[1] === null },
  "the shark passes an empty cell, then a fish": { bite: ({ passed }) => passed[0] === null && passed[1] },
  ...Object.fromEntries(
    ARROWS.map((arrow, way) => [
      `the shark goes three cells ${arrow}`,
      { bite: ({ direction, passed }) => direction === way && passed.length === 2 },
    ]),
  ),
  "a fish turns six times, past a corner and the shark": { swim: ({ turns }) => turns === 6 },
  "a fish swims into the cell where the shark began": { swim: ({ to }) => to === 0 },
  "the only fish left swims": { swim: ({ left }) => left === 1 },
};

function neighbour(cell, direction) {
  const [row, column] = [(cell >> 2) + ROW_STEP[direction], (cell % 4) + COLUMN_STEP[direction]];
  return row >= 0 && row < 4 && column >= 0 && column < 4 ? 4 * row + column : undefined;
}

function swimAll(sea, shark, left, event) {
  for (let fish = 1; fish <= 16; fish++) {
    const from = sea.findIndex((there) => there?.fish === fish);
    for (let turns = 0; from >= 0; turns++) {
      const direction = (sea[from].direction + turns) % 8;
      const to = neighbour(from, direction);
      if (to === undefined || to === shark) continue;
      if (!event.swim?.({ turns, to, left })) [sea[from], sea[to]] = [sea[to], { fish, direction }];
      break;
    }
  }
}

function hunt(before, cell, left, event) {
  const { fish, direction } = before[cell];
  const sea = before.with(cell, null);
  swimAll(sea, cell, left, event);
  const passed = [];
  let best = 0;
  for (let to = neighbour(cell, direction); to !== undefined; to = neighbour(to, direction)) {
    if (sea[to] && !event.bite?.({ direction, passed }))
      best = Math.max(best, hunt(sea, to, left - 1, event));
    passed.push(sea[to]);
  }
  const forgotten = !passed.some(Boolean) && event.end?.({ fish, cell, left, ahead: passed.length });
  return forgotten ? 0 : fish + best;
}

export function solve(board, event = {}) {
  const numbers = board.trim().split(/\s+/).map(Number);
  const sea = Array.from({ length: 16 }, (_, i) => ({
    fish: numbers[2 * i],
    direction: numbers[2 * i + 1] - 1,
  }));
  return hunt(sea, 0, 15, event);
}
