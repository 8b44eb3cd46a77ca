// The top bar, and the parts of the page that belong to one puzzle only.

import { byId, memo, selectTab } from "../dom.js";
import { settings } from "../settings.js";
import { choose, showPuzzle, state } from "../store.js";
import { translatePage, words } from "../words/index.js";

const PUZZLES = /** @type {const} */ (["2048", "shark"]);

for (const id of PUZZLES) byId(`puzzle-${id}`).onclick = () => showPuzzle(id);
byId("language").onclick = () => choose({ language: settings.language === "ko" ? "en" : "ko" });

const render = memo((/** @type {"2048" | "shark"} */ shown, /** @type {string} */ _language) => {
  translatePage();
  for (const id of PUZZLES) selectTab(`puzzle-${id}`, id === shown);
  byId("puzzle").setAttribute("aria-labelledby", `puzzle-${shown}`);
  for (const part of document.querySelectorAll("[data-puzzle]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-puzzle") !== shown);
  }
  byId("language").lang = settings.language === "ko" ? "en" : "ko";
  document.title = `${words().help[shown].title} · tileshark`;
});

export const renderHeader = () => render(state.puzzle.id, settings.language);
