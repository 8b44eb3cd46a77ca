// The input panel: the puzzle's own tools, history, ready-made boards, and the board as text.

/** @import { Desk, Tools } from "../types.js" */
import { byId, enable, h, memo, patch } from "../dom.js";
import { tools2048 } from "../game2048/tools.js";
import { toolsShark } from "../shark/tools.js";
import { asInputError, desk, desks, edit, editText, redo, showPuzzle, undo } from "../store.js";
import { words } from "../words/index.js";
import { copy } from "./notice.js";

/** @returns {Tools} */
export const tools = () => (desk.puzzle.id === "2048" ? tools2048 : toolsShark);

const box = byId("board-text", HTMLTextAreaElement);
const otherDesk = () => (desk === desks.shark ? desks[2048] : desks.shark);
const printed = memo((/** @type {Desk["board"]} */ board) => desk.puzzle.print(board).trimEnd());

byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("clear").onclick = () => edit(desk.puzzle.clear(desk.board));
byId("random").onclick = () => edit(desk.puzzle.random(desk.board));
byId("copy-board").onclick = () => copy(`${box.value.trimEnd()}\n`, () => words().copiedText);

// Typing is undone a run at a time; a paste stands alone.
box.addEventListener("input", (event) => {
  const { inputType = "", data } = /** @type {InputEvent} */ (event);
  const typed = /^(insert(Text|LineBreak|Comp)|delete)/.test(inputType) && (data?.length ?? 0) < 2;
  editText(box.value, typed ? box : undefined);
});

// A board may be pasted anywhere that takes no text of its own.
addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (!text || (target instanceof Element && target.closest("textarea, input, dialog"))) return;
  editText(text);
  if (desk.draft?.error) byId("input-error").scrollIntoView({ block: "nearest" });
});

/** Whether bad text is a good board of the other puzzle. */
const fitsOther = memo((/** @type {string} */ text, /** @type {Desk} */ { puzzle, board }) => {
  try {
    return Boolean(puzzle.parse(text, board));
  } catch (error) {
    return !asInputError(error);
  }
});

byId("open-other").onclick = () => {
  const text = box.value;
  edit(desk.board);
  showPuzzle(otherDesk().puzzle.id);
  editText(text);
  box.focus();
};

export function renderInput() {
  const { puzzle, board, draft, past, future } = desk;
  tools().render(board);
  enable("undo", past.length > 0);
  enable("redo", future.length > 0);

  const samples = puzzle.samples.map((sample, i) => {
    const name = words().sample(puzzle.samples.length > 1 ? i + 1 : undefined);
    return h("button", { onclick: () => edit(puzzle.parse(sample, board)) }, name);
  });
  patch(byId("samples"), samples);

  const text = draft?.text ?? printed(board);
  if (box.value !== text) box.value = text;
  box.setAttribute("aria-invalid", `${Boolean(draft?.error)}`);
  patch(byId("input-error"), [draft?.error && words().error(draft.error)]);
  byId("open-other").hidden = !(draft?.error && fitsOther(text, otherDesk()));
  patch(byId("open-other"), [words().openAs[otherDesk().puzzle.id]]);
}
