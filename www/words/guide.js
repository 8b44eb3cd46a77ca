// The words for a program that runs elsewhere: the command, one board at a time, and the test set.

/** @import { Advice } from "../../js/check/types.js" */
import { count, inBoth } from "../../js/words.js";

/** @type {(boards: number) => string} */
const all = (boards) => (boards > 1 ? `all ${boards} boards` : "this board");

export const GUIDE_WORDS = inBoth((t) => ({
  commandTitle: t("With one command", "명령어로 한 번에"),
  commandLanguage: t("Language for the command", "명령어를 볼 언어"),
  otherLanguage: t("Another language", "그 밖의 언어"),
  saveAs: (/** @type {string} */ file) =>
    t(
      `Save your code as ${file} beside tileshark.mjs, which comes with this page. Open a terminal in that folder, and run:`,
      `이 페이지와 함께 제공되는 tileshark.mjs와 같은 폴더에 코드를 ${file} 파일로 저장한 다음, 그 폴더에서 터미널을 열고 실행하세요.`,
    ),
  anyCommand: t(
    "Build your program beside tileshark.mjs, which comes with this page. Run this in that folder, ending it with the command that starts your program:",
    "이 페이지와 함께 제공되는 tileshark.mjs와 같은 폴더에서 프로그램을 빌드한 다음, 아래 명령어 끝에 내 프로그램의 실행 명령을 넣어 실행하세요.",
  ),
  yourCommand: t("YOUR_COMMAND", "실행_명령"),
  downloadCommand: t("Download tileshark.mjs", "tileshark.mjs 받기"),
  copyCommand: t("Copy the command", "명령어 복사"),
  needs: (/** @type {string | undefined} */ tools) =>
    t(
      `Needs: Node.js 20.11 or later${tools ? `, ${tools}` : ""}. The command is the same on Windows, macOS and Linux. On Windows, type cmd in the folder's address bar to open a terminal there.`,
      `준비물: Node.js 20.11 이상${tools ? `, ${tools}` : ""}. Windows, macOS, Linux 모두 명령어가 같습니다. Windows에서는 폴더 주소창에 cmd를 입력하면 그 위치에서 터미널이 열립니다.`,
    ),

  title: t("One board at a time", "보드 하나씩 확인하기"),
  intro: t(
    "For any language, with nothing to install. Run your program on the board that is given here, and enter what it prints. Your answers choose the next board.",
    "어떤 언어든 설치 없이 확인할 수 있습니다. 여기 나오는 보드로 프로그램을 실행하고 출력된 답을 입력하면, 그 답을 보고 다음 보드를 골라 드립니다.",
  ),
  start: t("Give me a board", "보드 받기"),
  startAgain: t("Start again with changed code", "고친 코드로 다시 시작"),
  useOwn: t("Use the board on show", "지금 보는 보드로 확인"),
  outOfRange: t(
    "The grading server never gives the board on show; expected at most 20×20, at least one tile, none above 1024, and 5 or 10 moves.",
    "지금 보는 보드는 문제의 조건을 벗어납니다. 크기는 20×20 이하, 블록은 하나 이상이면서 모두 1024 이하, 이동은 5번 또는 10번이어야 합니다.",
  ),
  choosing: t("Choosing a board…", "보드를 고르는 중…"),
  /** @type {(number: number, moves: number | undefined) => string} */
  task: (number, moves) =>
    t(
      `Board ${number}: give your program this input${moves ? ` (${moves} moves)` : ""}.`,
      `${number}번째 입력으로 실행해 보세요${moves ? `(${moves}번 이동)` : ""}.`,
    ),
  copyBoard: t("Copy the input", "입력 복사"),
  itsAnswer: t("What it prints", "프로그램이 출력한 답"),
  submit: t("Check", "확인"),
  noAnswer: t("It crashes, hangs or prints no number", "오류가 나거나 답이 안 나옴"),
  notAnAnswer: t(
    "This is not an answer; expected one whole number of at most 15 digits.",
    "답으로 읽을 수 없습니다. 15자리 이하의 정수 하나를 입력해 주세요.",
  ),

  /** @type {(number: number, answer: number | null, expected: number) => string} */
  round: (number, answer, expected) =>
    t(
      answer === expected
        ? `✓ Board ${number}: ${answer} is right.`
        : `✕ Board ${number}: ${answer ?? "no answer"}; expected ${expected}.`,
      answer === expected
        ? `✓ ${number}번째: ${answer}, 맞았습니다.`
        : `✕ ${number}번째: ${answer ?? "답 없음"}, 정답은 ${expected}입니다.`,
    ),
  show: t("Show", "보기"),
  takeBack: t("Take back", "답 취소"),
  ofRound: (/** @type {string} */ action, /** @type {number} */ number) =>
    t(`${action}: board ${number}`, `${number}번째 보드 ${action}`),

  /** @type {Record<Advice["stage"], (counts: Record<"boards" | "mistakes" | "high" | "low", number>) => string>} */
  stages: {
    exposing: () =>
      t(
        "A right answer proves only its own board, so try the next.",
        "다른 보드에서도 맞는다는 뜻은 아니니 다음 보드도 확인해 보세요.",
      ),
    searching: ({ boards }) =>
      t(
        `Right on ${all(boards)}, which proves nothing about others. Next come rare events, extremes and random boards; the command tries hundreds.`,
        `보드 ${boards}개에서 맞았지만 다른 보드에서는 틀릴 수 있습니다. 이제부터는 드문 경우, 극단적인 경우, 무작위 보드가 나옵니다. 명령어를 쓰면 수백 개를 한 번에 확인할 수 있습니다.`,
      ),
    narrowing: () => t("The next board may tell more about the cause.", "다음 보드로 원인을 좁혀 보세요."),
    named: ({ boards, mistakes }) =>
      t(
        `${mistakes > 1 ? "These mistakes, which answer alike, are" : "This mistake is"} consistent with your answers on ${all(boards)}. That is a lead, not a proof.`,
        `${mistakes > 1 ? "답으로는 구별되지 않는 아래 실수들이" : "아래 실수가"} 보드 ${boards}개의 답과 모두 들어맞습니다. 단서일 뿐, 확실한 진단은 아닙니다.`,
      ),
    unexplained: ({ high, low }) =>
      t(
        `No known mistake is singled out. Too high on ${count(high, "board")}, too low on ${low}. If an answer was mistyped, take it back. Otherwise, follow a wrong board in the replay, or paste your program's prints below.`,
        `알려진 실수 하나로 좁혀지지 않습니다. 답이 정답보다 큰 보드는 ${high}개, 작은 보드는 ${low}개입니다. 잘못 입력한 답이 있다면 취소해 주세요. 없다면 틀린 보드를 재생해 보거나, 프로그램이 출력한 보드를 아래에 붙여 넣어 보세요.`,
      ),
  },
  noAnswerMeans: t(
    "Read your program's error message, or follow the board that got no answer in the replay to see what is special about it.",
    "프로그램의 오류 메시지를 읽어 보거나, 답이 나오지 않은 보드를 재생하면서 어떤 경우인지 살펴보세요.",
  ),

  testsTitle: t("A test set", "테스트 케이스"),
  /** @type {(boards: number, problem: string) => string} */
  tests: (boards, problem) =>
    t(
      `${boards} inputs for problem ${problem} with their answers (01.in, 01.out, …), for a study group or your own grading server.`,
      `${problem}번 문제의 입력 ${boards}개와 정답입니다. 01.in, 01.out 형식이라 스터디나 자체 채점기에서 바로 쓸 수 있습니다.`,
    ),
  downloadTests: t("Download the zip", "zip 파일 받기"),
  makingTests: t("Making the zip…", "zip 파일 만드는 중…"),
  testsFailed: t(
    "This browser could not make the zip. Try again, or in another browser.",
    "이 브라우저에서 zip 파일을 만들지 못했습니다. 다시 시도하거나 다른 브라우저를 써 보세요.",
  ),
  cannotDownload: t(
    "A browser inside an app cannot save the zip. Open this page in Chrome or Safari.",
    "앱 안의 브라우저에서는 zip 파일을 저장할 수 없습니다. Chrome이나 Safari에서 이 페이지를 열어 주세요.",
  ),
}));
