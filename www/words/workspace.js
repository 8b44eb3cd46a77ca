// The words of a check in the page. What the command says too, such as the hints, is in js/report/words.

import { inBoth } from "../../js/words.js";

export const WORKSPACE_WORDS = inBoth((t) => ({
  intro: t(
    "“Check my code” runs your program on a few hundred boards, to find a small one that it gets wrong.",
    "‘내 코드 채점’을 누르면 보드 수백 개로 채점해 작은 반례를 찾아 드립니다.",
  ),

  loading: (/** @type {string} */ name) =>
    t(`Loading ${name}, for its first use`, `${name} 실행 환경을 처음 불러오는 중`),
  /** @type {(name: string, file: string) => string} */
  missing: (name, file) =>
    t(
      `${name} cannot run here: ${file} did not load. Keep the folder “workspace” beside the page, or check your connection and try again.`,
      `${file} 파일을 불러오지 못해 ${name} 코드를 실행할 수 없습니다. 페이지 옆에 workspace 폴더가 있는지, 인터넷이 연결되어 있는지 확인하고 다시 시도하세요.`,
    ),
  unsupported: t(
    "The page cannot run this program, which uses something that the page lacks. It may be fine on the grading server; see “Other ways”.",
    "이 페이지가 지원하지 않는 기능을 쓰는 코드라서 여기서는 실행할 수 없습니다. 채점 서버에서는 문제없을 수 있으니 ‘다른 방법’을 이용하세요.",
  ),
  broken: t(
    "This browser could not run the check, which says nothing about your program. Try again, or in another browser.",
    "이 브라우저에서 채점을 실행하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다. 다시 시도하거나 다른 브라우저를 써 보세요.",
  ),
  details: t("Details", "자세한 내용"),
  stopped: t("Stopped before any board failed.", "반례를 찾기 전에 중지했습니다."),
  stoppedAfterFailure: t(
    "Stopped. Your program fails on this board, which may not be the smallest.",
    "중지했습니다. 아래 보드가 반례이며, 더 작은 반례가 있을 수 있습니다.",
  ),
  failing: t("Your program fails on this board.", "반례를 찾았습니다."),
  stale: t("The code has changed since this check.", "이 채점 뒤에 코드가 바뀌었습니다."),
  retriedPasses: t("The board that failed last time now passes.", "지난번 반례는 이제 통과합니다."),

  showBoard: t("Show the board", "보드 보기"),
  slowBrowser: t(
    "A browser is slower than the grading server, so this says nothing about the grading server's time limit.",
    "브라우저는 채점 서버보다 느리므로, 이것만으로는 시간 초과인지 알 수 없습니다.",
  ),
  speedUnknown: t(
    "Only the answers were checked; a browser cannot tell whether it is fast enough for the grading server.",
    "답만 확인했습니다. 채점 서버의 시간 제한을 지키는지는 브라우저에서 알 수 없습니다.",
  ),
  undefinedBehaviour: t(
    "This may be undefined behaviour that a native build hides: on your computer or on the grading server it can run on, and give right or wrong answers by luck.",
    "정의되지 않은 동작(UB)일 수 있습니다. 내 컴퓨터나 채점 서버에서는 오류 없이 실행되면서, 운에 따라 맞거나 틀릴 수 있습니다.",
  ),
  otherCompiler: t(
    "The page compiles with clang. The grading server's GCC may word it otherwise, or allow it.",
    "이 페이지는 clang으로 컴파일합니다. 채점 서버의 GCC에서는 메시지가 다르거나 컴파일될 수도 있습니다.",
  ),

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
