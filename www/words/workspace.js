// The words of the place for code. What the command says too is in js/report/check.js.

import { inBoth } from "../../js/words.js";

export const WORKSPACE_WORDS = inBoth((t) => ({
  run: t("Check my code", "내 코드 채점"),
  stop: t("Stop", "중지"),
  chooseFile: t("Open a file", "파일 열기"),
  language: t("Language", "언어"),
  detect: t("Detect language", "언어 자동 감지"),
  detected: (/** @type {string} */ name) => t(`${name} (auto)`, `${name} (자동)`),
  problem: t("Move limit: 5 for 12100, 10 for 12094", "이동 횟수: 12100은 5번, 12094는 10번"),
  moves: (/** @type {number} */ moves) => t(`${moves} moves`, `${moves}번 이동`),
  editor: t(
    "My code. Ctrl+Enter checks it; Escape, then Tab, leaves the editor.",
    "내 코드. Ctrl+Enter로 채점하고, Esc 다음 Tab으로 편집기를 벗어납니다.",
  ),
  pasteHere: {
    2048: t(
      "Paste your 2048 solution, or drop its file here.",
      "2048 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.",
    ),
    shark: t(
      "Paste your Teenage Shark solution, or drop its file here.",
      "청소년 상어 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.",
    ),
  },
  intro: t(
    "Python, C, C++, Java and JavaScript run right here, on a few hundred boards, to find a small one that your program gets wrong. Your code never leaves this device.",
    "Python, C, C++, Java, JavaScript 코드를 이 페이지에서 보드 수백 개로 채점해 작은 반례를 찾아 드립니다. 코드는 이 기기 밖으로 나가지 않습니다.",
  ),
  otherWays: t("Or run it yourself", "직접 실행해서 확인하기"),

  noCode: t(
    "There is no code yet. Paste your solution, or open its file.",
    "아직 코드가 없습니다. 풀이를 붙여 넣거나 파일을 여세요.",
  ),
  noLanguage: t(
    "The language could not be detected. Choose it from the list.",
    "언어를 알아내지 못했습니다. 목록에서 골라 주세요.",
  ),
  notHere: (/** @type {string} */ name) =>
    t(
      `${name} does not run in a browser. See “Or run it yourself”.`,
      `${name} 코드는 브라우저에서 실행할 수 없습니다. ‘직접 실행해서 확인하기’를 이용하세요.`,
    ),
  notCode: (/** @type {string} */ name) =>
    t(
      `${name} was not opened; expected a source file of at most 512 kB.`,
      `${name} 파일을 열지 못했습니다. 512 kB 이하의 소스 파일이어야 합니다.`,
    ),
  alone: t(
    "The folder “workspace” is not beside this page, so code cannot run here. It holds the editor, Python, C, C++, Java and JavaScript. If the page is in a zip, extract all of it first. Everything else works.",
    "이 페이지 옆에 workspace 폴더가 없어 코드를 실행할 수 없습니다. 편집기와 Python, C, C++, Java, JavaScript 실행 환경이 그 폴더에 들어 있습니다. 압축 파일 안에서 열었다면 먼저 압축을 모두 풀어 주세요. 다른 기능은 그대로 쓸 수 있습니다.",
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
    "The page cannot run this program, which uses something that the page lacks. It may be fine on the grading server; see “Or run it yourself”.",
    "이 페이지가 지원하지 않는 기능을 쓰는 코드라서 여기서는 실행할 수 없습니다. 채점 서버에서는 문제없을 수 있으니 ‘직접 실행해서 확인하기’를 이용하세요.",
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
  wrong: t("Wrong answer.", "틀렸습니다."),
  failing: t("Your program fails on this board.", "반례를 찾았습니다."),
  stale: t("The code has changed since this check.", "이 채점 뒤에 코드가 바뀌었습니다."),
  retriedPasses: t("The board that failed last time now passes.", "지난번 반례는 이제 통과합니다."),

  line: (/** @type {number} */ line) => t(`Line ${line}`, `${line}번째 줄`),
  showBoard: t("Show the board", "보드 보기"),
  compiler: t("Error message", "오류 메시지"),
  timedOut: (/** @type {number | undefined} */ line) =>
    t(
      `Your program did not finish, and was stopped${line ? ` on line ${line}` : ""}. Look for an endless loop.`,
      `프로그램이 끝나지 않아 ${line ? `${line}번째 줄에서 ` : ""}멈췄습니다. 무한 루프가 없는지 확인하세요.`,
    ),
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
  whichPuzzle: {
    2048: t(
      "This is the first sample of 2048. If the code is for Teenage Shark, choose that puzzle at the top.",
      "이 보드는 2048의 첫 번째 예제입니다. 청소년 상어 코드라면 맨 위에서 문제를 바꿔 주세요.",
    ),
    shark: t(
      "This is the first sample of Teenage Shark. If the code is for 2048, choose that puzzle at the top.",
      "이 보드는 청소년 상어의 첫 번째 예제입니다. 2048 코드라면 맨 위에서 문제를 바꿔 주세요.",
    ),
  },
}));
