// What the boards that a program printed show. The box holds the prints of one board, and they are never
// held against another.

/** @import { Child } from "../../dom.js" */
/** @import { Board } from "../../types.js" */
import { readLink, writeLink } from "../../../js/link.js";
import { byId, h, memo, patch, scrollToOffset } from "../../dom.js";
import { settings } from "../../settings.js";
import { asInputError, openBoard, setMine, state } from "../../store.js";
import { screenPalette } from "../../views/board.js";
import { checkWords, words } from "../../words/index.js";
import { checker } from "../checker.js";
import { drawComparison } from "../report/comparison.js";

/** @typedef {{ status?: string, error?: string, details?: Child[] }} Remark */

const box = byId("my-prints", HTMLTextAreaElement);
const claim = () => setMine({ printsFor: writeLink(state.board) });

// A change to the prints of another board leaves them that board's.
box.onbeforeinput = () => {
  const replacesAll = box.selectionEnd - box.selectionStart >= box.value.trim().length;
  if (replacesAll) claim();
};
box.oninput = () => {
  if (!state.mine.prints.trim()) claim();
  setMine({ prints: box.value });
};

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
  const lines = box.value.split(LINE_END);
  const offset = lines.slice(0, lineNumber - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(offset, offset + lines[lineNumber - 1].length);
  scrollToOffset(box, box.value, offset);
  box.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Board} board The program's input, of the puzzle on show.
 * @param {string} text
 * @param {(lineNumber: number) => void} goTo
 * @returns {Remark} With an `error` in place of a `status` if the text holds no board of this input.
 */
export function remarkOnPrints(board, text, goTo) {
  const say = checkWords();
  const input = state.puzzle.print(board).trim().replaceAll("\n", " / ");
  const against = h("p", { class: "note" }, say.heldAgainst(input.replace(/^(.{60}\S*) .+/, "$1 …")));
  /** @type {(line: number) => Child} */
  const button = (line) => h("button", { onclick: () => goTo(line) }, say.goToLine(line));
  try {
    const read = start(text);
    const { right, unchecked, unread, stray, missing } = checker().trace(board, read);
    if (stray) {
      const titles = [board.puzzle === "2048" ? say.byTheRules : say.nearest, say.printed];
      const card = h(
        "div",
        { class: "card" },
        button(stray.line),
        drawComparison(stray.comparison, titles, board),
      );
      return { status: say.cannotOccur(right + 1, stray.line), details: [against, card] };
    }
    if (right === 0) return { error: say.noneOccurs, details: [against] };
    const status = [
      read !== text && say.onlyTheStart,
      unchecked > 0 ? say.someUnchecked(right, unchecked) : say.allCanOccur(right),
    ];
    // What looks missing may stand in a part that was not read.
    const remark = unread ? say.unread(unread) : read === text && missing;
    const details = [against, remark && h("p", {}, remark), unread !== null && button(unread)];
    return { status: status.filter(Boolean).join(" "), details };
  } catch (thrown) {
    const error = asInputError(thrown);
    return {
      error: words().error(error),
      details: [against, error.line !== undefined && button(error.line)],
    };
  }
}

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

// The last two arguments are the language and the colours, which the report also depends on.
/** @type {(board: Board, text: string, ...looks: unknown[]) => Remark} */
const remarkOn = memo((board, text) => (text.trim() ? remarkOnPrints(board, text, goToLine) : {}));

export function renderPrints() {
  const { board } = state;
  const { prints, printsFor } = state.mine;
  const isForAnother = prints.trim() && printsFor !== writeLink(board);
  const remark = isForAnother
    ? forAnotherBoard()
    : remarkOn(board, prints, settings.language, screenPalette());
  box.placeholder = checkWords().printsHint[board.puzzle];
  if (box.value !== prints) box.value = prints;
  box.setAttribute("aria-invalid", `${Boolean(remark.error)}`);
  byId("my-prints-status").className = remark.error ? "error" : "";
  patch(byId("my-prints-status"), [remark.error ?? remark.status]);
  patch(byId("my-prints-details"), remark.details ?? []);
}
