// A report as one HTML file, to send to someone. What is past the hint that was asked for is not in it at all.

/** @import { Report } from "../../check/api.js" */
/** @import { Locale } from "../../words.js" */
/** @import { Hint, Marks } from "../types.js" */
import { puzzleFor } from "../../check/puzzles.js";
import { h } from "../../replay/shapes.js";
import { nameOf } from "../../replay/title.js";
import { wordsIn } from "../../replay/words.js";
import { describe } from "../describe.js";
import { drawPart } from "../draw.js";
import { isWithin } from "../hints.js";
import { linesOf, printable } from "../parts.js";
import { verdictLines } from "../verdict.js";
import { FILE_WORDS } from "../words/file.js";
import { documentOf } from "./document.js";
import { drawReplay } from "./replay.js";

/**
 * The lines of a hint are lit only once it is unfolded.
 * @type {(source: string, always: number[], marks: Marks) => ReturnType<typeof h>}
 */
function listing(source, always, { lines, region }) {
  const rows = linesOf(source.trimEnd()).map((text, i) => {
    const line = i + 1;
    const isHinted = lines.includes(line) || (region && region[0] <= line && line <= region[1]);
    const mark = always.includes(line) ? "marked" : isHinted ? "hinted" : undefined;
    return h("span", { "data-line": line, class: mark }, `${printable(text, Infinity)}\n`);
  });
  return h("pre", { id: "code", tabindex: 0 }, rows);
}

/**
 * @param {Report} report
 * @param {Locale} language
 * @param {{ name: string, source?: string, hints: Hint }} about
 */
export function reportFile(report, language, { name, source, hints }) {
  const [say, words] = [FILE_WORDS[language], wordsIn(language)];
  const { headline, sections, marks, noFix } = describe(report, language, { source, hints });
  const puzzle = puzzleFor(report.puzzle, report.moves ?? undefined);
  const board = report.failure?.board;
  const problem = nameOf(puzzle.position(board ?? puzzle.samples[0]), words);

  /** @param {(hint: Hint) => boolean} isWanted */
  const drawn = (isWanted) =>
    sections.flatMap(({ hint, parts }) => (isWanted(hint) ? parts.map(drawPart) : []));
  const folded = /** @type {const} */ (["line", "fix"]).map((step) => {
    const parts = drawn((hint) => hint === step);
    return parts.length > 0 && h("details", { id: `hint-${step}` }, h("summary", {}, say.hints[step]), parts);
  });

  return documentOf(`${name} · ${problem}`, language, [
    h("h1", {}, name),
    h("p", { class: "note" }, problem),
    h(
      "section",
      { "data-verdict": report.verdict },
      h("h2", { class: report.verdict === "passed" ? undefined : "failed" }, headline),
      drawn((hint) => isWithin(hint, "pictures")),
      folded,
      noFix !== null && isWithin("line", hints) && h("p", { class: "note" }, noFix),
    ),
    source !== undefined &&
      h("section", {}, h("h2", {}, say.code), listing(source, verdictLines(report), marks)),
    board !== undefined &&
      h(
        "section",
        { id: "replay" },
        h("h2", {}, say.replay),
        drawReplay(puzzle.position(board), puzzle.solve(board), words),
      ),
  ]);
}
