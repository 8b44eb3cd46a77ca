// The input box. It shows what Run will give the program, and typing in it makes that the user's own.

/** @import { InputChoice } from "../types.js" */
import { byId, h, patch } from "../../dom.js";
import { codeWords } from "../../words/index.js";
import { bench, setBench } from "../bench.js";
import { lastFailingBoard } from "../run.js";
import { inputChoice, inputs } from "./trial.js";

const menu = byId("run-on", HTMLSelectElement);
const box = byId("run-input", HTMLTextAreaElement);

menu.onchange = () => setBench({ on: /** @type {InputChoice} */ (menu.value) });
box.oninput = () => setBench({ on: "own", own: box.value });

export function renderInput() {
  const options = Object.entries(codeWords().inputs).map(([value, name]) =>
    h("option", { value, disabled: value === "failing" && !lastFailingBoard() ? "" : undefined }, name),
  );
  patch(menu, options);
  menu.value = inputChoice();
  const [all, { own, shown }] = [inputs(), bench()];
  const text = inputChoice() === "own" ? own : (all[shown] ?? all[0]).trimEnd();
  if (box.value !== text) box.value = text;
}
