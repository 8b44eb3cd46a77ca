// The few choices that outlive a visit. Where storage is blocked they last until the page is closed.

import { SPEEDS } from "../js/replay/player.js";
import { localeOf } from "../js/words.js";

const KEY = "tileshark.v1";

export const settings = {
  language: localeOf(navigator.languages.find((tag) => /^(ko|en)\b/.test(tag)) ?? "en"),
  speed: 1,
  stepBy: "fish",
  hints: "steps",
};

/** @type {Record<string, unknown[]>} */
const ALLOWED = { language: ["en", "ko"], speed: SPEEDS, stepBy: ["fish", "bite"], hints: ["steps", "all"] };

/** @returns {Record<string, unknown>} */
function saved() {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    return Object.fromEntries(entries.filter(([name, value]) => ALLOWED[name]?.includes(value)));
  } catch {
    return {};
  }
}

Object.assign(settings, saved());

/** @param {Partial<typeof settings>} change */
export function saveSettings(change) {
  Object.assign(settings, change);
  try {
    // Only what was chosen is kept, so the language follows the browser until the user picks one.
    localStorage.setItem(KEY, JSON.stringify({ ...saved(), ...change }));
  } catch {}
}
