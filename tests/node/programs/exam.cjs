// 2048 with no moves, in exam form.
const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let best = 0;

function look(n) {
  for (const tile of numbers.splice(0, n * n)) best = Math.max(best, tile);
}

const cases = numbers.shift();
for (let number = 1; number <= cases; number++) {
  best = 0;
  look(numbers.shift());
  console.log(`#${number} ${best}`);
}
