// What a check has found: the verdict, the line to look at, and the failing board.

/** @import { Report } from "../../../js/check/types.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Check } from "../types.js" */
import { LANGUAGES } from "../../../js/languages/languages.js";
import { explanation, headline, remarks } from "../../../js/report/check.js";
import { findingText } from "../../../js/report/finding.js";
import { CHECK_WORDS } from "../../../js/report/words/check.js";
import { byId, h, memo, patch } from "../../dom.js";
import { settings } from "../../settings.js";
import { openBoard } from "../../store.js";
import { screenPalette } from "../../views/board.js";
import { copy } from "../../views/notice.js";
import { placePictures, revealBoard, wide } from "../../views/panels.js";
import { checkWords, inLanguage, words, workspaceWords } from "../../words/index.js";
import { code } from "../code/code.js";
import { goToLine } from "../code/view.js";
import { boardOf } from "../run.js";
import { drawFinding } from "./finding.js";

const QUOTED_LINES = 12;
const QUOTED_COLUMNS = 200;

const language = () => /** @type {"en" | "ko"} */ (settings.language);

/**
 * The line that the editor marks.
 * @param {Check} check
 */
export function blamedLine({ report, failure, error }) {
  if (!report) return error?.name === "Unsupported" ? error.line : undefined;
  const opening = report.leftovers.find(({ kind }) => kind === "input-file")?.lines[0];
  return (
    report.compileError?.line ??
    opening ??
    report.crash?.line ??
    report.finding?.line ??
    failure?.line ??
    undefined
  );
}

/**
 * Text of the program's or the compiler's. It is never read as markup.
 * @param {string} title
 * @param {string} text
 */
function quote(title, text) {
  if (!text.trim()) return undefined;
  const lines = text.trimEnd().split("\n");
  const half = QUOTED_LINES / 2;
  const kept = lines.length > QUOTED_LINES ? [...lines.slice(0, half), "…", ...lines.slice(-half)] : lines;
  const shown = kept.map((line) => line.slice(0, QUOTED_COLUMNS)).join("\n");
  return h("div", {}, h("h3", {}, title), h("pre", { tabindex: 0 }, shown));
}

/** @param {Check} check */
function verdict({ report, failure, error, stopped, code }) {
  const say = workspaceWords();
  if (error?.name === "MissingFile") return say.missing(LANGUAGES[code.language].name, error.message);
  if (error) return error.name === "Unsupported" ? say.unsupported : say.broken;
  if (stopped) return failure ? say.stoppedAfterFailure : say.stopped;
  if (failure?.outcome === "timedOut") return say.timedOut(failure.line);
  if (report?.finding && !report.crash)
    return `${say.wrong} ${findingText(report.finding, language()).title}`;
  if (report) return headline(report, language());
  return failure && say.failing;
}

/**
 * @param {Check} check
 * @param {Report} report
 */
function notes({ failure, retried, code }, report) {
  const say = workspaceWords();
  return [
    retried && report.cases > 1 && failure?.board !== retried && say.retriedPasses,
    ...remarks(report, language()),
    failure?.outcome === "timedOut" && say.slowBrowser,
    failure?.fault?.undefinedBehaviour && report.leftovers.length === 0 && say.undefinedBehaviour,
    report.compileError && ["c", "cpp"].includes(code.language) && say.otherCompiler,
    report.verdict === "passed" && !report.pace && say.speedUnknown,
  ].flatMap((text) => (text ? h("p", {}, text) : []));
}

/**
 * @param {Check} check
 * @param {number | undefined} number
 */
function sourceLine(check, number) {
  const text = number && check.code.source.split("\n")[number - 1]?.trim();
  if (!number || !text) return undefined;
  const onclick = () => goToLine(check.code.source, number);
  const label = h("b", {}, workspaceWords().line(number));
  return h("button", { class: "source-line", onclick }, label, h("code", {}, text));
}

