// Prints the tables of docs/maintainers/performance.md. Usage: npm run bench [-- race|growth|limits]

import { cpus } from "node:os";
import { random } from "../js/random.js";
import { build } from "../scripts/build.js";
import { fail } from "../scripts/shell.js";

await build();
// Imported late: these need the built package.
const tables = new Map(Object.entries({ ...(await import("./race.js")), ...(await import("./growth.js")) }));

/** @type {(cell: string | number) => string} */
const show = (cell) =>
  typeof cell === "number" ? cell.toLocaleString("en", { maximumSignificantDigits: 3 }) : cell;

console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : tables.keys()) {
  const table =
    tables.get(name) ?? fail(`"${name}" is not a table; expected ${[...tables.keys()].join(", ")}`);
  let rule = "";
  console.log();
  for (const row of table(random(1))) {
    console.log(`| ${row.map(show).join(" | ")} |`);
    if (!rule) {
      rule = `| --- |${" ---: |".repeat(row.length - 1)}`;
      console.log(rule);
    }
  }
}
