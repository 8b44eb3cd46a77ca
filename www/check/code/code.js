// The user's code for each puzzle. It outlives a visit under keys of its own, apart from the settings.

/** @import { Language } from "../../../js/languages/languages.js" */
import { LANGUAGES, languageOfSource } from "../../../js/languages/languages.js";
import { memo } from "../../dom.js";
import { changed, state } from "../../store.js";

/** The grading server takes no more, and more could crowd the settings out of storage. */
export const LONGEST_SOURCE = 2 ** 19;

/** @typedef {{ source: string, chosen?: Language }} Code The language is detected until one is chosen. */

/** @param {string} puzzle */
const keyOf = (puzzle) => `tileshark.code.${puzzle}`;

/**
 * @param {string} puzzle
 * @returns {Code}
 */
function saved(puzzle) {
  try {
    const { source, chosen } = JSON.parse(`${localStorage.getItem(keyOf(puzzle))}`);
    if (typeof source === "string")
      return { source, chosen: Object.hasOwn(LANGUAGES, chosen) ? chosen : undefined };
  } catch {}
  return { source: "" };
}

const codes = { 2048: saved("2048"), shark: saved("shark") };

/** The code of the puzzle on show. */
export const code = () => codes[state.puzzle.id];

const detect = memo(languageOfSource);
export const detectedLanguage = () => detect(code().source);
export const codeLanguage = () => code().chosen ?? detectedLanguage();

/** @param {Partial<Code>} change */
export function setCode(change) {
  const { id } = state.puzzle;
  codes[id] = { ...codes[id], ...change };
  try {
    if (codes[id].source.length <= LONGEST_SOURCE) localStorage.setItem(keyOf(id), JSON.stringify(codes[id]));
  } catch {
    // Where storage is blocked, the code lasts until the page is closed.
  }
  changed();
}
