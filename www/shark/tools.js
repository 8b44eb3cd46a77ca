// Editing the sea. Fish only ever change places or turn, so the board stays legal.

/** @import { BoardShark } from "../../js/link.js" */
/** @import { Tools } from "../types.js" */
import { range } from "../../js/lists.js";
import { arrowIcon } from "../../js/replay/figure.js";
import { fishColours } from "../../js/replay/shark/art.js";
import { degrees } from "../../js/replay/shark/compass.js";
import { byId, h, patch } from "../dom.js";
import { editing, isReplaying, notify, offerToEdit, setEditing, state, tryEdit } from "../store.js";
import { words } from "../words/index.js";

/** The directions as they lie on the pad, and under the keys around S. */
const PAD = [2, 1, 8, 3, 7, 4, 5, 6];
const KEYS = [..."QWEADZXC"].map((letter) => `Key${letter}`);

/**
 * @param {BoardShark} board
 * @param {number} a
 * @param {number} b
 */
function swap(board, a, b) {
  const source = (/** @type {number} */ cell) => (cell === a ? b : cell === b ? a : cell);
  return { ...board, cells: range(32).map((i) => board.cells[2 * source(i >> 1) + (i % 2)]) };
}

/** @type {Tools<BoardShark>["put"]} */
const face = (board, cell, direction) => ({
  ...board,
  cells: Array.from(board.cells).with(2 * cell + 1, direction),
});

/** @type {Tools<BoardShark>["put"]} */
const turn = (board, cell, eighths) => face(board, cell, ((board.cells[2 * cell + 1] + eighths + 7) % 8) + 1);

/** @type {Tools<BoardShark>["put"]} */
function put(board, cell, fish) {
  const home = range(16).find((each) => board.cells[2 * each] === fish);
  // A number that is no fish is written in as it is, for the solver to name the fault.
  return home === undefined
    ? { ...board, cells: Array.from(board.cells).with(2 * cell, fish) }
    : swap(board, cell, home);
}

/** @type {Tools<BoardShark>} */
export const toolsShark = {
  put,

  render(board) {
    const { cursor } = state;
    const selected = state.selected && editing;
    /**
     * @param {boolean} pressed
     * @param {BoardShark} after
     */
    const option = (pressed, after) => ({
      "aria-pressed": pressed && selected,
      tabindex: pressed ? 0 : -1,
      onclick: () => {
        if (selected) tryEdit(after);
        else if (isReplaying()) offerToEdit();
        else {
          setEditing(true);
          notify(() => words().pickCellFirst);
        }
      },
    });
    const school = range(16).map((i) => {
      const props = option(board.cells[2 * cursor] === i + 1, put(board, cursor, i + 1));
      return h(
        "button",
        { ...props, style: `background:${fishColours(i + 1)[0]}`, "aria-label": words().fish(i + 1) },
        i + 1,
      );
    });
    const pad = PAD.map((direction) => {
      const props = option(board.cells[2 * cursor + 1] === direction, face(board, cursor, direction));
      const name = `${direction}: ${words().directions[direction - 1]}`;
      return h(
        "button",
        { ...props, "aria-label": name, title: name },
        arrowIcon(degrees(direction)),
        h("small", {}, direction),
      );
    });
    patch(byId("school"), school);
    patch(byId("pad"), pad);
    patch(byId("selected-cell"), [selected && words().place(cursor, 4)]);
  },

  press(board, first, { gesture, secondary, selected }) {
    let turns = secondary || selected;
    return {
      // The fish follows the pointer from cell to cell, and each fish that it passes goes back home.
      enter(cell) {
        turns = false;
        tryEdit(swap(board, first, cell), gesture);
      },
      release() {
        if (turns) tryEdit(turn(board, first, secondary ? -1 : 1), gesture);
      },
    };
  },

  key(board, cell, key, shift) {
    if (KEYS.includes(key)) return face(board, cell, PAD[KEYS.indexOf(key)]);
    if (key === "Enter") return turn(board, cell, shift ? -1 : 1);
  },
};
