// What the editor knows of each language: its grammar, and the words to complete.

/** @import { Extension } from "@codemirror/state" */
/** @import { Language } from "../../../js/languages/languages.js" */
import {
  acceptCompletion,
  autocompletion,
  completeAnyWord,
  completeFromList,
  ifNotIn,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { EditorState, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";

const SHARED = "break continue else false return true while";
const C = `${SHARED} const include memcpy memset printf scanf sizeof struct typedef void`;

/** @type {Partial<Record<Language, [grammar: Extension, words: string]>>} The words are what these puzzles need. */
const SYNTAX = {
  python: [
    pythonLanguage,
    `False None True append break collections continue copy deepcopy deque elif else enumerate global import input
    itertools list nonlocal print product range readline return reversed sorted split stderr stdin while`,
  ],
  c: [cppLanguage, C],
  cpp: [cppLanguage, `${C} auto bool cerr cout endl first pair push_back queue second size swap vector`],
  java: [
    javaLanguage,
    `${SHARED} ArrayDeque ArrayList Arrays BufferedReader IOException InputStreamReader Integer Math Scanner String
    StringTokenizer System boolean class clone deepToString final length nextInt nextToken parseInt println readLine static void`,
  ],
  kotlin: [javaLanguage, `${SHARED} Array IntArray copyOf indices maxOf println readln repeat until`],
  javascript: [
    javascriptLanguage,
    `${SHARED} Array Math Number console const filter function length push slice structuredClone`,
  ],
};

const NOT_CODE = ["Comment", "LineComment", "BlockComment", "String", "StringLiteral"];

/** @param {Language | undefined} language */
export function supportFor(language) {
  const [grammar = [], words = ""] = (language && SYNTAX[language]) ?? [];
  const sources = [completeAnyWord, completeFromList(words.split(/\s+/).filter(Boolean))];
  const data = sources.map((source) => ({ autocomplete: ifNotIn(NOT_CODE, afterTwoLetters(source)) }));
  return [grammar, EditorState.languageData.of(() => data)];
}

/** @type {(source: import("@codemirror/autocomplete").CompletionSource) => typeof source} Names of one letter are common, and whole. */
const afterTwoLetters = (source) => (context) =>
  context.explicit || context.matchBefore(/\b[A-Za-z_]\w+/) ? source(context) : null;

/** Nothing is chosen until the user asks, so Enter after a whole word still starts a new line. */
export const completion = [
  autocompletion({ selectOnOpen: false, icons: false }),
  Prec.high(
    keymap.of([
      {
        key: "Tab",
        run: (view) =>
          acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view)),
      },
    ]),
  ),
];
