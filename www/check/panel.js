// The "Check mine" tab: the user's code, and the ways in for a program that runs elsewhere.

import { byId, patch } from "../dom.js";
import { panel } from "../store.js";
import { workspaceWords } from "../words/index.js";
import { renderWorkspace } from "./code/workspace.js";
import { renderCommand } from "./other-ways/command.js";
import { renderGuide } from "./other-ways/guide.js";
import { renderPrints } from "./other-ways/prints.js";
import { renderTestSet } from "./other-ways/test-set.js";

export function renderCheck() {
  if (panel !== "check") return;
  renderWorkspace();
  patch(byId("other-ways-title"), [workspaceWords().otherWays]);
  renderCommand();
  renderGuide();
  renderPrints();
  renderTestSet();
}
