// The "Check mine" tab: what a wrong answer, or a program's printed boards, say about its bug.

/** @import { Child } from "../dom.js" */
/** @import { Board } from "../types.js" */
/** @import { Checker, Findings } from "./types.js" */
import { byId, h, memo, patch } from "../dom.js";
import { checker2048 } from "../game2048/checker.js";
import { settings } from "../settings.js";
import { checkerShark } from "../shark/checker.js";
import { asInputError, changed, desk, panel, provenAnswer, setMine } from "../store.js";
import { screenPalette } from "../views/board.js";
import { checkWords, inLanguage, words } from "../words/index.js";
import { drawComparison } from "./comparison.js";

/** @returns {Checker} */
export const checker = () => (desk.puzzle.id === "2048" ? checker2048 : checkerShark);

const answerBox = byId("my-answer", HTMLInputElement);
const printsBox = byId("my-prints", HTMLTextAreaElement);

answerBox.oninput = () => setMine({ answer: answerBox.value });
printsBox.oninput = () => setMine({ prints: printsBox.value });

/** @typedef {{ status?: string, error?: string, details?: Child[] }} Report */

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {Report} report
 */
function show(box, { status, error, details = [] }) {
  box.setAttribute("aria-invalid", `${Boolean(error)}`);
  byId(`${box.id}-status`).className = error ? "error" : "";
  patch(byId(`${box.id}-status`), [error ?? status]);
  patch(byId(`${box.id}-details`), details);
}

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
 * @returns {Report}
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

/**
 * @param {Board} board
 * @param {string} text
 * @returns {Report}
 */
function printsReport(board, text) {
  const say = checkWords();
  if (!text.trim()) return {};
  try {
    const { right, stray } = checker().trace(board, text);
    if (!stray) return { status: say.allCanOccur(right) };
    const details = [
      h("div", { class: "card" }, drawComparison(stray.comparison, [say.nearest, say.printed])),
    ];
    return { status: say.cannotOccur(right + 1, stray.line), details };
  } catch (error) {
    return { error: words().error(asInputError(error)) };
  }
}

// The last two arguments of each are the language and the colours, which the reports also depend on.
/** @type {(...args: [...Parameters<typeof answerReport>, string, unknown]) => void} */
const showAnswer = memo((text, mine, answer, reply) =>
  show(answerBox, answerReport(text, mine, answer, reply)),
);
/** @type {(...args: [...Parameters<typeof printsReport>, string, unknown]) => void} */
const showPrints = memo((board, text) => show(printsBox, printsReport(board, text)));

export function renderCheck() {
  if (panel !== "check") return;

  const { board, mine } = desk;
  if (answerBox.value !== mine.answer) answerBox.value = mine.answer;
  if (printsBox.value !== mine.prints) printsBox.value = mine.prints;
  printsBox.placeholder = checkWords().printsHint[board.puzzle];

  const text = mine.answer.trim();
  const number = /^\d+$/.test(text) && Number(text) < 2 ** 32 ? Number(text) : undefined;
  const answer = provenAnswer();
  const { reply } = ask(board, answer === undefined || number === answer ? undefined : number);
  showAnswer(text, number, answer, reply, settings.language, screenPalette());
  showPrints(board, mine.prints, settings.language, screenPalette());
}
