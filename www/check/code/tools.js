// The tools above the editor, and the ways to fill it: a file, or starter code.

/** @import { Language } from "../../../js/languages/languages.js" */
import { decode } from "../../../js/languages/encoding.js";
import { LANGUAGES, languageOfName, languageOfSource } from "../../../js/languages/languages.js";
import { byId, h, patch } from "../../dom.js";
import { notify, setMoveLimit, showView, state } from "../../store.js";
import { codeWords } from "../../words/index.js";
import { bench, setBench } from "../bench.js";
import { checkedMoves, forgetCheck } from "../run.js";
import { code, detectedLanguage, LONGEST_SOURCE, refuse, replaceCode, setCode } from "./code.js";
import { STARTER_LANGUAGES, starter } from "./starters.js";
import { storageTrouble } from "./storage.js";
import { editor, isAlone } from "./view.js";
import "./versions-dialog.js";

const fileInput = byId("code-file", HTMLInputElement);
const languageMenu = byId("code-language", HTMLSelectElement);
const movesMenu = byId("check-moves", HTMLSelectElement);

/** @param {File} file */
async function read(file) {
  const bytes = file.size <= LONGEST_SOURCE && (await file.arrayBuffer().catch(() => undefined));
  const text = bytes && decode(new Uint8Array(bytes));
  if (typeof text !== "string" || text.includes("\0")) return refuse(() => codeWords().notCode(file.name));
  const named = languageOfName(file.name);
  if (!named && /^\s*\d[\d\s]*$/.test(text)) {
    setBench({ on: "own", own: text.replace(/\r\n?/g, "\n") });
    return notify(() => codeWords().isInput(file.name));
  }
  forgetCheck();
  replaceCode(text, "file", { chosen: named === languageOfSource(text) ? undefined : named });
}

/** @param {Language} language */
function begin(language) {
  const { yourPart } = codeWords();
  const source = starter(state.puzzle.id, language, yourPart);
  forgetCheck();
  setCode({ source, chosen: language });
  showView("problem");
  // The store's redraw was queued first.
  queueMicrotask(() => editor.goTo(source.split("\n").findIndex((line) => line.includes(yourPart)) + 2));
}

byId("choose-file").onclick = () => fileInput.click();
fileInput.onchange = () => {
  if (fileInput.files?.[0]) bench().reading = read(fileInput.files[0]);
  // So that the same file, once fixed, can be chosen again.
  fileInput.value = "";
};
languageMenu.onchange = () => setCode({ chosen: /** @type {Language} */ (languageMenu.value) || undefined });
movesMenu.onchange = () => setMoveLimit(Number(movesMenu.value));
byId("undo-code").onclick = () => editor.undo?.();
byId("find-code").onclick = () => editor.find?.();

// Captured, since CodeMirror would put a dropped file into the middle of the code.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer.files[0]) bench().reading = read(event.dataTransfer.files[0]);
  };
  byId("panel-check").addEventListener(type, take, { capture: true });
}

export function renderTools() {
  const say = codeWords();
  const [{ source, chosen, refusal }, detected] = [code(), detectedLanguage()];
  patch(languageMenu, [
    h("option", { value: "" }, detected ? say.detected(LANGUAGES[detected].name) : say.detect),
    ...Object.entries(LANGUAGES).map(([value, { name }]) => h("option", { value }, name)),
  ]);
  patch(
    movesMenu,
    [5, 10].map((value) => h("option", { value }, say.moveCount(value))),
  );
  languageMenu.value = chosen ?? "";
  movesMenu.value = `${checkedMoves()}`;
  byId("undo-code").hidden = byId("find-code").hidden = !editor.find;

  const trouble = source.length > LONGEST_SOURCE ? "long" : storageTrouble();
  patch(byId("code-unsaved"), [trouble && say.unsaved[trouble]]);
  patch(byId("code-refusal"), [refusal ? refusal() : isAlone && say.alone]);

  byId("starters").hidden = source !== "";
  patch(
    byId("starter-list"),
    STARTER_LANGUAGES.map((id) => h("button", { onclick: () => begin(id) }, LANGUAGES[id].name)),
  );
}
