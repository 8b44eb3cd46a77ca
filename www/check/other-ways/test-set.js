// The test set of `tileshark cases`, as a zip.

import { DEFAULT_SET_SIZE } from "../../../js/check/cases.js";
import { problemNumber } from "../../../js/languages/commands.js";
import { byId, enable, patch } from "../../dom.js";
import { canDownload, download } from "../../export/save.js";
import { changed, notify, state } from "../../store.js";
import { guideWords } from "../../words/index.js";
import { inBackground } from "../background.js";
import { checkedMoves } from "../run.js";

let isBusy = false;

const problem = () => problemNumber(state.puzzle.id, checkedMoves());

byId("download-tests").onclick = async () => {
  if (isBusy) return;
  if (!canDownload()) return notify(() => guideWords().cannotDownload, "error");
  const name = `tileshark-${problem()}-tests.zip`;
  isBusy = true;
  changed();
  try {
    const zip = await inBackground("zipTests", state.puzzle.id, checkedMoves());
    download(new Blob([zip], { type: "application/zip" }), name);
  } catch {
    notify(() => guideWords().testsFailed, "error");
  }
  isBusy = false;
  changed();
};

export function renderTestSet() {
  const say = guideWords();
  patch(byId("tests-about"), [say.tests(DEFAULT_SET_SIZE, problem())]);
  patch(byId("download-tests"), [isBusy ? say.makingTests : say.downloadTests]);
  enable("download-tests", !isBusy);
}