/** @param {Check} check */
function failingBoard(check) {
  const { failure, report } = check;
  if (!failure) return [];
  const labels = CHECK_WORDS[language()];
  const show = () => {
    openBoard(boardOf(check, failure.board));
    revealBoard();
  };
  const answers = [
    [labels.expected, failure.expected],
    [labels.actual, failure.actual ?? labels.noAnswer],
  ].map(([name, value]) => h("p", {}, `${name}: `, h("b", {}, value)));
  const actions = [
    h("button", { onclick: show }, workspaceWords().showBoard),
    h("button", { onclick: () => copy(failure.board, () => words().copiedText) }, words().copy),
  ];
  const input = h("pre", { id: "failing-board", tabindex: 0 }, failure.board.trimEnd());
  return [
    h(
      "div",
      { class: "failing" },
      h("div", {}, h("h3", {}, report?.shrunk ? labels.shrunk : labels.input), input),
      h("div", {}, answers, h("div", { class: "row" }, actions)),
    ),
    failure.actual === null && quote(labels.output, failure.stdout),
    failure.actual === null && quote(labels.errors, failure.stderr),
  ];
}

/** @param {Report} report */
function mistakes(report) {
  const labels = CHECK_WORDS[language()];
  const cards = report.mistakes.map((mistake, i) => {
    const { title, explanation, hint } = inLanguage(mistake);
    return h(
      "div",
      { class: "card", "data-mistake": mistake.id },
      h("h3", {}, `${i === 0 ? labels.mistake : labels.twin}: ${title}`),
      h("p", {}, explanation),
      h("p", {}, h("b", {}, `${checkWords().fix} `), hint),
    );
  });
  // What the answers suggest is a guess, and adds nothing to what was seen.
  const evidence = report.finding && cards.length === 0 ? [] : explanation(report, language());
  return [...cards, ...evidence.map((text) => h("p", { class: "note" }, text))];
}

/**
 * @param {Check} check
 * @returns {Child[]}
 */
function details(check) {
  const { report, failure, error } = check;
  const say = workspaceWords();
  if (error?.name === "MissingFile") return [];
  if (error) return [sourceLine(check, blamedLine(check)), quote(say.details, error.message)];
  if (!report) return failingBoard(check);
  const [line, writeLine] = [blamedLine(check), report.finding?.writeLine ?? undefined];
  return [
    sourceLine(check, line),
    Boolean(report.crash?.message) &&
      h("p", { class: "error" }, report.crash?.message.slice(0, QUOTED_COLUMNS)),
    report.finding && failure
      ? drawFinding(report.finding, boardOf(check, failure.board), language())
      : undefined,
    writeLine !== line && sourceLine(check, writeLine),
    ...notes(check, report),
    quote(say.compiler, report.compileError?.message ?? ""),
    ...failingBoard(check),
    ...mistakes(report),
  ];
}

/** The arguments after the first two are all that the drawing depends on. */
const showDetails = memo((/** @type {Check | undefined} */ check, /** @type {unknown[]} */ ..._keys) => {
  placePictures([]);
  patch(byId("check-details"), check ? details(check) : []);
});

/** On a phone the report lies under the editor, and on a wide screen its column may have been scrolled. */
const reveal = memo((/** @type {Check | undefined} */ check, /** @type {boolean} */ hasNews) => {
  const isTyping = byId("panel-check").querySelector("#other-ways :focus");
  if (check && hasNews && !isTyping) byId("check-report").scrollIntoView({ block: "nearest" });
});

/** @param {Check | undefined} check */
export function renderReport(check) {
  const say = workspaceWords();
  const section = byId("check-report");
  if (check?.report) section.dataset.verdict = check.report.verdict;
  else delete section.dataset.verdict;
  patch(byId("check-intro"), [!check && say.intro]);
  patch(byId("check-verdict"), [check && verdict(check)]);
  patch(byId("check-stale"), [check && !check.progress && check.code.source !== code().source && say.stale]);
  showDetails(check, check?.failure, check?.report, check?.error, language(), screenPalette(), wide.matches);
  reveal(check, !check?.progress);
}
