// Code that turns out to be for the other puzzle comes along when the user goes there.

import { byId, h, patch } from "../dom.js";
import { notify, showPuzzle, state } from "../store.js";
import { codeWords, reportWords } from "../words/index.js";
import { code, replaceCode } from "./code/code.js";
import { forgetCheck, shownCheck } from "./run.js";

const other = () => (state.puzzle.id === "2048" ? "shark" : "2048");
const isAdvised = () => Boolean(shownCheck()?.report?.solvesOtherPuzzle) && !byId("panel-check").hidden;

function takeCodeAlong() {
  const { source, chosen } = code();
  forgetCheck();
  showPuzzle(other());
  forgetCheck();
  replaceCode(source, "move", { chosen });
  notify(() => codeWords().cameAlong);
}

// Captured, so that it comes before the tab's own change of puzzle.
addEventListener(
  "click",
  ({ target }) => {
    if (isAdvised() && byId(`puzzle-${other()}`).contains(/** @type {Node} */ (target))) takeCodeAlong();
  },
  { capture: true },
);

export function renderOtherPuzzle() {
  const [{ mayBeFor }, { takeTo }] = [reportWords(), codeWords()];
  const advice = [h("p", {}, mayBeFor[other()]), h("button", { onclick: takeCodeAlong }, takeTo[other()])];
  patch(byId("other-puzzle"), isAdvised() ? advice : []);
}
