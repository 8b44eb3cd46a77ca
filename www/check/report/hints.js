// How much help a check shows: up to the pictures at first, then one step more with each press.

/** @import { Description, Hint } from "../../../js/report/types.js" */
/** @import { Check } from "../types.js" */
import { describe } from "../../../js/report/describe.js";
import { HINTS, isWithin } from "../../../js/report/hints.js";
import { byId, memo, patch } from "../../dom.js";
import { settings } from "../../settings.js";
import { changed, choose } from "../../store.js";
import { workspaceWords } from "../../words/index.js";
import { code } from "../code/code.js";

const nextButton = byId("next-hint");
const showAll = byId("all-hints", HTMLInputElement);

/** @type {(check: Check) => Hint} */
export const hintOf = (check) => (settings.hints === "all" ? "fix" : (check.hint ?? "pictures"));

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

/**
 * The mended source, once it is on show. It was proven for the very text that was checked.
 * @param {Check | undefined} check
 */
export const fixToApply = (check) =>
  check && hintOf(check) === "fix" && check.code.source === code().source
    ? check.report?.fix?.source
    : undefined;

/** @param {Check | undefined} check */
export function renderHints(check) {
  const say = workspaceWords();
  const description = descriptionOf(check);
  byId("check-hints").hidden = !description;
  if (!check || !description) return;

  // Until the search has ended, any later hint may yet have something to add.
  const isSearching = check.progress !== undefined;
  const next = isSearching ? HINTS[HINTS.indexOf(hintOf(check)) + 1] : description.next;
  const isAwaited = isSearching && isLineShown(check);
  patch(byId("fix-status"), [description.noFix ?? (isAwaited && say.stillSearching)]);

  const hadFocus = document.activeElement === nextButton;
  byId("hints").hidden =
    !next && !isSearching && description.sections.every(({ hint }) => isWithin(hint, "pictures"));
  nextButton.hidden = !next;
  nextButton.onclick = () => next && showHint(check, next);
  patch(nextButton, [next === "line" ? say.nextIsLine : say.nextIsFix]);
  byId("apply-fix").hidden = !fixToApply(check);
  showAll.checked = settings.hints === "all";
  // A button that has gone would take the focus with it. On Apply, a second Enter would change the code.
  if (hadFocus && !next) byId("check-details").focus({ preventScroll: true });
}
