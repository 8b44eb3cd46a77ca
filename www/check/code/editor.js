// The code editor. CodeMirror is large, so this is built into a file of its own beside index.html.

/** @import { DecorationSet } from "@codemirror/view" */
/** @import { CreateEditor } from "../types.js" */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const GRAMMARS = {
  python: pythonLanguage,
  c: cppLanguage,
  cpp: cppLanguage,
  java: javaLanguage,
  kotlin: javaLanguage,
  javascript: javascriptLanguage,
};

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMark = StateEffect.define();

/** The marked line follows its text through edits. */
const marked = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((each) => each.is(setMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {CreateEditor} */
export function createEditor(parent, onChange) {
  const settings = new Compartment();
  const extensions = [
    lineNumbers(),
    history(),
    highlightSpecialChars(),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    marked,
    settings.of([]),
    // Ctrl+Enter is the workspace's.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
    // Python refuses a mix of tabs and spaces, so a new line is indented like those that are there.
    indentUnit.compute(
      ["doc"],
      ({ doc }) => doc.sliceString(0, 5000).match(/^(\t| {2}(?=\S)| {4})/m)?.[0] ?? "    ",
    ),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  const view = new EditorView({ parent });
  /** @param {number} number */
  const line = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines));

  return {
    open: (doc) => view.setState(EditorState.create({ doc, extensions })),
    replace: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        selection: { anchor: 0 },
        scrollIntoView: true,
      }),
    configure(language, label, hint) {
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      view.dispatch({
        effects: settings.reconfigure([language ? GRAMMARS[language] : [], attributes, placeholder(hint)]),
      });
    },
    mark(number) {
      const marks = number ? [Decoration.line({ class: "marked-line" }).range(line(number).from)] : [];
      view.dispatch({ effects: setMark.of(Decoration.set(marks)) });
      if (!number) return;
      // Only the editor scrolls: the page may be showing the report.
      const { scrollDOM } = view;
      view.requestMeasure({
        read: () => view.lineBlockAt(line(number).from).top - scrollDOM.clientHeight / 2,
        write: (top) => scrollDOM.scrollTo(0, top),
      });
    },
    goTo(number) {
      // The line may have moved since it was marked.
      const { value, from } = view.state.field(marked).iter();
      const anchor = number === undefined && value ? from : line(number ?? 1).from;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
    focus: () => view.focus(),
  };
}
