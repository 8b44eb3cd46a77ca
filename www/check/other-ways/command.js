// The command that checks the user's program on their own computer, in their language.

import { commandLines, problemNumber, RECIPES } from "../../../js/languages/commands.js";
import { byId, h, memo, patch } from "../../dom.js";
import { changed, state } from "../../store.js";
import { copy } from "../../views/notice.js";
import { guideWords, words } from "../../words/index.js";
import { codeLanguage } from "../code/code.js";
import { checkedMoves } from "../run.js";

const menu = byId("command-language", HTMLSelectElement);

/** A hosted copy has the command beside it. On disk it came in the same zip. */
const IS_HOSTED = location.protocol === "https:";

menu.prepend(...Object.entries(RECIPES).map(([value, { name }]) => new Option(name, value)));
menu.value = "java";
menu.onchange = changed;

/** A choice from the menu lasts until code in another language is pasted. */
const follow = memo((/** @type {string | undefined} */ pasted) => {
  if (pasted) menu.value = pasted;
});

export function renderCommand() {
  follow(codeLanguage());
  const say = guideWords();
  const recipe = RECIPES[menu.value];
  const lines = commandLines(
    problemNumber(state.puzzle.id, checkedMoves()),
    recipe ?? { run: say.yourCommand },
  );
  const text = lines.join("\n");

  const copyButton = { "aria-label": say.copyCommand, onclick: () => copy(text) };
  patch(byId("command-steps"), [
    h("p", {}, recipe ? say.saveAs(recipe.file) : say.anyCommand),
    h(
      "div",
      { class: "row" },
      h(
        "pre",
        { id: "command-text" },
        lines.map((line) => h("code", {}, line)),
      ),
      h("button", copyButton, words().copy),
    ),
    IS_HOSTED && h("a", { href: "tileshark.mjs", download: "" }, say.downloadCommand),
    h("p", { class: "note" }, say.needs(recipe?.needs)),
  ]);
}
