// The one bar for whatever is running, with Stop. It is in view on every tab.

import { LANGUAGES } from "../../js/languages/languages.js";
import { byId, h, patch } from "../dom.js";
import { codeWords, reportWords, workspaceWords } from "../words/index.js";
import { runningCheck } from "./run.js";
import { runningTrial } from "./trial/trial.js";

/** @returns {{ text: string, value?: number } | undefined} */
function progressNow() {
  const [trial, check] = [runningTrial(), runningCheck()];
  const { loading = 1 } = trial ?? (check?.progress?.stage === "building" ? check : {});
  const language = trial?.language ?? check?.code.language;
  if (language && loading < 1)
    return { text: workspaceWords().loading(LANGUAGES[language].name), value: loading };
  if (trial) return { text: codeWords().running };
  if (!check?.progress) return undefined;
  const { stage, done, total } = check.progress;
  return {
    text: `${reportWords().stages[stage]}${done > 0 ? ` · ${done}` : ""}`,
    value: total && done / total,
  };
}

export function renderProgress() {
  const progress = progressNow();
  byId("check-progress").hidden = !progress;
  if (!progress) return;
  patch(byId("check-bar"), [
    h("span", { id: "check-stage" }, progress.text),
    h("progress", { value: progress.value, "aria-labelledby": "check-stage" }),
  ]);
}
