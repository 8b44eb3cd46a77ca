// Times the search for a fix, from the report to the end of the proof. Run `npm run build`, then
// `node benches/fix.js FOLDER`. The folder holds programs and a labels.jsonl, as for check.js.

import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { withFix } from "../js/check/fix.js";
import { findOutOfBounds } from "../js/check/out-of-bounds.js";
import { puzzleFor } from "../js/check/puzzles.js";
import { checkSource } from "../js/check/source.js";
import { readSources } from "../js/cli/files.js";
import { prepare } from "../js/cli/prepare.js";
import { folder, labels, median } from "./labels.js";

const options = { jobs: availableParallelism(), loadWatcher: () => import("../dist/watch.js") };
const times = [];

console.log(`${cpus()[0].model}, ${options.jobs} cores, Node ${process.version}\n`);
console.log("| Program | Edits | Seconds |\n| --- | --- | ---: |");
for (const { file, puzzle: name } of labels.filter(({ verdict }) => verdict !== "passed")) {
  const [code] = readSources([resolve(folder, file)], name);
  const puzzle = puzzleFor(name, 5);
  const report = await checkSource(puzzle, code, prepare, options);
  report.outOfBounds = await findOutOfBounds(code, prepare, report, options);
  const start = performance.now();
  const { fix } = await withFix(puzzle, code, prepare, report, options);
  const seconds = (performance.now() - start) / 1000;
  times.push({ seconds, isMended: fix !== null });
  console.log(
    `| ${file} | ${fix?.edits.map(({ kind }) => kind).join(", ") ?? "none"} | ${seconds.toFixed(1)} |`,
  );
}
const mended = times.filter(({ isMended }) => isMended);
const [ofAll, ofMended] = [times, mended].map((some) =>
  median(some.map(({ seconds }) => seconds)).toFixed(1),
);
console.log(
  `\n${mended.length} of ${times.length} mended. Median ${ofAll} s, and ${ofMended} s of the mended.`,
);
