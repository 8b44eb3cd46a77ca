// The mistake that the guide has named, at the step where it parts from the rules.

/** @import { Advice } from "../../../js/check/types.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Suspect } from "../types.js" */
import { withWholeRows } from "../../../js/report/draw.js";
import { h, memo } from "../../dom.js";
import { settings } from "../../settings.js";
import { changed } from "../../store.js";
import { screenPalette } from "../../views/board.js";
import { checkWords, inLanguage } from "../../words/index.js";
import { checker } from "../checker.js";
import { drawComparison } from "../report/comparison.js";
import { boardFor } from "./rounds.js";

/** Each advice has a slot of its own, so a late reply can never pass for a newer one. */
const compare = memo((/** @type {Advice} */ { failure }) => {
  const slot = { board: boardFor(`${failure?.board}`), found: /** @type {Suspect[]} */ ([]) };
  checker()
    .suspects(slot.board, Number(failure?.answer))
    .then((found) => Object.assign(slot, { found }))
    // The cards can do without their pictures.
    .then(changed, () => {});
  return slot;
});

/** @type {(advice: Advice, found: Suspect[], ...looks: unknown[]) => Child[]} */
const draw = memo((advice, found, ..._looks) =>
  advice.named.map((mistake, i) => {
    const say = checkWords();
    const { title, explanation, hint } = inLanguage(mistake);
    const comparison = found.find(({ id }) => id === mistake.id)?.comparison;
    return h(
      "details",
      { class: "card", "data-mistake": mistake.id, open: i === 0 ? "" : undefined },
      h("summary", {}, title),
      h("p", {}, withWholeRows(explanation)),
      h("p", {}, h("b", {}, `${say.fix} `), withWholeRows(hint)),
      comparison && drawComparison(comparison, [say.byTheRules, say.withMistake], compare(advice).board),
    );
  }),
);

/** @param {Advice} advice */
export const drawNamed = (advice) => draw(advice, compare(advice).found, settings.language, screenPalette());
