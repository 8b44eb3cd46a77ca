// The two things to do with the code, Run and the check, and the place under the editor where they answer.

/** @import { Source } from "../../../js/check/types.js" */
import { LANGUAGES } from "../../../js/languages/languages.js";
import { range } from "../../../js/lists.js";
import { byId, memo, selectTab } from "../../dom.js";
import { runsHere } from "../../runtimes/prepare.js";
import { state } from "../../store.js";
import { codeWords } from "../../words/index.js";
import { bench, setBench } from "../bench.js";
import { renderOtherPuzzle } from "../other-puzzle.js";
import { renderPace } from "../pace.js";
import { fixToApply } from "../report/hints.js";
import { marksOf, renderReport } from "../report/report.js";
import { runningCheck, shownCheck, startCheck, stopCheck } from "../run.js";
import { renderTrail } from "../trail.js";
import { renderInput } from "../trial/input.js";
import { faultyLine, renderOutput } from "../trial/output.js";
import { runningTrial, startTrial, stopTrial } from "../trial/trial.js";
import { code, codeLanguage, refuse, replaceCode } from "./code.js";
import { renderTools } from "./tools.js";
import { markLines, markRegion, proposeChanges, renderCode } from "./view.js";

const otherWays = byId("other-ways", HTMLDetailsElement);

/** @param {"output" | "report"} tab */
function showResults(tab) {
  setBench({ tab });
  byId("check-results").scrollTo(0, 0);
}

/**
 * The code if it can run. If not, the user is told why.
 * @returns {Promise<Source | void>}
 */
async function runnable() {
  await bench().reading;
  const [{ source }, language] = [code(), codeLanguage()];
  if (!source.trim()) return refuse(() => codeWords().noCode);
  if (!language) return refuse(() => codeWords().noLanguage);
  otherWays.open = !runsHere(language);
  if (!runsHere(language)) return refuse(() => codeWords().notHere(LANGUAGES[language].name));
  refuse(undefined);
  return { language, source, isGuess: !code().chosen };
}

async function runCode() {
  const ready = await runnable();
  if (!ready) return;
  // One language's runtime lives at a time. In the same language, a check goes on beside the run.
  if (runningCheck()?.code.language !== ready.language) stopCheck();
  showResults("output");
  startTrial(ready);
}

/** @param {boolean} [exam] By default, as in the last check. */
export async function checkCode(exam) {
  const ready = await runnable();
  if (!ready) return;
  stopTrial();
  showResults("report");
  startCheck(ready, exam);
}

byId("run-code").onclick = runCode;
byId("run-check").onclick = () => checkCode();
byId("check-exam").onclick = () => {
  byId("run-check").focus({ preventScroll: true });
  checkCode(true);
};
byId("apply-fix").onclick = ({ detail: clicks }) => {
  const mended = fixToApply(shownCheck());
  // The button takes the place of "Next hint", so a double click on that one lands here.
  if (!mended || clicks > 1) return;
  replaceCode(mended, "fix");
  byId("run-check").focus({ preventScroll: true });
  checkCode();
};
byId("stop-check").onclick = () => {
  const isTrial = runningTrial();
  (isTrial ? stopTrial : stopCheck)();
  byId(isTrial ? "run-code" : "run-check").focus({ preventScroll: true });
};
byId("tab-output").onclick = () => showResults("output");
byId("tab-report").onclick = () => showResults("report");
byId("panel-check").onkeydown = (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  (event.shiftKey ? checkCode : runCode)();
};

/** Other ways opens by itself for code that cannot run here, and for work that was begun there. */
const unfold = memo((/** @type {boolean} */ isNeeded) => {
  if (isNeeded) otherWays.open = true;
});

/** On a phone the output lies under the editor. */
const revealOutput = memo((/** @type {unknown} */ ended) => {
  if (ended) byId("run-output").scrollIntoView({ block: "nearest" });
});

export function renderWorkspace() {
  const [language, check, { trial, tab }] = [codeLanguage(), shownCheck(), bench()];
  const isReport = tab === "report";
  selectTab("tab-output", !isReport);
  selectTab("tab-report", isReport);
  byId("run-output").hidden = isReport;
  byId("report-panel").hidden = !isReport;
  const { prints, byHand } = state.mine;
  unfold((language !== undefined && !runsHere(language)) || prints !== "" || Object.keys(byHand).length > 0);

  renderCode();
  renderTools();
  renderInput();
  renderOutput();
  renderOtherPuzzle();
  renderPace(check);
  renderReport(check);
  revealOutput(!trial?.stopper && trial);
  const { lines, region, changes } = marksOf(isReport ? check : undefined);
  const faulty = !isReport && faultyLine();
  markRegion(check?.code, region ? range(region[1] + 1).slice(region[0]) : []);
  markLines(isReport ? check?.code : trial, faulty ? [faulty] : lines);
  proposeChanges(fixToApply(check) ? changes : []);
  // Last, so that the editor scrolls to the lit line.
  renderTrail(check);
}
