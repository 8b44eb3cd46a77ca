// The "Check mine" tab: the user's code, and the ways in for a program that runs elsewhere.

import { byId, patch } from "../dom.js";
import { panel } from "../store.js";
import { workspaceWords } from "../words/index.js";
import { renderCommand } from "./command.js";
import { renderGuide } from "./guide.js";
import { renderPrints } from "./prints.js";
import { renderTestSet } from "./test-set.js";
import { renderWorkspace } from "./workspace.js";

export function renderCheck() {
  if (panel !== "check") return;
  renderWorkspace();
  patch(byId("other-ways-title"), [workspaceWords().otherWays]);
  renderCommand();
  renderGuide();
  renderPrints();
  renderTestSet();
}
