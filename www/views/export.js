// The Export dialog: this step or all steps, as pictures or as text.

import { byId } from "../dom.js";
import { drawSheet, toPng } from "../sheet.js";
import { desk, frames, provenAnswer, stops } from "../store.js";
import { words } from "../words/index.js";
import { copy, notify } from "./notice.js";

const dialog = byId("export-dialog", HTMLDialogElement);
const KEPT_MS = 60_000;

/** @param {number[]} steps */
const panelsOf = (steps) =>
  steps.map((step) => {
    const frame = frames()[step];
    const caption = desk.puzzle.caption(frame, provenAnswer());
    return { frame, caption: steps.length > 1 ? `[${step}] ${caption}` : caption };
  });

/** @param {number[]} steps */
function sheetOf(steps) {
  const answer = provenAnswer();
  const { board } = desk;
  const name = board.puzzle === "2048" ? `2048 · ${words().moveLimit} ${board.maxMoves}` : words().sharkTab;
  const title = `${name} · ${answer === undefined ? words().unproven : `${words().answer} ${answer}`}`;
  return drawSheet(desk.puzzle, panelsOf(steps), { title, n: desk.puzzle.size(board), answer });
}

const allText = () =>
  panelsOf(stops())
    .map(({ frame, caption }) => `${caption}\n${desk.puzzle.text(frame)}`)
    .join("\n");

/**
 * @param {string} suffix
 * @param {Blob | Promise<Blob>} content
 */
async function save(suffix, content) {
  const download = `tileshark-${desk.puzzle.id}-${suffix}`;
  try {
    const href = URL.createObjectURL(await content);
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  } catch {
    notify(() => words().exportFailed, "error");
  }
}

const EXPORTS = {
  "step-svg": () => save(`step-${desk.step}.svg`, sheetOf([desk.step]).svg),
  "step-png": () => save(`step-${desk.step}.png`, toPng(sheetOf([desk.step]))),
  "sheet-svg": () => save("steps.svg", sheetOf(stops()).svg),
  "sheet-png": () => save("steps.png", toPng(sheetOf(stops()))),
  "text-file": () => save("steps.txt", new Blob([allText()], { type: "text/plain" })),
  "text-copy": () => copy(allText(), () => words().copiedText),
};

byId("export").onclick = () => dialog.showModal();
for (const [name, run] of Object.entries(EXPORTS)) {
  byId(`export-${name}`).onclick = () => {
    dialog.close();
    run();
  };
}
