// The words of a saved report, beside those of the report itself.

import { inBoth } from "../../words.js";

export const FILE_WORDS = inBoth((t) => ({
  hints: {
    line: t("Hint: the line", "힌트: 몇 번째 줄"),
    fix: t("Hint: how to fix it", "힌트: 고치는 법"),
  },
  code: t("The code", "코드"),
  replay: t("That board, played rightly", "반례의 올바른 진행"),
}));
