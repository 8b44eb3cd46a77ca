// "Save report": the file that `check --out` writes, with the hints that are on show.

/** @import { Check } from "../types.js" */
import { problemNumber, RECIPES } from "../../../js/languages/commands.js";
import { reportFile } from "../../../js/report/file/report.js";
import { byId, patch } from "../../dom.js";
import { download } from "../../export/save.js";
import { settings } from "../../settings.js";
import { HINT_WORDS } from "../../words/hints.js";
import { inLanguage } from "../../words/index.js";
import { hintOf } from "./hints.js";

const button = byId("save-report");

/** @param {Check} check */
function save(check) {
  const { report, code, puzzle, maxMoves } = check;
  if (!report) return;
  const name = RECIPES[code.language].file;
  const html = reportFile(report, settings.language, { name, source: code.source, hints: hintOf(check) });
  download(new Blob([html], { type: "text/html" }), `${problemNumber(puzzle.id, maxMoves)}-${name}.html`);
}

/** @param {Check | undefined} check */
export function renderSave(check) {
  const say = inLanguage(HINT_WORDS);
  Object.assign(button, {
    hidden: !check?.report,
    title: say.aboutSave,
    onclick: () => check && save(check),
  });
  patch(button, [say.save]);
}
