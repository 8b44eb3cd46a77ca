// What a wrong answer on the board on show says about a program's bug.

/** @import { Board } from "../types.js" */
/** @import { Remark } from "./box.js" */
/** @import { Findings } from "./types.js" */
import { h, memo } from "../dom.js";
import { settings } from "../settings.js";
import { changed, provenAnswer, state } from "../store.js";
import { screenPalette } from "../views/board.js";
import { checkWords, inLanguage, words } from "../words/index.js";
import { createBox } from "./box.js";
import { checker } from "./checker.js";
import { drawComparison } from "./comparison.js";

const box = createBox("answer");

let asking = new AbortController();

/** Each question has a slot of its own, so a late reply can never pass for a newer one. */
const ask = memo((/** @type {Board} */ board, /** @type {number | undefined} */ answer) => {
  asking.abort();
  asking = new AbortController();
  /** @type {{ reply?: Findings | "failed" }} */
  const slot = {};
  if (answer !== undefined) {
    const reply = checker().suspects(board, answer, asking.signal);
    reply
      .catch(() => "failed")
      .then((reply) => Object.assign(slot, { reply }))
      .then(changed);
  }
  return slot;
});

/**
 * @param {string} text
 * @param {number | undefined} mine
 * @param {number | undefined} answer
 * @param {Findings | "failed" | undefined} reply
 * @returns {Remark}
 */
function answerReport(text, mine, answer, reply) {
  const say = checkWords();
  if (!text) return {};
  if (mine === undefined) return { error: say.notAnAnswer };
  if (answer === undefined) return { status: say.needsProof };
  if (mine === answer) return { status: say.rightAnswer };
  if (!reply) return { status: say.trying };
  if (reply === "failed") return { error: words().search.failed };

  const known = new Map(
    checker()
      .mistakes()
      .map((mistake) => [mistake.id, inLanguage(mistake)]),
  );
  const cards = reply.found.map(({ id, comparison }, i) => {
    const { title, explanation, hint } = known.get(id) ?? {};
    return h(
      "details",
      { class: "card", "data-mistake": id, open: i === 0 ? "" : undefined },
      h("summary", {}, title),
      h("p", {}, explanation),
      drawComparison(comparison, [say.byTheRules, say.withMistake]),
      h("p", {}, h("b", {}, `${say.fix} `), hint),
    );
  });
  const unchecked = reply.unchecked.map((id) => known.get(id)?.title).join(", ");
  return {
    status: say.verdict(
      mine > answer,
      reply.found.map(({ id }) => `${known.get(id)?.title}`),
    ),
    details: [...cards, unchecked !== "" && h("p", { class: "note" }, say.unchecked(unchecked))],
  };
}

// The last two arguments are the language and the colours, which the report also depends on.
/** @type {(...args: [...Parameters<typeof answerReport>, string, unknown]) => Remark} */
const remarkOn = memo((text, mine, answer, reply) => answerReport(text, mine, answer, reply));

export function renderMyAnswer() {
  const text = box.read()?.trim();
  if (text === undefined) return box.show();
  const number = /^\d+$/.test(text) && Number(text) < 2 ** 32 ? Number(text) : undefined;
  const answer = provenAnswer();
  const { reply } = ask(state.board, answer === undefined || number === answer ? undefined : number);
  box.show(remarkOn(text, number, answer, reply, settings.language, screenPalette()));
}
