// Keeps the editor in step with the code. Lines are given as those of the source that was run, and are
// followed through the edits made since.

/** @import { CreateEditor } from "../types.js" */
import { loadBeside } from "../../beside.js";
import { byId, memo } from "../../dom.js";
import { changed, state } from "../../store.js";
import { codeWords } from "../../words/index.js";
import { followLine } from "./changes.js";
import { code, codeLanguage, editCode } from "./code.js";
import { createPlainEditor } from "./plain-editor.js";

const place = byId("editor");

export let editor = createPlainEditor(place, editCode);
/** The folder beside the page is missing. */
export let isAlone = false;

const loadEditor = memo(async () => {
  try {
    /** @type {{ createEditor: CreateEditor }} */
    const { createEditor } = await loadBeside("editor.js");
    const hadFocus = place.contains(document.activeElement);
    place.replaceChildren();
    editor = createEditor(place, editCode);
    if (hadFocus) editor.focus();
  } catch {
    isAlone = true;
  }
  changed();
});

/** @type {(source: string, line: number) => number} */
const lineNow = (source, line) => followLine(source, code().source, line);

/** @type {(source: string, line: number) => void} */
export const goToLine = (source, line) => editor.goTo(lineNow(source, line));

/** A new object each time, so that what depends on it is done again. */
const open = memo((/** @type {typeof editor} */ into, /** @type {string} */ puzzle) => {
  into.open(puzzle, code().source);
  return {};
});
const opened = () => open(editor, state.puzzle.id);

/** @param {"marked" | "region" | "lit"} how */
function decorator(how) {
  /** @type {(opened: object, about: { source: string } | undefined, lines: string) => void} */
  const decorate = memo((_opened, about, lines) =>
    editor.decorate(how, about ? JSON.parse(lines).map(lineNow.bind(null, about.source)) : []),
  );
  /** @type {(about: { source: string } | undefined, lines: number[]) => void} */
  return (about, lines) => decorate(opened(), about, JSON.stringify(lines));
}

/** Marks lines to look at, and scrolls to the first. */
export const markLines = decorator("marked");
/** Marks a function or a block, more faintly. */
export const markRegion = decorator("region");
/** Lights the line that the program was on. */
export const lightLines = decorator("lit");

const propose = memo((/** @type {object} */ _opened, /** @type {string} */ changes) =>
  editor.propose?.(JSON.parse(changes)),
);
/**
 * Shows changes to the code as it now stands, without making them.
 * @param {import("../../../js/report/types.js").Change[]} changes
 */
export const proposeChanges = (changes) => propose(opened(), JSON.stringify(changes));

/** @type {(opened: object, ...settings: Parameters<typeof editor.configure>) => void} */
const configure = memo((_opened, ...settings) => editor.configure(...settings));
/** @type {(opened: object, source: string) => void} */
const show = memo((_opened, source) => editor.show(source));

export function renderCode() {
  loadEditor();
  const say = codeWords();
  show(opened(), code().source);
  configure(opened(), codeLanguage(), say.editor, say.writeHere[state.puzzle.id], say.phrases);
}
