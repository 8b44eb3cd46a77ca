// A box for what the user's program printed on one board. That is never held against another.

/** @import { Child } from "../../dom.js" */
import { readLink, writeLink } from "../../../js/link.js";
import { byId, h, patch } from "../../dom.js";
import { openBoard, setMine, state } from "../../store.js";
import { checkWords } from "../../words/index.js";

/** @typedef {{ status?: string, error?: string, details?: Child[] }} Remark */

export function createBox() {
  const box = byId("my-prints", HTMLTextAreaElement);
  const claim = () => setMine({ printsFor: writeLink(state.board) });

  // A change to the prints of another board leaves them that board's.
  let replacesAll = false;
  box.onbeforeinput = () => {
    replacesAll = box.selectionEnd - box.selectionStart >= box.value.trim().length;
  };
  box.oninput = () => {
    if (replacesAll || !state.mine.prints.trim()) claim();
    setMine({ prints: box.value });
  };

  /** @returns {Remark} */
  function forAnotherBoard() {
    const say = checkWords();
    const goBack = () => {
      const { line, step, ...board } = readLink(state.mine.printsFor);
      openBoard(board);
    };
    const actions = [
      state.mine.printsFor !== "" && h("button", { onclick: goBack }, say.toThatBoard),
      h("button", { onclick: claim }, say.forThisBoard),
    ];
    return { status: say.forAnotherBoard, details: [h("div", { class: "row spread" }, actions)] };
  }

  return {
    element: box,

    /** Brings the box up to date, and returns its text if that is for the board on show. */
    read() {
      const text = state.mine.prints;
      if (box.value !== text) box.value = text;
      return !text.trim() || state.mine.printsFor === writeLink(state.board) ? text : undefined;
    },

    /** @param {Remark} [remark] None if the text is for another board. */
    show({ status, error, details = [] } = forAnotherBoard()) {
      box.setAttribute("aria-invalid", `${Boolean(error)}`);
      byId(`${box.id}-status`).className = error ? "error" : "";
      patch(byId(`${box.id}-status`), [error ?? status]);
      patch(byId(`${box.id}-details`), details);
    },
  };
}
