// How much help a check shows: up to the pictures at first, then one step more with each press.

/** @import { Description, Hint } from "../../../js/report/types.js" */
/** @import { Check } from "../types.js" */
import { describe, isWithin } from "../../../js/report/describe.js";
import { byId, memo, patch } from "../../dom.js";
import { settings } from "../../settings.js";
import { changed, choose } from "../../store.js";
import { HINT_WORDS } from "../../words/hints.js";
import { inLanguage } from "../../words/index.js";

const nextButton = byId("next-hint");
const showAll = byId("all-hints", HTMLInputElement);

/** @type {(check: Check) => Hint} */
const hintOf = (check) => (settings.hints === "all" ? "fix" : (check.hint ?? "pictures"));

/** @type {(check: Check, hint: Hint) => void} */
function showHint(check, hint) {
  if (!isWithin(hint, hintOf(check))) check.hint = hint;
  changed();
}

/** @param {Check} check */
export const isLineShown = (check) => isWithin("line", hintOf(check));
/** @param {Check} check */
export const showLineHint = (check) => showHint(check, "line");

const remembered = memo(
  /** @type {(report: Check["report"], source: string, hints: Hint, language: typeof settings.language) => Description | undefined} */
  (report, source, hints, language) => report && describe(report, language, { source, hints }),
);

/**
 * The report, as far as the learner has asked for it. The same object for as long as it says the same.
 * @param {Check | undefined} check
 */
export const descriptionOf = (check) =>
  check && remembered(check.report, check.code.source, hintOf(check), settings.language);

showAll.onchange = () => choose({ hints: showAll.checked ? "all" : "steps" });

/** @param {Check | undefined} check */
export function renderHints(check) {
  const say = inLanguage(HINT_WORDS);
  const { next, sections = [] } = descriptionOf(check) ?? {};
  // A button that has gone would take the focus with it.
  if (!next && document.activeElement === nextButton) byId("check-details").focus({ preventScroll: true });
  byId("hints").hidden = !next && sections.every(({ hint }) => isWithin(hint, "pictures"));
  nextButton.hidden = !next;
  nextButton.onclick = () => check && next && showHint(check, next);
  patch(nextButton, [say.nextHint]);
  showAll.checked = settings.hints === "all";
  patch(byId("all-hints-label"), [say.allHints]);
}
