// The user's code for each puzzle. It outlives a visit under keys of its own, and all tabs show the same.

/** @import { Language } from "../../../js/languages/languages.js" */
/** @import { Board } from "../../types.js" */
/** @import { Reason } from "./versions.js" */
import { LANGUAGES, languageOfSource } from "../../../js/languages/languages.js";
import { memo } from "../../dom.js";
import { changed, state } from "../../store.js";
import { sharedEnds } from "./changes.js";
import { load, save } from "./storage.js";
import { keepVersion } from "./versions.js";

/** The grading server takes no more, and more could crowd the settings out of storage. */
export const LONGEST_SOURCE = 2 ** 19;
/** An edit of fewer characters is typing, which Undo looks after. */
const LARGE_EDIT = 20;

/** @typedef {{ source: string, chosen?: Language }} Code The language is detected until one is chosen. */
/** @typedef {Board["puzzle"]} PuzzleId */

/** @param {PuzzleId} puzzle */
const keyOf = (puzzle) => `tileshark.code.${puzzle}`;

/** @type {(code: Code) => Code} As the editor holds it. */
const tidy = ({ source, chosen }) => ({
  source: source.replace(/\r\n?/g, "\n"),
  chosen: chosen && Object.hasOwn(LANGUAGES, chosen) ? chosen : undefined,
});

/** @param {PuzzleId} puzzle */
function stored(puzzle) {
  const found = /** @type {Code | null} */ (load(keyOf(puzzle)));
  return typeof found?.source === "string" ? tidy(found) : undefined;
}

/** @type {Record<PuzzleId, Code & { refusal?: () => string }>} */
const codes = { 2048: stored("2048") ?? { source: "" }, shark: stored("shark") ?? { source: "" } };
/** What storage held when this tab last looked. */
const seen = { 2048: codes[2048].source, shark: codes.shark.source };

/** The code of the puzzle on show. */
export const code = () => codes[state.puzzle.id];

/** @param {() => string} [say] Why a press or a file did nothing. It stands until the code changes. */
export function refuse(say) {
  code().refusal = say;
  changed();
}

const detect = memo(languageOfSource);
export const detectedLanguage = () => detect(code().source);
export const codeLanguage = () => code().chosen ?? detectedLanguage();

/**
 * Takes over what another tab has saved, and returns whether its text is new.
 * @param {PuzzleId} puzzle
 */
function catchUp(puzzle) {
  const [theirs, isUnsaved] = [stored(puzzle), codes[puzzle].source !== seen[puzzle]];
  const isNew = theirs !== undefined && theirs.source !== seen[puzzle];
  if (!theirs || (isUnsaved && !isNew)) return false;
  if (isUnsaved) keepVersion(puzzle, { ...codes[puzzle], why: "tab" });
  codes[puzzle] = theirs;
  seen[puzzle] = theirs.source;
  return isNew;
}

addEventListener("storage", () => {
  catchUp("2048");
  catchUp("shark");
  changed();
});

/** @param {Partial<Code>} change */
export function setCode(change) {
  const { id } = state.puzzle;
  // A tab that was asleep has missed the news.
  if (catchUp(id) && "source" in change) keepVersion(id, { ...codes[id], why: "tab" });
  codes[id] = tidy({ ...codes[id], ...change });
  if (codes[id].source.length <= LONGEST_SOURCE && save(keyOf(id), codes[id])) seen[id] = codes[id].source;
  changed();
}

/**
 * Puts other code in the editor, as one step of Undo, and keeps what was there as a version.
 * @param {string} source
 * @param {Reason} why
 * @param {Pick<Code, "chosen">} [language] By default it stays.
 */
export function replaceCode(source, why, language) {
  if (source !== code().source) keepVersion(state.puzzle.id, { ...code(), why });
  setCode({ source, ...language });
}

/**
 * Hears of each edit that the user makes.
 * @param {string} source
 * @param {boolean} isPaste
 */
export function editCode(source, isPaste) {
  const before = code().source;
  const { head, tail } = sharedEnds(before, source);
  const [removed, added] = [before, source].map((text) => text.length - head - tail);
  if (isPaste ? removed > 0 : removed > Math.max(LARGE_EDIT, before.length / 2)) {
    keepVersion(state.puzzle.id, { ...code(), why: isPaste || added > 1 ? "paste" : "delete" });
  }
  // Code in another language has been pasted over the old, for which the choice was made.
  const [was, is] = [detectedLanguage(), languageOfSource(source)];
  const isOther = !source.trim() || (is && is !== was && Math.max(removed, added) > LARGE_EDIT);
  setCode({ source, ...(isOther && { chosen: undefined }) });
}
