// `check --out`: a file for each program's report, and an index of them.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { h } from "../replay/shapes.js";
import { documentOf, SIGNATURE } from "../report/file/document.js";
import { reportFile } from "../report/file/report.js";
import { Misuse, writing } from "./misuse.js";
import { rowsOf } from "./table.js";
import { language, words } from "./words.js";

/** @import { Hint } from "../report/types.js" */
/** @import { Checked } from "./report.js" */

const INDEX = "index.html";

/**
 * Each path from the folder that they share: enough to tell them apart, and nothing of the sender's disk.
 * @param {string[]} files
 */
function shortNames(files) {
  const paths = files.map((file) => resolve(file));
  let shared = dirname(paths[0]);
  while (shared !== dirname(shared) && !paths.every((path) => path.startsWith(shared + sep)))
    shared = dirname(shared);
  return paths.map((path) => relative(shared, path).replaceAll(sep, "/"));
}

/**
 * Names that any system and any link can hold, and that differ even where case does not count.
 * @param {string[]} names
 */
function fileNames(names) {
  const taken = new Set([INDEX]);
  return names.map((name) => {
    const stem = name
      .replace(/[^\p{L}\p{M}\w.-]+/gu, "-")
      .slice(-60)
      .replace(/^[.-]+/, "");
    let file = `${stem}.html`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem}-${copy}.html`;
    taken.add(file.toLowerCase());
    return file;
  });
}

/**
 * Makes the folder now, so that no long check ends with nowhere to write. Only our own reports are replaced.
 * @param {string} folder
 * @param {string[]} sources The files to check. None for a command.
 * @returns {(checked: Checked[], hints: Hint) => string} Writes the files, and gives the path of the index.
 */
export function reportFolder(folder, sources) {
  const names = sources.length > 0 ? shortNames(sources) : [words.program];
  const files = fileNames(sources.length > 0 ? names : ["report"]);
  writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const path of [INDEX, ...files].map((file) => join(folder, file)).filter(existsSync))
      if (!readFileSync(path, "utf8").includes(`\n${SIGNATURE}\n`)) throw new Misuse(words.notAReport(path));
  });

  return (checked, hints) => {
    const places = checked.map(({ code }) => (code ? sources.indexOf(code.file) : 0));
    const [heads, ...rows] = rowsOf(checked, hints).map(([file, verdict, , , , note]) => [
      file,
      verdict,
      note,
    ]);
    const links = rows.map(([, ...cells], i) => [
      h("a", { href: encodeURIComponent(files[places[i]]) }, names[places[i]]),
      ...cells,
    ]);
    const headCells = heads.map((head) => h(head ? "th" : "td", {}, head));
    const bodyCells = links.map((cells) => cells.map((cell) => h("td", {}, cell)));
    const table = h(
      "table",
      {},
      [headCells, ...bodyCells].map((cells) => h("tr", {}, cells)),
    );
    writing(folder, () => {
      for (const [i, { report, code }] of checked.entries()) {
        const about = { name: names[places[i]], source: code?.source, hints };
        writeFileSync(join(folder, files[places[i]]), reportFile(report, language, about));
      }
      writeFileSync(
        join(folder, INDEX),
        documentOf(words.reports, language, [h("h1", {}, words.reports), table]),
      );
    });
    return join(folder, INDEX);
  };
}
