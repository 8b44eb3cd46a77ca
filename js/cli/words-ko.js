import { ko as shared } from "../words/ko.js";

/** @type {Record<string, string | undefined>} */
const REASONS = { ENOENT: "찾을 수 없습니다", EACCES: "권한이 없습니다", EISDIR: "폴더입니다" };

/** @type {(code?: string) => string | undefined} */
const reason = (code = "") => REASONS[code] ?? code;

/** @type {typeof import("./words-en.js").en} */
export const ko = {
  help: `2048(12100번)과 청소년 상어(19236번)의 정답을 구합니다.

tileshark solve 2048|shark [FILE]
  FILE이나 표준 입력에서 보드를 읽고 정답을 출력합니다.
  --moves K          2048의 최대 이동 횟수, 0~30 (기본 5)
  --steps            중간 과정의 보드를 모두 출력
  --timeout SECONDS  제한 시간(초) (기본 10)
  --json             정답과 경로를 JSON으로 출력

tileshark check 2048|shark [OPTIONS] -- COMMAND...
  내 프로그램을 여러 보드로 채점하고, 반례를 작게 줄여서 어떤 실수인지 알려 줍니다.
  --moves K          2048의 최대 이동 횟수 (기본 5)
  --cases N          채점할 보드 수 (기본: 2048은 200, 상어는 500)
  --seed S           무작위 보드의 시드 (기본 1)
  --timeout SECONDS  보드 하나의 제한 시간(초) (기본 10)
  --json             결과를 JSON으로 출력
  예: tileshark check 2048 -- python3 main.py

tileshark --help | --version

종료 코드: 0 성공·통과, 1 시간 초과·실패, 2 잘못된 입력이나 사용법`,

  badCommand: (command) =>
    `${command ? `"${command}" 명령은 없습니다. ` : ""}solve 또는 check를 적어 주세요. 도움말: tileshark --help`,
  badPuzzle: (puzzle) =>
    `${puzzle ? `"${puzzle}" 문제는 없습니다` : "문제가 빠졌습니다"}. 2048 또는 shark를 적어 주세요`,
  badOption: (option, command) => `"${command}"에는 ${option} 옵션이 없습니다. 도움말: tileshark --help`,
  takesNoValue: (name) => `--${name} 옵션에는 값을 적지 않습니다`,
  badNumber: (name, text, least, most, whole) =>
    `--${name} 값이 "${text}"입니다. ${least} 이상 ${most} 이하의 ${whole ? "정수" : "수"}여야 합니다`,
  oneFile: (extra) => `파일은 하나만 읽을 수 있습니다: "${extra}"`,
  noProgram: (puzzle) =>
    `프로그램을 실행하는 명령을 -- 뒤에 적어 주세요. 예: tileshark check ${puzzle} -- python3 main.py`,
  cannotRead: (file, code) => `"${file}" 파일을 읽지 못했습니다: ${reason(code)}`,
  cannotWrite: (place, code) => `${place}에 쓰지 못했습니다: ${reason(code)}`,
  cannotRun: (program, code) =>
    `"${program}" 명령을 실행하지 못했습니다: ${reason(code)}. 셸을 거치지 않으니 프로그램과 인자를 따로 적어 주세요. 예: python3 main.py 또는 ./a.out`,
  inputError: shared.error,
  timeLimit: (seconds, best, bound) =>
    `${seconds}초 안에 정답을 확정하지 못했습니다. 정답은 ${best} 이상 ${bound} 이하입니다. --timeout을 늘리거나 --moves를 줄여 보세요.`,
  typeBoard: "보드를 붙여 넣고 Ctrl-D를 누르세요 (Windows에서는 Ctrl-Z와 Enter).",

  move: (move) => shared.moves[move],

  trying: "채점 중",
  shrinking: "반례를 줄이는 중",
  diagnosing: "원인을 찾는 중",
  passed: (count, seed) =>
    `통과: 보드 ${count}개를 모두 맞혔습니다 (시드 ${seed}). 정답이라는 증명은 아닙니다. --cases와 --seed로 더 채점할 수 있습니다.`,
  wrong: (count, seed) => `틀렸습니다: ${count}번째 보드 (시드 ${seed})`,
  crashed: (how) =>
    `런타임 에러: 프로그램이 비정상 종료했습니다 (${typeof how === "number" ? "종료 코드" : "시그널"} ${how}).`,
  timedOut: (seconds) =>
    `시간 초과: ${seconds}초 안에 끝나지 않았습니다. 무한 루프가 없는지 확인하거나 --timeout을 늘려 보세요.`,
  endless: "출력 초과: 출력이 끝나지 않아 프로그램을 멈췄습니다. 무한 루프 안에 출력문이 없는지 확인하세요.",
  silent: "프로그램이 아무것도 출력하지 않았습니다. 표준 출력으로 답을 출력해야 합니다.",
  chatty: "답 외의 내용이 함께 출력되었습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.",
  notANumber: "출력이 20자리 이하의 정수가 아닙니다.",
  ignoresInput:
    "프로그램이 입력을 읽지 않습니다. 보드를 주지 않아도 똑같이 동작합니다. 파일이나 코드 안의 보드 대신 표준 입력을 읽으세요.",
  readsFile: "input.txt 같은 파일을 열고 있다면 표준 입력을 읽도록 바꾸세요.",
  input: "입력",
  shrunk: "줄인 반례",
  expected: "정답",
  actual: "내 답",
  output: "출력",
  errors: "표준 에러",
  line: "정답 경로",
  noMoves: "움직일 필요 없음",
  replay: "과정 보기",
  mistake: "원인",
  twin: "또는 (어떤 보드에서도 결과가 같은 실수)",
  fix: "고치는 법",
  evidence: (count, wrong) =>
    `채점한 보드 ${count}개(오답 ${wrong}개) 모두에서 이 실수로 나오는 답과 프로그램의 답이 같습니다.`,
  rivals: (ids) => `채점한 보드로는 다음 실수를 구별할 수 없어 원인을 단정하지 않습니다: ${ids.join(", ")}`,
  noneFits: "알려진 실수 중에는 들어맞는 것이 없습니다.",
  untried: "이동이 5번을 넘으면 4×4보다 큰 보드에서는 일부 실수를 확인하지 못합니다.",
  tally: (count, high, low) =>
    `보드 ${count}개 중 ${high}개에서 정답보다 크고, ${low}개에서 정답보다 작았습니다.`,
  onlyLarge: (n) => `${n}×${n} 이상의 큰 보드에서만 틀렸습니다. 배열 크기와 반복문의 범위를 확인하세요.`,
  compare:
    "어느 단계에서 틀리는지 보려면, 중간 보드를 출력해서 과정 보기 페이지의 ‘내 풀이 점검’ 탭에 붙여 넣으세요.",
};
