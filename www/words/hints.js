// The words of a report's buttons. What the hints say is in js/report/words.

import { inBoth } from "../../js/words.js";

export const HINT_WORDS = inBoth((t) => ({
  nextIsLine: t("Next hint: the line", "다음 힌트: 몇 번째 줄"),
  nextIsFix: t("Next hint: how to fix it", "다음 힌트: 고치는 법"),
  stillSearching: t("Still looking for a fix…", "아직 고칠 방법을 찾고 있습니다…"),
  apply: t("Apply and check again", "적용하고 다시 채점"),
  save: t("Save report", "결과 저장"),
  aboutSave: t(
    "One HTML file to send, with the code and the hints that are on show",
    "코드와 지금 보이는 힌트를 HTML 파일 하나로 저장합니다",
  ),
  checkAsExam: t("Check it in exam form", "시험 형식 그대로 채점"),
  allHints: t("Always show all hints", "힌트 항상 모두 보기"),
}));
