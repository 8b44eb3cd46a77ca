// The Export dialog: a step, a range of steps or the tree of hunts, as pictures or as text.

/** @import { Child } from "../dom.js" */
/** @import { Sheet } from "./image.js" */
/** @import { Shown } from "./page.js" */
import { writeLink } from "../../js/link.js";
import { range } from "../../js/lists.js";
import { byId, h, patch } from "../dom.js";
import { notify } from "../store.js";
import { copy } from "../views/notice.js";
import { exportWords, words } from "../words/index.js";
import { toGif } from "./gif.js";
import { toPng, toSvg } from "./image.js";
import { holdStill } from "./page.js";
import { canDownload, copyImage, dataUrl, download, mayNotDownload } from "./save.js";
import { numbered, stepSheet, stepsSheet, treeSheet } from "./sheet.js";

const WIDTHS = [360, 480, 600, 720, 960, 1440];
/** One bite, its swims and the look ahead. A longer sheet leaves the swims out, unless they are asked for. */
const SHORT_RANGE = 18;

const dialog = byId("export-dialog", HTMLDialogElement);

/** @type {Shown} */
let shown;
/** @type {{ from: number, to: number, width: number, swims?: boolean }} */
let chosen = { from: 0, to: 0, width: 720 };
/** @type {{ making?: AbortController, progress?: number, failed?: boolean, image?: string, hint?: string }} */
let outcome = {};

/** @param {typeof outcome} next */
function report(next) {
  outcome = next;
  render();
}

/** The chosen range, whose ends are always in it. */
const stepsBy = (/** @type {string} */ stepBy) => [
  ...new Set([
    chosen.from,
    ...shown.replay.stops(stepBy).filter((step) => chosen.from < step && step < chosen.to),
    chosen.to,
  ]),
];
const hasSwims = () => chosen.swims ?? chosen.to - chosen.from <= SHORT_RANGE;
const sheetSteps = () => stepsBy(hasSwims() ? "fish" : "bite");
const fileName = (/** @type {string} */ suffix) => `tileshark-${shown.replay.board.puzzle}-${suffix}`;

// ---- Making and handing over ----

/**
 * Runs one export. Another export, Stop or closing the dialog ends it.
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
async function attempt(work) {
  outcome.making?.abort();
  const making = new AbortController();
  report({ making });
  try {
    await work(making.signal);
  } catch {
    if (!making.signal.aborted) report({ failed: true });
  }
}

/** @type {(file: Blob, hint: string, signal: AbortSignal) => Promise<void>} */
async function showImage(file, hint, signal) {
  const image = await dataUrl(file);
  signal.throwIfAborted();
  report({ image, hint });
}

/** @type {(suffix: string, make: (signal: AbortSignal) => Blob | Promise<Blob>) => Promise<void>} */
const saveImage = (suffix, make) =>
  attempt(async (signal) => {
    const file = await make(signal);
    signal.throwIfAborted();
    if (canDownload()) download(file, fileName(suffix));
    if (!mayNotDownload()) return dialog.close();
    await showImage(file, canDownload() ? exportWords().ifNotSaved : exportWords().cannotSave, signal);
  });

/** @param {() => Promise<Blob>} make */
const copyPng = (make) =>
  attempt(async (signal) => {
    const png = make();
    if (!(await copyImage(png))) return showImage(await png, exportWords().cannotCopy, signal);
    dialog.close();
    notify(() => exportWords().copiedImage);
  });

const saveGif = () =>
  saveImage("replay.gif", (signal) => {
    const onProgress = (/** @type {number} */ progress) => report({ ...outcome, progress });
    onProgress(0);
    return toGif(shown, stepsBy(shown.stepBy), { width: chosen.width, signal, onProgress });
  });

function stop() {
  outcome.making?.abort();
  report({});
}

const allText = () =>
  stepsBy(shown.stepBy)
    .map((step) => `${numbered(shown, step)}\n${shown.replay.text(shown.replay.frames[step])}`)
    .join("\n");

function copyText() {
  dialog.close();
  copy(allText());
}

function saveText() {
  if (!canDownload()) return copyText();
  dialog.close();
  download(new Blob([allText()], { type: "text/plain" }), fileName("steps.txt"));
}

// ---- The form ----

/** @type {(id: string, text: string, onclick: (event: MouseEvent) => unknown) => Child} */
const button = (id, text, onclick) => h("button", { type: "button", id, onclick }, text);

