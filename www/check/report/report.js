// Draws a check's report, with what only the page can add: its own troubles, and the limits of a browser.

/** @import { Marks, MaybePart, Section } from "../../../js/report/types.js" */
/** @import { Check } from "../types.js" */
import { LANGUAGES } from "../../../js/languages/languages.js";
import { section } from "../../../js/report/describe.js";
import { excerpt, quote, text } from "../../../js/report/parts.js";
import { boardParts } from "../../../js/report/verdict.js";
import { byId, memo, patch } from "../../dom.js";
import { settings } from "../../settings.js";
import { screenPalette } from "../../views/board.js";
import { placePictures, wide } from "../../views/panels.js";
import { reportWords, workspaceWords } from "../../words/index.js";
import { code } from "../code/code.js";
import { descriptionOf, renderHints } from "./hints.js";
import { drawPart } from "./parts.js";
import { renderSave } from "./save.js";

/** The report has little room, so the latest hint comes first. */
const ORDER = ["fix", "line", "verdict", "pictures", "board"];

/**
 * The verdict of a check that has no report.
 * @param {Check} check
 */
function interruption({ failure, error, stopped, code }) {
  const say = workspaceWords();
  if (error?.name === "MissingFile") return say.missing(LANGUAGES[code.language].name, error.message);
  if (error) return error.name === "Unsupported" ? say.unsupported : say.broken;
  if (stopped) return failure ? say.stoppedAfterFailure : say.stopped;
  return failure && say.failing;
}

/** @type {(check: Check) => MaybePart[]} */
function pageNotes({ report, failure, retried, code }) {
  const say = workspaceWords();
  if (!report) return [];
  return [
    retried && report.cases > 1 && failure?.board !== retried && say.retriedPasses,
    failure?.outcome === "timedOut" && say.slowBrowser,
    failure?.fault?.undefinedBehaviour && report.leftovers.length === 0 && say.undefinedBehaviour,
    report.compileError && ["c", "cpp"].includes(code.language) && say.otherCompiler,
    report.verdict === "passed" && !report.pace && say.speedUnknown,
  ].map(text);
}

/** @type {(check: Check) => Section[]} */
function sectionsOf(check) {
  const { failure, error } = check;
  const sections = descriptionOf(check)?.sections;
  if (sections)
    return ORDER.flatMap((name) =>
      [...sections, section("verdict", pageNotes(check))].filter(({ hint }) => hint === name),
    );
  if (error && error.name !== "MissingFile") {
    const line = unsupportedLine(check);
    const place = line && excerpt(reportWords().lines(line), check.code.source, line);
    return [section("verdict", [place, quote(workspaceWords().details, error.message)])];
  }
  return failure ? [section("board", boardParts(failure, false, settings.language))] : [];
}

/**
 * The line of what the page could not run.
 * @param {Check | undefined} check
 */
const unsupportedLine = (check) => (check?.error?.name === "Unsupported" ? check.error.line : undefined);

/**
 * What the editor marks.
 * @type {(check: Check | undefined) => Marks}
 */
export function marksOf(check) {
  const line = unsupportedLine(check);
  return descriptionOf(check)?.marks ?? { lines: line ? [line] : [], region: null, changes: [] };
}

/** The arguments after the first are all that the drawing depends on. */
const showDetails = memo((/** @type {Check | undefined} */ check, /** @type {unknown[]} */ ..._keys) => {
  const parts = check ? sectionsOf(check).flatMap(({ parts }) => parts) : [];
  if (!parts.some(({ kind }) => kind === "pictures")) placePictures([]);
  patch(byId("check-details"), check ? parts.map((part) => drawPart(part, check)) : []);
});

/** On a phone the report lies under the editor, and on a wide screen its column may have been scrolled. */
const reveal = memo((/** @type {Check | undefined} */ check, /** @type {boolean} */ hasNews) => {
  const isTyping = byId("panel-check").querySelector("#other-ways :focus");
  if (check && hasNews && !isTyping) byId("check-report").scrollIntoView({ block: "nearest" });
});

/** @param {Check | undefined} check */
export function renderReport(check) {
  const say = workspaceWords();
  const description = descriptionOf(check);
  // The search for a fix goes on after the verdict.
  const hasEnded = check !== undefined && (description !== undefined || !check.progress);
  const { dataset } = byId("check-report");
  if (check?.report) dataset.verdict = check.report.verdict;
  else delete dataset.verdict;
  patch(byId("check-intro"), [!check && say.intro]);
  patch(byId("check-verdict"), [check && (description?.headline ?? interruption(check))]);
  patch(byId("check-stale"), [hasEnded && check.code.source !== code().source && say.stale]);
  showDetails(
    check,
    description,
    check?.failure,
    check?.error,
    settings.language,
    screenPalette(),
    wide.matches,
  );
  renderHints(check);
  renderSave(check);
  byId("check-exam").hidden = !check?.report?.leftovers.some(({ kind }) => kind === "case-count");
  reveal(check, hasEnded);
}
