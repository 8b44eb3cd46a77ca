// "Save report": the file that `check --out` writes, with the hints that are on show.

/** @import { Check } from "../types.js" */
import { problemNumber, RECIPES } from "../../../js/languages/commands.js";
import { reportFile } from "../../../js/report/file/report.js";
import { byId } from "../../dom.js";
import { download } from "../../export/save.js";
import { settings } from "../../settings.js";
import { workspaceWords } from "../../words/index.js";
import { shownCheck } from "../run.js";
import { hintOf } from "./hints.js";

const button = byId("save-report");

button.onclick = () => {
  const check = shownCheck();
  if (!check?.report) return;
  const { report, code, puzzle, maxMoves } = check;
  const name = RECIPES[code.language].file;
  const html = reportFile(report, settings.language, { name, source: code.source, hints: hintOf(check) });
  download(new Blob([html], { type: "text/html" }), `${problemNumber(puzzle.id, maxMoves)}-${name}.html`);
};

/** @param {Check | undefined} check */
export function renderSave(check) {
  button.hidden = !check?.report;
  button.title = workspaceWords().aboutSave;
}