/** @type {(name: string, ...content: Child[]) => Child} */
const row = (name, ...content) =>
  h("fieldset", { class: "row", "aria-label": name }, h("span", {}, name), content);

/** @type {(id: string, name: string, suffix: string, sheet: () => Sheet, zoom: number) => Child} */
const pictureRow = (id, name, suffix, sheet, zoom) =>
  row(
    name,
    button(`export-${id}-svg`, "SVG", () => saveImage(`${suffix}.svg`, () => toSvg(sheet()))),
    button(`export-${id}-png`, "PNG", () => saveImage(`${suffix}.png`, () => toPng(sheet(), zoom))),
    button(`export-${id}-copy`, words().copy, () => copyPng(() => toPng(sheet(), zoom))),
  );

/** @param {Partial<typeof chosen>} change */
function choose(change) {
  chosen = { ...chosen, ...change };
  // The end that was just moved pushes the other along.
  if (chosen.from > chosen.to) chosen.from = chosen.to = change.from ?? chosen.to;
  render();
}

/** @type {(name: "from" | "to" | "width", values: number[], text: (value: number) => string) => Child} */
function picker(name, values, text) {
  const id = `export-${name}`;
  const onchange = () => choose({ [name]: Number(byId(id, HTMLSelectElement).value) });
  const options = values.map((value) => h("option", { value }, text(value)));
  return h(
    "div",
    {},
    h("label", { for: id }, exportWords()[name]),
    h("select", { id, onchange, ".value": chosen[name] }, options),
  );
}

function gifRow() {
  const { progress } = outcome;
  const { animation, makingGif } = exportWords();
  const busy = progress !== undefined;
  /** The second half of a double click on GIF lands on Stop. */
  const stopOnce = (/** @type {MouseEvent} */ { detail }) => detail < 2 && stop();
  // One button is both, so that the focus stays on it.
  const action = busy ? button("export-stop", words().stop, stopOnce) : button("export-gif", "GIF", saveGif);
  const bar = h("progress", {
    id: "export-progress",
    value: progress,
    hidden: busy ? undefined : "",
    "aria-label": makingGif,
  });
  return row(animation, bar, action);
}

const revealOutcome = () => byId("export-outcome").scrollIntoView();

function render() {
  const say = exportWords();
  const { replay, step } = shown;
  const { failed, image, hint } = outcome;
  const isShark = replay.board.puzzle === "shark";
  const steps = range(replay.frames.length);
  const stepName = (/** @type {number} */ each) => numbered(shown, each);
  const sheet = () => stepsSheet(shown, sheetSteps(), chosen.width);
  const swims = h("input", {
    type: "checkbox",
    id: "export-swims",
    ".checked": hasSwims(),
    onchange: () => choose({ swims: !hasSwims() }),
  });

  patch(byId("export-controls"), [
    pictureRow("step", say.thisStep, `step-${step}`, () => stepSheet(shown), 2),
    isShark && pictureRow("tree", say.tree, "hunts", () => treeSheet(shown), 2),
    h(
      "div",
      { class: "export-range" },
      picker("from", steps, stepName),
      picker("to", steps, stepName),
      picker("width", WIDTHS, (width) => `${width} px`),
    ),
    gifRow(),
    pictureRow("sheet", say.sheet(sheetSteps().length), "steps", sheet, 1),
    isShark && h("label", { class: "row" }, swims, say.withSwims),
    row(
      say.text,
      button("export-text-file", "TXT", saveText),
      button("export-text-copy", words().copy, copyText),
    ),
    h(
      "div",
      { id: "export-outcome" },
      h("p", { role: "status", class: failed ? "error" : undefined }, failed ? say.failed : hint),
      image !== undefined &&
        h("img", { id: "export-image", src: image, alt: say.image, onload: revealOutcome }),
    ),
  ]);
}

// The event comes a moment late, by when the dialog may be open again.
dialog.addEventListener("close", () => dialog.open || stop());

byId("export").onclick = () => {
  const before = shown;
  shown = holdStill();
  // A range holds for its own line, whatever the step, so that it can be saved in several forms.
  const lineOf = (/** @type {Shown} */ { replay }) => writeLink({ ...replay.board, line: replay.line });
  if (!before || lineOf(before) !== lineOf(shown)) {
    chosen = { from: 0, to: shown.replay.frames.length - 1, width: chosen.width };
  }
  stop();
  dialog.showModal();
};
