// What the boards that a program printed say about its bug.

/** @import { Board } from "../types.js" */
/** @import { Remark } from "./box.js" */
import { h, memo } from "../dom.js";
import { settings } from "../settings.js";
import { asInputError, state } from "../store.js";
import { screenPalette } from "../views/board.js";
import { checkWords, words } from "../words/index.js";
import { createBox } from "./box.js";
import { checker } from "./checker.js";
import { drawComparison } from "./comparison.js";

const box = createBox("prints");

/**
 * @param {Board} board
 * @param {string} text
 * @returns {Remark}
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
    return { status: say.cannotOccur(right + 1, stray.lineNumber), details };
  } catch (error) {
    return { error: words().error(asInputError(error)) };
  }
}

// The last two arguments are the language and the colours, which the report also depends on.
/** @type {(...args: [...Parameters<typeof printsReport>, string, unknown]) => Remark} */
const remarkOn = memo((board, text) => printsReport(board, text));

export function renderPrints() {
  const { board } = state;
  box.element.placeholder = checkWords().printsHint[board.puzzle];
  const text = box.read();
  box.show(text === undefined ? undefined : remarkOn(board, text, settings.language, screenPalette()));
}
