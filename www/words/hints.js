// The words of the buttons that give more help. What the hints say is in js/report/words.

import { inBoth } from "../../js/words.js";

export const HINT_WORDS = inBoth((t) => ({
  nextHint: t("Next hint", "다음 힌트"),
  allHints: t("Always show all hints", "힌트 항상 모두 보기"),
}));
