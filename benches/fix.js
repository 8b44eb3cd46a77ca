// Times the search for a fix, from the report to the end of the proof. Run `npm run build`, then
// `node benches/fix.js FOLDER`. The folder holds programs and a labels.jsonl, as for check.js.

import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { readSources } from "../js/cli/files.js";
import { prepare } from "../js/cli/prepare.js";
import { check } from "../js/entries/check.js";
import { folder, labels, median } from "./labels.js";

const options = { jobs: availableParallelism(), build: prepare, keepsTime: true };
const times = [];

console.log(`${cpus()[0].model}, ${options.jobs} cores, Node ${process.version}\n`);
console.log("| Program | Edits | Seconds |\n| --- | --- | ---: |");
for (const { file, puzzle } of labels.filter(({ verdict }) => verdict !== "passed")) {
  const [{ source, language }] = readSources([resolve(folder, file)], puzzle);
  let start = performance.now();
  const onReport = () => (start = performance.now());
  const { fix, edits } = await check({ ...options, puzzle, source, language, onReport });
  const seconds = (performance.now() - start) / 1000;
  times.push({ seconds, isMended: fix !== null });
  console.log(`| ${file} | ${edits.map(({ kind }) => kind).join(", ") || "none"} | ${seconds.toFixed(1)} |`);
}
const mended = times.filter(({ isMended }) => isMended);
const [ofAll, ofMended] = [times, mended].map((some) =>
  median(some.map(({ seconds }) => seconds)).toFixed(1),
);
console.log(
  `\n${mended.length} of ${times.length} mended. Median ${ofAll} s, and ${ofMended} s of the mended.`,
);
