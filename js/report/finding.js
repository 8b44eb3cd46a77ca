// What the judge saw, where it showed, and what to do about it: one step of help each.

/** @import { Numbers } from "tileshark" */
/** @import { Finding } from "../check/types.js" */
/** @import { Locale } from "../words.js" */
/** @import { MaybePart, Picture } from "./types.js" */
import { markup } from "../replay/markup.js";
import { excerpt, heading, text } from "./parts.js";
import { drawPicture } from "./positions.js";
import { CHECK_WORDS } from "./words/check.js";
import { FINDING_WORDS } from "./words/finding.js";

/** @typedef {Picture["position"]} Position */

/**
 * The cells in which a program's position is not the right one. A direction that was not seen is no difference.
 * @param {Position} yours
 * @param {Position} right
 */
export function differingCells(yours, right) {
  if (!("cells" in yours) || !("cells" in right)) {
    const tiles = /** @type {Numbers} */ (right);
    return [.../** @type {Numbers} */ (yours)].flatMap((tile, cell) => (tile === tiles[cell] ? [] : [cell]));
  }
  return Array.from({ length: 16 }, (_, cell) => cell).filter((cell) => {
    const [fish, direction] = yours.cells.slice(2 * cell);
    return fish !== right.cells[2 * cell] || (direction !== 0 && direction !== right.cells[2 * cell + 1]);
  });
}

/** @type {(finding: Finding, board: string, language: Locale) => MaybePart[]} */
export function seenParts(finding, board, language) {
  const say = FINDING_WORDS[language];
  const { kind, yours, right } = finding;
  const differing = yours && right ? differingCells(yours, right) : [];
  const pictures = /** @type {const} */ (["before", "yours", "right"]).flatMap((role) => {
    const [position, label = ""] = [finding[role], say.labels[kind][role]];
    if (!position) return [];
    const picture = { role, label, position, differing: role === "before" ? [] : differing };
    return {
      ...picture,
      // Only callers of the package ask for it.
      get svg() {
        return markup(drawPicture(picture, finding));
      },
    };
  });
  /** @type {MaybePart} */
  const drawn = pictures.length > 0 && { kind: "pictures", finding, board, pictures };
  // The verdict has told of the crash.
  return kind === "crash" ? [drawn] : [heading(say.title(finding)), text(say.seen[kind](finding)), drawn];
}

/**
 * A crash has none: its line is the verdict's.
 * @param {Finding | null} finding
 * @returns {[number, number] | null}
 */
export const regionOf = (finding) => (finding && finding.kind !== "crash" ? finding.region : null);

/** @type {(finding: Finding, source: string, language: Locale) => MaybePart[]} */
export function placeParts(finding, source, language) {
  const region = regionOf(finding);
  if (!region) return [];
  const label = CHECK_WORDS[language].lines(...region);
  return [text(FINDING_WORDS[language].where(finding)), excerpt(label, source, ...region)];
}

/** @type {(finding: Finding | null, language: Locale) => string[]} */
export function findingAdvice(finding, language) {
  const advice = finding && FINDING_WORDS[language].advice[finding.kind]?.(finding);
  return advice ? [advice] : [];
}
