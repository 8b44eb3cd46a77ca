// The words of the chosen language.

import { settings } from "../settings.js";
import { checkEn, checkKo } from "./check.js";
import { en } from "./en.js";
import { guideEn, guideKo } from "./guide.js";
import { ko } from "./ko.js";
import { workspaceEn, workspaceKo } from "./workspace.js";

/** @type {<T>(versions: { en: T, ko: T }) => T} */
export const inLanguage = ({ en, ko }) => (settings.language === "ko" ? ko : en);
export const words = () => inLanguage({ en, ko });
export const checkWords = () => inLanguage({ en: checkEn, ko: checkKo });
export const guideWords = () => inLanguage({ en: guideEn, ko: guideKo });
export const workspaceWords = () => inLanguage({ en: workspaceEn, ko: workspaceKo });

/** Fills in the HTML: `data-word` names an element's text, and `data-label` its name and tooltip. */
export function translatePage() {
  /** @param {string | null} key */
  const word = (key) => `${words()[/** @type {keyof typeof en} */ (key)]}`;
  document.documentElement.lang = settings.language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word"));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = word(element.getAttribute("data-label"));
    element.setAttribute("aria-label", label);
    if (element.matches("button, select")) element.setAttribute("title", label);
  }
}
