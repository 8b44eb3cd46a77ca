// The "Check mine" tab: the user's code, and the ways in for a program that runs elsewhere.

import { isCoding } from "../views/panels.js";
import { renderWorkspace } from "./code/workspace.js";
import { renderCommand } from "./other-ways/command.js";
import { renderGuide } from "./other-ways/guide.js";
import { renderPrints } from "./other-ways/prints.js";
import { renderTestSet } from "./other-ways/test-set.js";
import { renderProgress } from "./progress.js";

export function renderCheck() {
  renderProgress();
  if (!isCoding()) return;
  renderWorkspace();
  renderCommand();
  renderGuide();
  renderPrints();
  renderTestSet();
}
