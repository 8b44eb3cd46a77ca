// What the boards that a program printed say about its bug.

/** @import { Board } from "../../types.js" */
/** @import { Remark } from "./box.js" */
/** @import { Comparison, Prints } from "../types.js" */
import { h, memo } from "../../dom.js";
import { settings } from "../../settings.js";
import { asInputError, state } from "../../store.js";
import { screenPalette } from "../../views/board.js";
import { checkWords, words } from "../../words/index.js";
import { checker } from "../checker.js";
import { drawComparison } from "../report/comparison.js";
import { createBox } from "./box.js";

const box = createBox("prints");

/** The most that a trace reads. */
const MOST_BYTES = 2 ** 20;
/** The line ends that a trace counts, and that a text box can hold. */
const LINE_END = /[\n\u0085\u2028\u2029]/;

/**
 * The whole lines that fit in one trace.
 * @param {string} text
 */
function start(text) {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(MOST_BYTES));
  return read === text.length ? text : text.slice(0, text.lastIndexOf("\n", read - 1) + 1 || read);
}

/** @param {number} lineNumber */
function goToLine(lineNumber) {
  const { element } = box;
  const lines = element.value.split(LINE_END);
  const offset = lines.slice(0, lineNumber - 1).reduce((sum, line) => sum + line.length + 1, 0);
  element.focus();
  element.setSelectionRange(offset, offset + lines[lineNumber - 1].length);
  // The box does not wrap, so its lines are equally high. The line above is often a heading.
  element.scrollTo(0, ((lineNumber - 2) * element.scrollHeight) / lines.length);
  element.scrollIntoView({ block: "nearest" });
}

/** @param {number | null} lineNumber */
const lineButton = (lineNumber) =>
  lineNumber !== null &&
  h("button", { onclick: () => goToLine(lineNumber) }, checkWords().goToLine(lineNumber));

/**
 * @param {{ lineNumber: number | null, comparison: Comparison }} subject
 * @param {string} rightTitle
 * @param {string} [remark]
 */
function card({ lineNumber, comparison }, rightTitle, remark) {
  const { printed, beforeStep } = checkWords();
  return h(
    "div",
    { class: "card" },
    remark && h("p", {}, remark),
    lineButton(lineNumber),
    drawComparison(comparison, [rightTitle, printed, beforeStep]),
  );
}

/**
 * @param {Prints} prints
 * @param {Board} board
 * @param {boolean} isWhole Whether all of the text was read.
 * @returns {Remark}
 */
function describe({ right, unchecked, unread, stray, doubtful, missing }, board, isWhole) {
  const say = checkWords();
  const rightTitle = board.puzzle === "2048" ? say.byTheRules : say.nearest;
  const doubt =
    doubtful !== null && card(doubtful, rightTitle, say.doubtful(doubtful.index + 1, doubtful.lineNumber));
  if (stray) {
    const isExtra = stray.kind === "extra-step" && board.puzzle === "2048";
    return {
      status: say.cannotOccur(stray.index + 1, stray.lineNumber),
      details: [doubt, card(stray, rightTitle, isExtra ? say.extraMove(board.maxMoves) : undefined)],
    };
  }
  // What looks missing may stand in the part that was not read.
  const lacking = isWhole && unread === null && !doubt && (missing ?? false);
  const status = [
    !isWhole && say.onlyTheStart,
    unchecked > 0 ? say.someUnchecked(right, unchecked) : say.allCanOccur(right),
    isWhole && unread === null && !doubt && !missing && unchecked === 0 && say.lookAtTheAnswer,
  ];
  return {
    status: status.filter(Boolean).join(" "),
    details: [
      doubt,
      lacking && card(lacking, say.nextStep, lacking.say()),
      unread !== null && h("div", { class: "card" }, h("p", {}, say.unread(unread)), lineButton(unread)),
    ],
  };
}

/**
 * @param {Board} board
 * @param {string} text
 * @returns {Remark}
 */
function printsReport(board, text) {
  if (!text.trim()) return {};
  try {
    const read = start(text);
    return describe(checker().trace(board, read), board, read === text);
  } catch (thrown) {
    const error = asInputError(thrown);
    return { error: words().error(error), details: [lineButton(error.line ?? null)] };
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

/**
 * For the output of Run. Nothing if it holds no board.
 * @type {(board: Board, text: string, goTo: (line: number) => void) => Remark | undefined}
 */
export function remarkOnPrints(board, text, _goTo) {
  const remark = printsReport(board, text);
  return remark.status ? remark : undefined;
}
