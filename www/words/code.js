// The words of the coding screen: the editor and its tools, earlier versions, Run, and "My run".

import { count, inBoth } from "../../js/words.js";

/** @typedef {"2048" | "shark"} PuzzleId */

export const CODE_WORDS = inBoth((t) => ({
  views: t("At the left", "왼쪽 화면"),
  replayView: t("Replay", "재생"),
  treeView: t("Tree", "트리"),
  findingView: t("Finding", "틀린 곳"),
  trailView: t("My run", "내 실행"),
  resizeSides: t("Width of the left side", "왼쪽 화면의 너비"),
  resizeEditor: t("Height of the editor", "편집기의 높이"),

  editor: t(
    "My code. Ctrl+Enter runs it; Escape, then Tab, leaves the editor.",
    "내 코드. Ctrl+Enter로 실행하고, Esc 다음 Tab으로 편집기를 벗어납니다.",
  ),
  writeHere: {
    2048: t("Write or paste your 2048 solution here.", "여기에 2048 풀이를 쓰거나 붙여 넣으세요."),
    shark: t(
      "Write or paste your Teenage Shark solution here.",
      "여기에 청소년 상어 풀이를 쓰거나 붙여 넣으세요.",
    ),
  },
  startFrom: t("Or start from code that reads the input:", "입력을 읽는 기본 코드로 시작할 수도 있습니다."),
  yourPart: t("Work out the answer here.", "여기에서 답을 구하세요."),
  /** CodeMirror's own words. */
  phrases: t(/** @type {Record<string, string>} */ ({}), {
    Find: "찾기",
    Replace: "바꿀 내용",
    next: "다음",
    previous: "이전",
    all: "모두 선택",
    "match case": "대소문자 구분",
    regexp: "정규식",
    "by word": "단어 단위",
    replace: "바꾸기",
    "replace all": "모두 바꾸기",
    close: "닫기",
    "Go to line": "줄 번호",
    go: "이동",
    Completions: "자동 완성",
  }),

  chooseFile: t("Open a file", "파일 열기"),
  undoCode: t("Undo in the code", "코드 실행 취소"),
  find: t("Find and replace", "찾기와 바꾸기"),
  language: t("Language", "언어"),
  detect: t("Detect language", "언어 자동 감지"),
  detected: (/** @type {string} */ name) => t(`${name} (auto)`, `${name} (자동)`),
  movesOfProblem: t("Move limit: 5 for 12100, 10 for 12094", "이동 횟수: 12100은 5번, 12094는 10번"),
  moveCount: (/** @type {number} */ moves) => t(`${moves} moves`, `${moves}번 이동`),
  runCode: t("Run", "실행"),
  checkCode: t("Check my code", "내 코드 채점"),
  stopCode: t("Stop", "중지"),
  results: t("Results", "결과"),
  outputTab: t("Output", "출력"),
  reportTab: t("Report", "채점 결과"),
  otherWays: t("Other ways", "다른 방법"),
  otherWaysHint: t(
    "a command, one board at a time, pasted prints, a test set",
    "명령어, 보드 하나씩 확인, 출력 붙여 넣기, 테스트 데이터",
  ),

  noCode: t(
    "There is no code yet. Write or paste your solution, or open its file.",
    "아직 코드가 없습니다. 풀이를 쓰거나 붙여 넣거나 파일을 여세요.",
  ),
  noLanguage: t(
    "The language could not be detected. Choose it from the list.",
    "언어를 알아내지 못했습니다. 목록에서 골라 주세요.",
  ),
  notHere: (/** @type {string} */ name) =>
    t(
      `${name} does not run in this page. See “Other ways” below.`,
      `${name} 코드는 이 페이지에서 실행할 수 없습니다. 아래의 ‘다른 방법’을 이용하세요.`,
    ),
  notCode: (/** @type {string} */ name) =>
    t(
      `${name} was not opened; expected a source file of at most 512 kB.`,
      `${name} 파일을 열지 못했습니다. 512 kB 이하의 소스 파일이어야 합니다.`,
    ),
  isInput: (/** @type {string} */ name) =>
    t(
      `${name} holds numbers, so it went into the input box. The code is as it was.`,
      `${name} 파일은 숫자만 있어서 입력 칸에 넣었습니다. 코드는 그대로입니다.`,
    ),
  alone: t(
    "The folder “workspace” is not beside this page, so code cannot run here. If the page is in a zip, extract all of it first. Everything else works.",
    "이 페이지 옆에 workspace 폴더가 없어 코드를 실행할 수 없습니다. 압축 파일 안에서 열었다면 먼저 압축을 모두 풀어 주세요. 다른 기능은 그대로 쓸 수 있습니다.",
  ),

  unsaved: {
    blocked: t(
      "This browser blocks storage, so your code and its versions last only until this page is closed or reloaded. Keep a copy.",
      "브라우저가 저장을 막고 있어, 페이지를 닫거나 새로 고치면 코드와 이전 버전이 사라집니다. 따로 복사해 두세요.",
    ),
    full: t(
      "This browser's storage is full, so your latest code or its versions are not saved. Keep a copy.",
      "브라우저의 저장 공간이 가득 차서 최근 코드나 이전 버전을 저장하지 못했습니다. 따로 복사해 두세요.",
    ),
    long: t(
      "Code of more than 512 kB is not saved. Keep a copy.",
      "512 kB가 넘는 코드는 저장하지 않습니다. 따로 복사해 두세요.",
    ),
  },
  versions: t("Versions", "이전 버전"),
  aboutVersions: t(
    "Press one to restore it. The code in the editor is then kept here too.",
    "누르면 그 코드로 되돌립니다. 지금 편집기에 있는 코드도 여기에 보관됩니다.",
  ),
  noVersions: t(
    "None yet. Your code is kept here at each check, and whenever a paste, a file or a fix replaces it.",
    "아직 없습니다. 채점할 때마다, 그리고 붙여 넣기나 파일, 수정 제안으로 코드가 바뀔 때마다 여기에 보관됩니다.",
  ),
  reasons: {
    check: t("Checked", "채점함"),
    paste: t("Before a paste", "붙여 넣기 전"),
    delete: t("Before it was deleted", "지우기 전"),
    file: t("Before a file was opened", "파일을 열기 전"),
    fix: t("Before a fix", "수정을 적용하기 전"),
    restore: t("Before a version was restored", "되돌리기 전"),
    move: t("Before the other puzzle's code came", "다른 문제에서 코드를 가져오기 전"),
    tab: t("From another tab", "다른 탭의 코드"),
  },
  lines: (/** @type {number} */ lines) => t(count(lines, "line"), `${lines}줄`),
  restore: t("Restore", "되돌리기"),
  inEditor: t("In the editor", "지금 코드"),

  /** @type {Record<PuzzleId, string>} By the puzzle that the code seems to solve. */
  takeTo: {
    2048: t("Take it to 2048", "2048로 가져가기"),
    shark: t("Take it to Teenage Shark", "청소년 상어로 가져가기"),
  },
  cameAlong: t(
    "The code came along. Each puzzle's earlier code is under Versions.",
    "코드를 함께 가져왔습니다. 문제마다 원래 있던 코드는 ‘이전 버전’에 있습니다.",
  ),

  runOn: t("What to run on", "실행할 입력"),
  inputText: t("Input for Run", "실행할 입력의 내용"),
  inputs: {
    samples: t("Samples", "예제"),
    board: t("The board on show", "지금 보는 보드"),
    failing: t("The last failing board", "마지막 반례"),
    own: t("My own input", "직접 입력"),
  },
  aboutRun: (/** @type {string} */ languages) =>
    t(
      `Run (Ctrl+Enter) shows what your program prints on this input; debug prints are welcome. “Check my code” tries a few hundred boards, to find a small one that it gets wrong. ${languages} run right here, and your code never leaves this device.`,
      `‘실행’(Ctrl+Enter)은 이 입력으로 프로그램을 돌려 출력을 보여 줍니다. 디버그 출력이 있어도 됩니다. ‘내 코드 채점’은 보드 수백 개를 넣어 보고 작은 반례를 찾습니다. ${languages} 코드가 이 페이지에서 실행되며, 코드는 이 기기 밖으로 나가지 않습니다.`,
    ),
  running: t("Running", "실행 중"),
  runStopped: t("Stopped.", "중지했습니다."),
  runBroken: t(
    "This browser could not run the program, which says nothing about it. Try again, or in another browser.",
    "이 브라우저에서 프로그램을 실행하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다. 다시 시도하거나 다른 브라우저를 써 보세요.",
  ),
  runStale: t("The code has changed since this run.", "이 실행 뒤에 코드가 바뀌었습니다."),
  outcomes: {
    right: t("The output is the right answer.", "출력이 정답과 같습니다."),
    endsRight: t(
      "The last line is the right answer. A check wants that line alone.",
      "마지막 줄이 정답과 같습니다. 채점할 때는 그 줄만 출력해야 합니다.",
    ),
    wrong: t("The output is not the right answer.", "출력이 정답과 다릅니다."),
    endsWrong: t("The last line is not the right answer.", "마지막 줄이 정답과 다릅니다."),
    silent: t("It printed nothing to standard output.", "표준 출력에 아무것도 출력하지 않았습니다."),
    ran: t("It ran to its end.", "끝까지 실행했습니다."),
  },
  rightAnswer: t("Right answer", "정답"),
  time: t("Time", "시간"),
  stdout: t("Standard output", "표준 출력"),
  stderr: t("Standard error", "표준 오류"),
  noAnswerFor: (/** @type {string} */ cause) =>
    t(`This input has no right answer: ${cause}.`, `이 입력에는 정답이 없습니다. ${cause}.`),
  onlyOneCase: t(
    "The right answer is shown for an input of one case.",
    "정답은 테스트 케이스가 하나인 입력에서만 보여 줍니다.",
  ),
  tooHard: t("The right answer takes too long to find.", "정답을 구하는 데 시간이 너무 오래 걸립니다."),

  slowestBoard: t("Slowest board", "가장 오래 걸린 보드"),
  laggingBoard: t("Where it falls behind", "차이가 큰 보드"),
  plain: (/** @type {string} */ language) => t(`A plain solution in ${language}`, `평범한 ${language} 풀이`),
  manyTimesSlower: (/** @type {number} */ times) =>
    t(
      `Slow: on one board your program takes about ${times} times as long as a plain solution. It may run out of time on the grading server.`,
      `느립니다. 어떤 보드에서는 평범한 풀이보다 약 ${times}배 오래 걸립니다. 채점 서버에서 시간 초과가 날 수도 있습니다.`,
    ),
  aboutTimes: t(
    "Both were timed in this browser, which is slower than the grading server.",
    "둘 다 이 브라우저에서 잰 시간이며, 브라우저는 채점 서버보다 느립니다.",
  ),

  visit: t("Position in my run", "내 실행의 위치"),
  /** @type {(number: number, all: number) => string} */
  visitOf: (number, all) => t(`Position ${number} of ${all}`, `${all}개 중 ${number}번째 상태`),
  yours: t("Yours", "내 코드"),
  right: t("Right", "올바른 상태"),
  aboutTrail: t(
    "What your program held on the failing board, in order",
    "반례에서 내 프로그램이 실제로 거친 상태",
  ),
  /** @type {Record<PuzzleId, (steps: (string | number)[]) => string>} */
  way: {
    2048: (moves) => (moves.length ? moves.join(", ") : t("the start", "처음 보드")),
    shark: (eaten) => t(`fish eaten: ${eaten.join(", ")}`, `먹은 물고기: ${eaten.join(", ")}`),
  },
  showLine: t("Show the line (a hint)", "줄 보기(힌트)"),
  myHunts: t("My hunts", "내 코드의 탐색"),
  hunts: {
    made: t("made", "탐색함"),
    missed: t("missed", "빠뜨림"),
    unseen: t("not seen", "확인되지 않음"),
  },
}));
