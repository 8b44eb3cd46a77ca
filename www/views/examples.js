// Ready-made boards: the official samples, a random one, and the traps that expose each known mistake.

/** @import { Mistake } from "tileshark" */
/** @import { Board, Puzzle } from "../types.js" */
import { mistakes2048, mistakesShark, solve2048, solveShark } from "../../dist/tileshark.js";
import { byId, h, memo, patch } from "../dom.js";
import { edit, sameBoard, state } from "../store.js";
import { inLanguage, words } from "../words/index.js";
import { copy } from "./notice.js";

byId("random").onclick = () => edit(state.puzzle.random(state.board));

/** For samples and traps, which are small and take no time. */
export const answerOn = (/** @type {Board} */ board) =>
  (board.puzzle === "2048" ? solve2048(board.flat, board.n) : solveShark(board.cells)).answer;

const trapsOf = memo((/** @type {Puzzle} */ puzzle) =>
  (puzzle.id === "2048" ? mistakes2048() : mistakesShark()).map((mistake) => {
    // The answers are for the problem's move limit, so opening a trap sets it.
    const boards = mistake.traps.map((text) => puzzle.parse(text));
    return { mistake, traps: boards.map((board) => ({ board, answer: answerOn(board) })) };
  }),
);

/** @param {{ mistake: Mistake, traps: { board: Board, answer: number }[] }} group */
function trapRow({ mistake, traps }) {
  const { title, explanation } = inLanguage(mistake);
  const open = traps.find(({ board }) => isOnShow(board));
  const buttons = traps.map((trap, i) => {
    const props = {
      "aria-label": words().trap(title, traps.length > 1 ? i + 1 : undefined, trap.answer),
      "aria-pressed": trap === open,
      onclick: () => edit(trap.board),
    };
    return h("button", props, trap.answer);
  });
  // Only the board on show can be copied, so the answer that comes back from a program is for that board.
  const copyButton = h(
    "button",
    { class: "quiet", onclick: () => copy(state.puzzle.print(state.board)) },
    words().copy,
  );
  return h("li", {}, h("span", { title: explanation }, title), h("div", {}, buttons, open && copyButton));
}

/** Most boards differ in size from a trap, which spares comparing them at every stroke of the brush. */
const isOnShow = (/** @type {Board} */ board) =>
  state.puzzle.size(board) === state.puzzle.size(state.board) && sameBoard(board, state.board);

const render = memo((/** @type {Board} */ board, /** @type {ReturnType<typeof words>} */ { sample }) => {
  const { puzzle } = state;
  const samples = puzzle.samples.map((text, i) =>
    h(
      "button",
      { onclick: () => edit(puzzle.parse(text, board)) },
      sample(puzzle.samples.length > 1 ? i + 1 : undefined),
    ),
  );
  patch(byId("samples"), samples);
  patch(byId("trap-list"), trapsOf(puzzle).map(trapRow));
});

export const renderExamples = () => render(state.board, words());
