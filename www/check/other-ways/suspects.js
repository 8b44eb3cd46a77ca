// The mistakes that are consistent with a program's answers, each at the step where it parts from the rules.

/** @import { Advice } from "../../../js/check/types.js" */
/** @import { Board } from "../../types.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Suspect } from "../types.js" */
import { h, memo } from "../../dom.js";
import { changed } from "../../store.js";
import { checkWords, guideWords, inLanguage } from "../../words/index.js";
import { checker } from "../checker.js";
import { drawComparison } from "../report/comparison.js";

let asking = new AbortController();

/** Each question has a slot of its own, so a late reply can never pass for a newer one. */
const compare = memo((/** @type {Board} */ board, /** @type {number} */ answer) => {
  asking.abort();
  asking = new AbortController();
  /** @type {{ found?: Suspect[] }} */
  const slot = {};
  checker()
    .suspects(board, answer, asking.signal)
    // The cards can do without their pictures.
    .catch(() => undefined)
    .then((found) => Object.assign(slot, { found }))
    .then(changed);
  return slot;
});

/** @type {(advice: Advice, board: Board, found: Suspect[] | undefined, ...looks: unknown[]) => Child[]} */
const draw = memo(({ stage, fitting, next }, board, found, ..._looks) => {
  const say = checkWords();
  const cards = fitting.map((mistake, i) => {
    const { title, explanation, hint } = inLanguage(mistake);
    const comparison = found?.find(({ id }) => id === mistake.id)?.comparison;
    return h(
      "details",
      { class: "card", "data-mistake": mistake.id, open: stage === "named" && i === 0 ? "" : undefined },
      h("summary", {}, title),
      h("p", {}, explanation),
      h("p", {}, h("b", {}, `${say.fix} `), hint),
      comparison && drawComparison(comparison, [say.byTheRules, say.withMistake], board),
    );
  });
  if (next === null) return cards;
  // Most of an early list is wrong, so it stays folded.
  return [h("details", {}, h("summary", {}, guideWords().soFar(cards.length)), cards)];
});

/**
 * @param {Advice} advice
 * @param {Board} board Of its failure.
 * @param {unknown[]} looks The language and the colours, which the drawing also depends on.
 */
export function drawSuspects(advice, board, ...looks) {
  const answer = advice.failure?.answer;
  if (typeof answer !== "number" || advice.fitting.length === 0) return [];
  return draw(advice, board, compare(board, answer).found, ...looks);
}
