// The trap boards, among the examples: each exposes a known mistake, and comes with its answer.

/** @import { Puzzle } from "../types.js" */
import { byId, h, memo, patch } from "../dom.js";
import { settings } from "../settings.js";
import { desk, edit } from "../store.js";
import { copy } from "../views/notice.js";
import { checkWords, inLanguage, words } from "../words/index.js";
import { checker } from "./panel.js";

const traps = byId("traps", HTMLDetailsElement);
traps.ontoggle = () => traps.open && traps.scrollIntoView({ block: "nearest" });

const render = memo((/** @type {Puzzle} */ puzzle, /** @type {string} */ _language) => {
  const rows = checker()
    .mistakes()
    .flatMap((mistake) =>
      mistake.traps.map((text, i, all) => {
        // The answers are for the judge's move limit, so opening a trap sets it.
        const board = puzzle.parse(text);
        const { title, explanation } = inLanguage(mistake);
        const name = all.length > 1 ? `${title} (${i + 1})` : title;
        const copyBoard = () => copy(puzzle.print(board), () => words().copiedText);
        return h(
          "li",
          { class: "row" },
          h(
            "button",
            { title: explanation, onclick: () => edit(board) },
            h("span", {}, name),
            h("b", {}, checker().answer(board)),
          ),
          h(
            "button",
            { class: "quiet", "aria-label": checkWords().copyTrap(name), onclick: copyBoard },
            words().copy,
          ),
        );
      }),
    );
  patch(byId("trap-list"), rows);
});

export const renderTraps = () => render(desk.puzzle, settings.language);
