// The top bar, and the parts of the page that belong to one puzzle only.

import { linkTo } from "../address.js";
import { byId, h, memo, patch, selectTab } from "../dom.js";
import { settings } from "../settings.js";
import { choose, desk, showPuzzle } from "../store.js";
import { translatePage, words } from "../words/index.js";
import { copy } from "./notice.js";

const PUZZLES = /** @type {const} */ (["2048", "shark"]);

for (const id of PUZZLES) byId(`puzzle-${id}`).onclick = () => showPuzzle(id);
byId("language").onclick = () => choose({ language: settings.language === "ko" ? "en" : "ko" });
byId("rules").onclick = () => byId("rules-dialog", HTMLDialogElement).showModal();
byId("share").onclick = () => {
  const isLocal = location.protocol === "file:" || /^(localhost|127\.0\.0\.1)$/.test(location.hostname);
  copy(new URL(linkTo(desk), location.href).href, () =>
    isLocal ? words().copiedLocalLink : words().copiedLink,
  );
};

// A click that lands on a dialog itself, not on its form, is a click on the backdrop.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
}

const render = memo((/** @type {"2048" | "shark"} */ shown, /** @type {string} */ _language) => {
  translatePage();
  for (const id of PUZZLES) selectTab(`puzzle-${id}`, id === shown);
  byId("desk").setAttribute("aria-labelledby", `puzzle-${shown}`);
  for (const part of document.querySelectorAll("[data-puzzle]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-puzzle") !== shown);
  }
  byId("language").lang = settings.language === "ko" ? "en" : "ko";

  const { title, rules, keys } = words().help[shown];
  document.title = `${title} · tileshark`;
  patch(byId("rules-title"), [title]);
  patch(
    byId("rules-list"),
    rules.map((rule) => h("li", {}, rule)),
  );
  const rows = [...words().commonKeys, ...keys].flatMap(([caps, action]) => [
    h(
      "dt",
      {},
      caps.split(" ").map((cap) => h("kbd", {}, cap)),
    ),
    h("dd", {}, action),
  ]);
  patch(byId("keys-list"), rows);
});

export const renderHeader = () => render(desk.puzzle.id, settings.language);
