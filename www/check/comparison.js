// A right board beside a wrong one, with the cells that differ marked and spelt out.

import { figure, squares, stroke } from "../../js/replay/figure.js";
/** @import { Comparison, Side } from "./types.js" */
import { byId, h, patch } from "../dom.js";
import { showLine, state } from "../store.js";
import { screenPalette } from "../views/board.js";
import { revealBoard } from "../views/panels.js";
import { checkWords, words } from "../words/index.js";

const LISTED = 3;

/**
 * @param {Comparison} comparison
 * @param {string[]} titles Of the right board and of the wrong one.
 * @param {number} pixels
 */
function boards({ right, wrong, differing }, titles, pixels) {
  const { puzzle, board } = state;
  const palette = screenPalette();
  const n = puzzle.size(board);
  const outlines = squares(differing, n);
  const width = 6 + 40 / n;

  /** @type {(side: Side, title: string, colour: string) => ReturnType<typeof h>} */
  const one = ({ frame, note }, title, colour) => {
    const marks = [
      stroke(outlines, palette.paper, width * 1.8),
      stroke(outlines, colour, width, { class: "differing" }),
    ];
    const picture = figure([...puzzle.draw(frame, { palette, pixels }), ...marks], { "aria-hidden": true });
    return h("figure", {}, picture, h("figcaption", {}, h("b", { style: `color:${colour}` }, title), note()));
  };
  const pair = [one(right, `✓ ${titles[0]}`, palette.accent), one(wrong, `✕ ${titles[1]}`, palette.alarm)];
  return h("div", { class: "compared" }, pair);
}

/** @param {Comparison} comparison */
function differences({ right, wrong, differing }) {
  const { puzzle, board } = state;
  const { differs, moreCells, alike } = checkWords();
  const listed = differing
    .slice(0, LISTED)
    .map((cell) =>
      differs(
        words().place(cell, puzzle.size(board)),
        puzzle.describe(right.frame, cell),
        puzzle.describe(wrong.frame, cell),
      ),
    );
  if (differing.length > LISTED) listed.push(moreCells(differing.length - LISTED));
  return h(
    "ul",
    { class: "note" },
    (listed.length ? listed : [alike]).map((text) => h("li", {}, text)),
  );
}

/**
 * @param {Comparison} comparison
 * @param {string[]} titles
 */
export function drawComparison(comparison, titles) {
  const { replay } = comparison;
  const enlarge = () => {
    patch(byId("compare-large"), [boards(comparison, titles, innerWidth * 0.45), differences(comparison)]);
    byId("compare-dialog", HTMLDialogElement).showModal();
  };
  const show = () => {
    if (replay) showLine(replay.line, replay.isAt);
    revealBoard();
  };
  const actions = [
    h("button", { onclick: enlarge }, checkWords().enlarge),
    replay && h("button", { onclick: show }, checkWords().showInReplay),
  ];
  return [
    boards(comparison, titles, 200),
    differences(comparison),
    h("div", { class: "row spread" }, actions),
  ];
}
