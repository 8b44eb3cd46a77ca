// A right board beside a wrong one, with the cells that differ marked and spelt out.

/** @import { Board } from "../../types.js" */
/** @import { Comparison, Side } from "../types.js" */
import { figure } from "../../../js/replay/figure.js";
import { drawStill } from "../../../js/report/positions.js";
import { byId, h, patch } from "../../dom.js";
import { openBoard, sameBoard, showLine, state } from "../../store.js";
import { screenPalette } from "../../views/board.js";
import { revealBoard } from "../../views/panels.js";
import { checkWords, words } from "../../words/index.js";

const LISTED = 3;

/**
 * One board over its title.
 * @param {Side} side
 * @param {string} title
 * @param {{ pixels: number, differing: number[], colour?: string }} look
 */
export function drawSide({ frame, note }, title, look) {
  const { colour } = look;
  const picture = figure(drawStill(frame, { ...look, palette: screenPalette() }), { "aria-hidden": true });
  const caption = h("figcaption", {}, h("b", { style: colour && `color:${colour}` }, title), note?.());
  return h("figure", {}, picture, caption);
}

/**
 * @param {Comparison} comparison
 * @param {string[]} titles
 * @param {number} room The width of all the boards together.
 */
function boards({ before, right, wrong, differing }, titles, room) {
  const palette = screenPalette();
  const pixels = room / Math.max(2, [before, right, wrong].filter(Boolean).length);
  /** @type {(side: Side, title: string, colour?: string) => ReturnType<typeof h>} */
  const one = (side, title, colour) => drawSide(side, title, { pixels, differing, colour });
  const pair = [
    right && one(right, `✓ ${titles[0]}`, palette.accent),
    wrong && one(wrong, `✕ ${titles[1]}`, palette.alarm),
  ];
  return h("div", { class: "compared" }, before ? [one(before, titles[2]), ...pair.reverse()] : pair);
}

/**
 * @param {Comparison} comparison
 * @param {number} n
 */
export function differences({ right, wrong, differing }, n) {
  if (!right || !wrong) return undefined;
  /** @type {(side: Side, cell: number) => string} */
  const describe = ({ frame }, cell) => state.puzzle.describe(frame, cell, words());
  const { differs, moreCells, alike } = checkWords();
  const listed = differing
    .slice(0, LISTED)
    .map((cell) => differs(words().place(cell, n), describe(right, cell), describe(wrong, cell)));
  if (differing.length > LISTED) listed.push(moreCells(differing.length - LISTED));
  return h(
    "ul",
    { class: "note" },
    (listed.length ? listed : [alike]).map((text) => h("li", {}, text)),
  );
}

/**
 * @param {Comparison} comparison
 * @param {string[]} titles Of the right board, of the wrong one, and of the one before them.
 * @param {Board} board The one that they come from, of the puzzle on show.
 */
export function drawComparison(comparison, titles, board = state.board) {
  const { replay } = comparison;
  const n = state.puzzle.size(board);
  const enlarge = () => {
    patch(byId("compare-large"), [boards(comparison, titles, innerWidth * 0.9), differences(comparison, n)]);
    byId("compare-dialog", HTMLDialogElement).showModal();
  };
  const show = () => {
    if (!sameBoard(board, state.board)) openBoard(board);
    if (replay) showLine(replay.line, replay.isAt);
    revealBoard();
  };
  const actions = [
    h("button", { onclick: enlarge }, checkWords().enlarge),
    replay && h("button", { onclick: show }, checkWords().showInReplay),
  ];
  return [
    boards(comparison, titles, 400),
    differences(comparison, n),
    h("div", { class: "row spread" }, actions),
  ];
}
