// The code editor. CodeMirror is large, so this is built into a file of its own beside index.html.

/** @import { StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */
/** @import { CreateEditor } from "../types.js" */
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { sharedEnds } from "./changes.js";
import { proposal, propose } from "./proposal.js";
import { completion, supportFor } from "./syntax.js";

/**
 * Lines with a class, which follow their text through edits.
 * @param {string} name
 */
function decoratedLines(name) {
  /** @type {StateEffectType<DecorationSet>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (lines, { effects, changes }) =>
      effects.find((each) => each.is(set))?.value ?? lines.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  return { set, field, decoration: Decoration.line({ class: name }) };
}

const LINES = {
  marked: decoratedLines("marked-line"),
  region: decoratedLines("marked-region"),
  lit: decoratedLines("lit-line"),
};

/** @type {CreateEditor} */
export function createEditor(parent, onEdit) {
  const settings = new Compartment();
  const extensions = [
    lineNumbers(),
    history(),
    highlightSpecialChars(),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    search({ top: true }),
    completion,
    Object.values(LINES).map(({ field }) => field),
    proposal,
    settings.of([]),
    // Ctrl+Enter is the workspace's.
    keymap.of([
      ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
      ...historyKeymap,
      ...searchKeymap,
      indentWithTab,
    ]),
    // Python refuses a mix of tabs and spaces, so a new line is indented like those that are there.
    indentUnit.compute(
      ["doc"],
      ({ doc }) => doc.sliceString(0, 5000).match(/^(\t| {2}(?=\S)| {4})/m)?.[0] ?? "    ",
    ),
    EditorView.updateListener.of(({ transactions, state }) => {
      const edits = transactions.filter((each) => each.docChanged && !each.annotation(Transaction.remote));
      const isPaste = edits.some((each) => each.isUserEvent("input.paste") || each.isUserEvent("input.drop"));
      if (edits.length > 0) onEdit(state.doc.toString(), isPaste);
    }),
  ];
  const view = new EditorView({ parent });
  /** @param {number} number */
  const line = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines));

  /** @type {Map<string, EditorState>} */
  const documents = new Map();
  let current = "";

  return {
    open(name, doc) {
      documents.set(current, view.state);
      current = name;
      view.setState(documents.get(name) ?? EditorState.create({ doc, extensions }));
    },
    show(source) {
      const before = view.state.doc.toString();
      if (before === source) return;
      const { head, tail } = sharedEnds(before, source);
      view.dispatch({
        changes: { from: head, to: before.length - tail, insert: source.slice(head, source.length - tail) },
        selection: { anchor: head },
        scrollIntoView: true,
        annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
      });
    },
    configure(language, label, hint, phrases) {
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      const words = [attributes, placeholder(hint), EditorState.phrases.of(phrases)];
      view.dispatch({ effects: settings.reconfigure([supportFor(language), words]) });
    },
    decorate(how, numbers) {
      const { set, decoration } = LINES[how];
      const ranges = numbers.map((number) => decoration.range(line(number).from));
      view.dispatch({ effects: set.of(Decoration.set(ranges, true)) });
      if (numbers.length === 0) return;
      // Only the editor scrolls: the page may be showing the report.
      const { scrollDOM } = view;
      view.requestMeasure({
        read: () => view.lineBlockAt(line(numbers[0]).from),
        write({ top, bottom }) {
          const { scrollTop, clientHeight } = scrollDOM;
          if (top < scrollTop || bottom > scrollTop + clientHeight - 20)
            scrollDOM.scrollTo(0, top - clientHeight / 2);
        },
      });
    },
    propose: (changes) => view.dispatch({ effects: propose.of(changes) }),
    goTo(number) {
      const { from, text } = line(number);
      const anchor = from + text.length - text.trimStart().length;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
    focus: () => view.focus(),
    undo: () => undo(view),
    find: () => openSearchPanel(view),
  };
}
