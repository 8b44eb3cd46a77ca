// One board at a time, for a program that runs elsewhere: the board to try, the answers, and what they show.

/** @import { Advice, GradedRound } from "../../../js/check/types.js" */
/** @import { Board } from "../../types.js" */
import { byId, enable, h, memo, patch } from "../../dom.js";
import { state } from "../../store.js";
import { copy } from "../../views/notice.js";
import { showBoard } from "../../views/panels.js";
import { guideWords, workspaceWords } from "../../words/index.js";
import { bench, setBench } from "../bench.js";
import { checkedMoves } from "../run.js";
import { drawNamed } from "./named.js";
import { ask, askedBoard, boardFor, byHand, currentReply, startAgain, takeBack, tell } from "./rounds.js";

const form = byId("guide-form");
const input = byId("my-answer", HTMLInputElement);
const status = byId("guide-status");

/** @param {() => void} action */
function act(action) {
  action();
  // What was typed was for the board before.
  input.value = "";
  setBench({ refusal: undefined, hasActed: true });
}

/** @param {number | null} number */
function answer(number) {
  const board = askedBoard();
  if (board) act(() => tell(board, number));
}

/**
 * A program that the grading server accepts may well fail on any other board.
 * @param {Board} board
 */
function isInRange(board) {
  if (board.puzzle === "shark") return true;
  const largest = Math.max(...board.flat);
  return board.maxMoves === checkedMoves() && board.n <= 20 && largest >= 2 && largest <= 1024;
}

form.onsubmit = (event) => {
  event.preventDefault();
  // Korean keyboards can type full-width digits.
  const text = input.value.normalize("NFKC").trim();
  if (/^-?\d{1,15}$/.test(text)) answer(Number(text));
  else setBench({ refusal: "notAnAnswer" });
};
input.oninput = () => setBench({ refusal: undefined });
byId("guide-no-answer").onclick = () => answer(null);
byId("guide-copy").onclick = () => {
  const board = askedBoard();
  if (board) copy(board);
};
byId("guide-start").onclick = () => act(ask);
byId("guide-again").onclick = () => act(startAgain);
byId("guide-own").onclick = () => {
  if (isInRange(state.board)) act(() => ask(state.puzzle.print(state.board)));
  else setBench({ refusal: "outOfRange" });
};

/** @param {Advice} advice */
function verdict({ stage, rounds, named }) {
  const say = guideWords();
  const last = rounds.at(-1);
  if (!last) return [say.intro];
  const errors = rounds.map(({ answer, expected }) => (answer === null ? null : answer - expected));
  const [high, low] = [1, -1].map((sign) => errors.filter((error) => Math.sign(error ?? 0) === sign).length);
  const meaning = errors.includes(null)
    ? say.noAnswerMeans
    : say.stages[stage]({ boards: rounds.length, mistakes: named.length, high, low });
  return [
    h("b", { class: markOf(last) }, say.round(rounds.length, last.answer, last.expected)),
    ` ${meaning}`,
  ];
}

/** @param {GradedRound} round */
const markOf = ({ answer, expected }) => (answer === expected ? "right" : "wrong");

/** @type {(round: GradedRound, index: number) => ReturnType<typeof h>} */
function roundRow(round, index) {
  const say = guideWords();
  const show = () => showBoard(boardFor(round.board));
  /** @type {(label: string, onclick: () => void) => ReturnType<typeof h>} */
  const button = (label, onclick) =>
    h("button", { class: "quiet", "aria-label": say.ofRound(label, index + 1), onclick }, label);
  return h(
    "li",
    { class: "row" },
    h("span", { class: markOf(round) }, say.round(index + 1, round.answer, round.expected)),
    button(say.show, show),
    button(say.takeBack, () => act(() => takeBack(round.board))),
  );
}

/** A control that has gone would take the focus with it. */
function revealOutcome() {
  bench().hasActed = false;
  if (form.hidden) status.focus({ preventScroll: true });
  else if (document.activeElement !== input) byId("guide-copy").focus({ preventScroll: true });
  form.scrollIntoView({ block: "nearest" });
  status.scrollIntoView({ block: "nearest" });
}

/** What was typed, and its refusal, are for one problem's board. */
const clearFor = memo((/** @type {unknown} */ _puzzle, /** @type {number} */ _moves) => {
  input.value = "";
  bench().refusal = undefined;
});

export function renderGuide() {
  clearFor(state.puzzle, checkedMoves());
  const say = guideWords();
  const { advice, waiting = false, failed = false } = currentReply() ?? {};
  const { refusal, hasActed } = bench();
  const asked = byHand()?.asked;
  const board = asked ?? advice?.next;
  const count = advice?.rounds.filter((round) => round.board !== board).length ?? 0;

  if (advice) patch(status, verdict(advice));
  else patch(status, [failed ? workspaceWords().broken : waiting ? say.choosing : say.intro]);

  form.hidden = !board;
  patch(byId("guide-task"), [say.task(count + 1, state.puzzle.id === "2048" ? checkedMoves() : undefined)]);
  patch(byId("guide-board"), [board?.trimEnd()]);
  for (const id of ["guide-copy", "guide-submit", "guide-no-answer"]) enable(id, Boolean(askedBoard()));
  input.ariaInvalid = `${refusal === "notAnAnswer"}`;
  patch(byId("my-answer-error"), [refusal === "notAnAnswer" && say.notAnAnswer]);

  patch(byId("guide-suspects"), advice?.stage === "named" ? drawNamed(advice) : []);
  patch(byId("guide-rounds"), advice?.rounds.map(roundRow) ?? []);
  byId("guide-start").hidden =
    Boolean(byHand()) && !failed && !(asked && advice?.next && asked !== advice.next);
  byId("guide-again").hidden = !byHand()?.rounds.length;
  patch(byId("guide-own-error"), [refusal === "outOfRange" && !isInRange(state.board) && say.outOfRange]);
  if (hasActed && !waiting) revealOutcome();
}
