// Draws the report on one program as text, with what only the command can add: flags, files and a link.

/** @import { Move } from "tileshark" */
/** @import { Puzzle, Report, Run, Source } from "../check/types.js" */
/** @import { Hint, Part } from "../report/types.js" */
/** @import { Tests } from "./files.js" */
import { writeLink } from "../link.js";
import { describe } from "../report/describe.js";
import { printable } from "../report/parts.js";
import { shown } from "./columns.js";
import { failedTest } from "./files.js";
import { picturesText } from "./pictures.js";
import { replayLink } from "./replay-link.js";
import { checkWords, language, words } from "./words.js";

/** @typedef {{ report: Report, code?: Source & { file: string } }} Checked A command has no code. */

/** @param {Tests} [tests] */
export const wrongOutputsText = (tests) =>
  tests?.wrongOutputs
    .map(({ file, found, expected }) => words.wrongOutput(shown(file), printable(found), expected))
    .join("\n");

/**
 * How the run ended, the right line, and a link to its replay.
 * @type {(run: Run, puzzle: Puzzle) => string[]}
 */
function aboutBoard({ board, status, outcome }, puzzle) {
  const { line } = puzzle.solve(board);
  const spelled =
    puzzle.name === "shark" ? line.join(" → ") : /** @type {Move[]} */ (line).map(words.move).join(", ");
  const link = replayLink(writeLink(puzzle.position(board)));
  return [
    outcome === "crashed" && words.ended(status),
    `${checkWords.line}: ${spelled || checkWords.noMoves}`,
    link && `${words.replay}: ${link}`,
  ].flatMap((text) => text || []);
}

/** @type {(part: Part) => string[]} */
function draw(part) {
  switch (part.kind) {
    case "message":
      return [`  ${part.text}`];
    case "quote":
      return [`${part.title}:`, ...part.lines.map((line) => `  | ${line}`)];
    case "source": {
      const width = `${part.from + part.lines.length - 1}`.length + 2;
      return part.lines.map((line, i) => `${`${part.from + i}`.padStart(width)} | ${line}`);
    }
    case "diff": {
      const width = Math.max(...part.rows.map(({ line }) => `${line ?? ""}`.length));
      return part.rows.map(({ sign, line, text }) => `${sign} ${`${line ?? ""}`.padStart(width)} | ${text}`);
    }
    case "board":
      return [`${part.title}:`, part.input.trimEnd(), "", ...part.answers.map((pair) => pair.join(": "))];
    case "pictures":
      return ["", ...picturesText(part.pictures)];
    case "mistake":
      return [`${part.title} (${part.id})`, `  ${part.text}`];
    default:
      return [part.text];
  }
}

/**
 * @param {Checked} checked
 * @param {{ puzzle: Puzzle, hints: Hint, tests?: Tests }} request
 * @returns {{ paragraphs: string[], ending: string }} The ending says how to go on.
 */
export function reportText({ report, code }, { puzzle, hints, tests }) {
  const { headline, sections, next, noFix } = describe(report, language, { source: code?.source, hints });
  const { verdict, failure, slowest, answers, finding, mistakes, fix } = report;
  const flags = verdict === "passed" ? words.tryMore : verdict === "timed-out" && words.raiseTimeout;
  const paragraphs = [[flags ? `${headline} ${flags}` : headline]];
  for (const { hint, parts } of sections) {
    if (hint !== "verdict") paragraphs.push([]);
    paragraphs
      .at(-1)
      ?.push(...parts.flatMap(draw), ...(hint === "board" && failure ? aboutBoard(failure, puzzle) : []));
  }
  if (report.solvesOtherPuzzle)
    paragraphs[0].push(checkWords.mayBeFor[puzzle.name === "2048" ? "shark" : "2048"]);
  if (report.leftovers.some(({ kind }) => kind === "case-count")) paragraphs[0].push(words.addExam);
  const test = failedTest(report, tests);
  if (test) paragraphs[0].push(words.failedTest(shown(test)));
  if (slowest) paragraphs.push([`${words.slowest(slowest)}:`, slowest.input.trimEnd()]);
  const isUnexplained = answers && !finding && !fix && mistakes.length === 0;
  return {
    paragraphs: paragraphs.map((lines) => lines.join("\n").replace(/^\n/, "")),
    ending: [noFix, isUnexplained && words.compare, next && words.nextHint(next)].filter(Boolean).join("\n"),
  };
}

/**
 * Prints a report as it grows: each paragraph once, with a blank line between two.
 * @param {string} [opening] Goes before the first.
 * @returns {(paragraphs: string[]) => void}
 */
export function printer(opening = "") {
  const printed = new Set();
  return (paragraphs) => {
    for (const paragraph of [opening, ...paragraphs]) {
      if (!paragraph || printed.has(paragraph)) continue;
      console.log(printed.size > 0 ? `\n${paragraph}` : paragraph);
      printed.add(paragraph);
    }
  };
}
