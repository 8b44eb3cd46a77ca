// What edits the starting board: the puzzle's own tools, the choice to edit, and Undo.

/** @import { Tools } from "../types.js" */
import { byId, enable, patch } from "../dom.js";
import { tools2048 } from "../game2048/tools.js";
import { toolsShark } from "../shark/tools.js";
import { dismiss, edit, editing, redo, setEditing, state, undo } from "../store.js";
import { words } from "../words/index.js";
import { openPanel } from "./panels.js";

/** @returns {Tools} */
export const tools = () => (state.puzzle.id === "2048" ? tools2048 : toolsShark);

/** @param {boolean} value */
function chooseToEdit(value) {
  dismiss();
  if (value) openPanel("edit");
  else setEditing(false);
}

byId("edit").onclick = () => chooseToEdit(!editing);
byId("offer").onclick = () => {
  chooseToEdit(true);
  // The button is about to go, and must not take the focus with it.
  byId("board").focus({ preventScroll: true });
};
byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("clear").onclick = () => edit(state.puzzle.clear(state.board));

export function renderEditor() {
  tools().render(state.board);
  enable("undo", state.past.length > 0);
  enable("redo", state.future.length > 0);
  byId("edit").classList.toggle("filled", editing);
  patch(byId("edit-name"), [editing ? words().done : words().edit]);
  const mode = editing ? "editing" : "viewing";
  Object.assign(byId("board").dataset, { mode, shown: state.puzzle.id });
}
