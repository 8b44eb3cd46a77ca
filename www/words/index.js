// The words of the chosen language.

import { CHECK_WORDS as REPORT_WORDS } from "../../js/report/words/check.js";
import { settings } from "../settings.js";
import { CHECK_WORDS } from "./check.js";
import { CODE_WORDS } from "./code.js";
import { EXPORT_WORDS } from "./export.js";
import { GUIDE_WORDS } from "./guide.js";
import { PAGE_WORDS } from "./page.js";
import { WORKSPACE_WORDS } from "./workspace.js";

/** @type {<T>(versions: { en: T, ko: T }) => T} */
export const inLanguage = ({ en, ko }) => (settings.language === "ko" ? ko : en);
export const words = () => inLanguage(PAGE_WORDS);
export const checkWords = () => inLanguage(CHECK_WORDS);
export const codeWords = () => inLanguage(CODE_WORDS);
export const exportWords = () => inLanguage(EXPORT_WORDS);
export const guideWords = () => inLanguage(GUIDE_WORDS);
export const reportWords = () => inLanguage(REPORT_WORDS);
export const workspaceWords = () => inLanguage(WORKSPACE_WORDS);

/**
 * Fills in the HTML: `data-word` names an element's text, and `data-label` its name and tooltip. A word of the
 * page or of the code goes by its key, and any other by its table too, as in `guide.title`.
 */
export function translatePage() {
  /** @type {Record<string, Record<string, unknown>>} */
  const tables = {
    page: { ...words(), ...codeWords() },
    export: exportWords(),
    guide: guideWords(),
    workspace: workspaceWords(),
  };
  /** @param {string | null} name */
  const word = (name) => {
    const [key, table = "page"] = `${name}`.split(".").reverse();
    return `${tables[table][key]}`;
  };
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
