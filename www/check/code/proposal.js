// Shows a fix in the editor without making it: the lines that would go, and under them those that would come.

/** @import { StateEffectType, Text } from "@codemirror/state" */
/** @import { Change } from "../../../js/report/types.js" */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { sharedEnds } from "./changes.js";

/** Lines that are not in the document. */
class AddedLines extends WidgetType {
  /** @param {Change} change */
  constructor(change) {
    super();
    this.change = change;
  }

  toDOM() {
    const { removed, added } = this.change;
    const block = Object.assign(document.createElement("ins"), { className: "added-lines" });
    for (const [i, text] of added.entries()) {
      // A line that takes the place of another has the part that differs picked out.
      const { head, tail } = sharedEnds(removed.length === added.length ? removed[i] : text, text);
      const mark = Object.assign(document.createElement("mark"), {
        textContent: text.slice(head, text.length - tail),
      });
      block.append(text.slice(0, head), mark, text.slice(text.length - tail), "\n");
    }
    return block;
  }
}

const REMOVED = Decoration.line({ class: "removed-line" });

/** @type {(change: Change, doc: Text) => import("@codemirror/state").Range<Decoration>[]} */
function decorationsOf(change, doc) {
  const { line, removed, added } = change;
  const ranges = removed.map((_, i) => REMOVED.range(doc.line(line + i).from));
  if (added.length === 0) return ranges;
  const above = line + removed.length - 1;
  const widget = Decoration.widget({ widget: new AddedLines(change), block: true, side: above > 0 ? 1 : -1 });
  return [...ranges, widget.range(above > 0 ? doc.line(above).to : 0)];
}

/** @type {StateEffectType<Change[]>} */
export const propose = StateEffect.define();

/** A fix is proven only for the very text that was checked, so any edit takes it away. */
export const proposal = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, docChanged, newDoc }) {
    const changes = effects.find((each) => each.is(propose))?.value;
    if (changes)
      return Decoration.set(
        changes.flatMap((/** @type {Change} */ each) => decorationsOf(each, newDoc)),
        true,
      );
    return docChanged ? Decoration.none : shown;
  },
  provide: (field) => EditorView.decorations.from(field),
});
