// The "Check mine" tab: the user's code, and two ways in for a program that runs elsewhere.

import { byId, patch } from "../dom.js";
import { panel } from "../store.js";
import { workspaceWords } from "../words/index.js";
import { renderMyAnswer } from "./answer.js";
import { renderPrints } from "./prints.js";
import { renderWorkspace } from "./workspace.js";

export function renderCheck() {
  if (panel !== "check") return;
  renderWorkspace();
  patch(byId("other-ways-title"), [workspaceWords().otherWays]);
  renderMyAnswer();
  renderPrints();
}
