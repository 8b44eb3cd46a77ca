// The place for code: the editor, the ways to fill it, and the button that checks it.

/** @import { Language } from "../../../js/languages/languages.js" */
/** @import { Check, CreateEditor } from "../types.js" */
import { decode } from "../../../js/languages/encoding.js";
import { LANGUAGES, languageOfName, languageOfSource } from "../../../js/languages/languages.js";
import { loadBeside } from "../../beside.js";
import { byId, h, memo, patch } from "../../dom.js";
import { runsHere } from "../../runtimes/prepare.js";
import { changed, setMoveLimit, state } from "../../store.js";
import { workspaceWords } from "../../words/index.js";
import { blamedLine, renderReport } from "../report/report.js";
import { checkedMoves, forgetCheck, lastCheck, startCheck, stopCheck } from "../run.js";
import { code, codeLanguage, detectedLanguage, LONGEST_SOURCE, setCode } from "./code.js";
import { createPlainEditor } from "./plain-editor.js";

const place = byId("editor");
const fileInput = byId("code-file", HTMLInputElement);
const languageMenu = byId("code-language", HTMLSelectElement);
const movesMenu = byId("check-moves", HTMLSelectElement);

/** @type {(() => string) | undefined} Why the last press or file did nothing. */
let refusal;

/** @param {typeof refusal} say */
function refuse(say) {
  refusal = say;
  changed();
}

/** @param {string} source */
function onChange(source) {
  refusal = undefined;
  // Code in another language has been pasted over the old, for which the choice was made.
  const [before, after] = [detectedLanguage(), languageOfSource(source)];
  const isOther =
    !source.trim() || (after && after !== before && Math.abs(source.length - code().source.length) > 20);
  setCode({ source, ...(isOther && { chosen: undefined }) });
}

let editor = createPlainEditor(place, onChange);
let isAlone = false;

const loadEditor = memo(async () => {
  try {
    /** @type {{ createEditor: CreateEditor }} */
    const { createEditor } = await loadBeside("editor.js");
    const hadFocus = place.contains(document.activeElement);
    place.replaceChildren();
    editor = createEditor(place, onChange);
    if (hadFocus) editor.focus();
  } catch {
    isAlone = true;
  }
  changed();
});

/** A check that is asked for while a file is being read waits for it. */
let reading = Promise.resolve();

/** @param {File} file */
async function read(file) {
  const bytes = file.size <= LONGEST_SOURCE && (await file.arrayBuffer().catch(() => undefined));
  const source = bytes && decode(new Uint8Array(bytes));
  if (typeof source !== "string" || source.includes("\0"))
    return refuse(() => workspaceWords().notCode(file.name));
  forgetCheck();
  editor.replace(source);
  const named = languageOfName(file.name);
  setCode({ chosen: named === detectedLanguage() ? undefined : named });
}

async function run() {
  await reading;
  const [{ source }, language] = [code(), codeLanguage()];
  if (!source.trim()) return refuse(() => workspaceWords().noCode);
  if (!language) return refuse(() => workspaceWords().noLanguage);
  if (!runsHere(language)) return refuse(() => workspaceWords().notHere(LANGUAGES[language].name));
  refuse(undefined);
  startCheck({ language, source });
}

byId("run-check").onclick = run;
byId("stop-check").onclick = () => {
  stopCheck();
  byId("run-check").focus({ preventScroll: true });
};
byId("choose-file").onclick = () => fileInput.click();
fileInput.onchange = () => {
  if (fileInput.files?.[0]) reading = read(fileInput.files[0]);
  // So that the same file, once fixed, can be chosen again.
  fileInput.value = "";
};
languageMenu.onchange = () => {
  refusal = undefined;
  setCode({ chosen: /** @type {Language} */ (languageMenu.value) || undefined });
};
movesMenu.onchange = () => setMoveLimit(Number(movesMenu.value));
place.onkeydown = (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  run();
};

// Captured, since CodeMirror would put a dropped file into the middle of the code.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer.files[0]) reading = read(event.dataTransfer.files[0]);
  };
  byId("panel-check").addEventListener(type, take, { capture: true });
}

const openCode = memo((/** @type {typeof editor} */ into, /** @type {string} */ _puzzle) => {
  into.open(code().source);
  return {};
});
/** @type {(opened: object, ...settings: Parameters<typeof editor.configure>) => void} */
const configure = memo((_opened, language, label, hint) => editor.configure(language, label, hint));
/** @type {(opened: object, check: Check | undefined, line: number | undefined) => void} */
const mark = memo((_opened, check, line) =>
  editor.mark(check?.code.source === code().source ? line : undefined),
);

function renderControls() {
  const say = workspaceWords();
  const detected = detectedLanguage();
  patch(languageMenu, [
    h("option", { value: "" }, detected ? say.detected(LANGUAGES[detected].name) : say.detect),
    ...Object.entries(LANGUAGES).map(([value, { name }]) => h("option", { value }, name)),
  ]);
  patch(
    movesMenu,
    [5, 10].map((value) => h("option", { value }, say.moves(value))),
  );
  Object.assign(languageMenu, { value: code().chosen ?? "", ariaLabel: say.language });
  Object.assign(movesMenu, {
    value: checkedMoves(),
    ariaLabel: say.problem,
    title: say.problem,
    hidden: state.puzzle.id !== "2048",
  });
  patch(byId("run-check"), [say.run]);
  patch(byId("stop-check"), [say.stop]);
  patch(byId("choose-file"), [say.chooseFile]);
  patch(byId("code-refusal"), [refusal?.() ?? (isAlone && say.alone)]);
}

export function renderWorkspace() {
  loadEditor();
  renderControls();
  const say = workspaceWords();
  const check = lastCheck()?.forgotten ? undefined : lastCheck();
  const opened = openCode(editor, state.puzzle.id);
  configure(opened, codeLanguage(), say.editor, say.pasteHere[state.puzzle.id]);
  mark(opened, check, check && blamedLine(check));
  renderReport(check, (line) => editor.goTo(line));
}
