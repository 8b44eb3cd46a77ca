import { ko as shared } from "../words/ko.js";
import { BUILT_PROGRAM } from "./words-en.js";

/** @type {Record<string, string | undefined>} */
const REASONS = {
  ENOENT: "찾을 수 없습니다",
  EACCES: "권한이 없습니다",
  EISDIR: "폴더입니다",
  ENOTDIR: "폴더가 아닙니다",
  EEXIST: "같은 이름의 파일이 있습니다",
};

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

tileshark check 2048|shark [OPTIONS] FILE...
tileshark check 2048|shark [OPTIONS] -- COMMAND...
  내 프로그램을 여러 보드로 채점하고, 반례를 작게 줄여서 어떤 실수인지 찾아 줍니다.
  FILE은 .py, .c, .cpp, .java, .js 소스 파일입니다. 여러 개를 적으면 표 하나로 보여 줍니다.
  --moves K          2048의 최대 이동 횟수 (기본 5)
  --cases N          채점할 보드 수 (기본: 2048은 200, 상어는 500)
  --seed S           무작위 보드의 시드 (기본 1)
  --tests FOLDER     이 폴더의 .in 파일부터 채점하고, .out 파일이 맞는지도 확인
  --timeout SECONDS  보드 하나의 제한 시간(초) (기본 10)
  --json             결과를 JSON으로 출력
  예: tileshark check 2048 main.py

tileshark cases 2048|shark FOLDER
  채점용 테스트 데이터(01.in, 01.out, …)를 만듭니다.
  --moves K          2048의 최대 이동 횟수 (기본 5)
  --cases N          만들 테스트 수 (기본 60)
  --seed S           무작위 보드의 시드 (기본 1)
  --force            이미 있는 파일을 덮어쓰기

문제 이름으로 12100, 12094(10번 이동하는 2048), 19236도 쓸 수 있습니다.

tileshark --help | --version

종료 코드: 0 성공·통과, 1 시간 초과·실패, 2 잘못된 입력이나 사용법`,

  badCommand: (command) =>
    `${command ? `"${command}" 명령은 없습니다. ` : ""}solve, check, cases 중 하나를 적어 주세요. 도움말: tileshark --help`,
  badPuzzle: (puzzle) =>
    `${puzzle ? `"${puzzle}" 문제는 없습니다` : "문제가 빠졌습니다"}. 2048, shark, 12100, 12094, 19236 중 하나를 적어 주세요`,
  badOption: (option, command) => `"${command}"에는 ${option} 옵션이 없습니다. 도움말: tileshark --help`,
  takesNoValue: (name) => `--${name} 옵션에는 값을 적지 않습니다`,
  badNumber: (name, text, least, most, whole) =>
    `--${name} 값이 "${text}"입니다. ${least} 이상 ${most} 이하의 ${whole ? "정수" : "수"}여야 합니다`,
  oneFile: (extra) => `파일은 하나만 읽을 수 있습니다: "${extra}"`,
  noProgram: (puzzle) =>
    `소스 파일을 적거나, 실행 명령을 -- 뒤에 적어 주세요. 예: tileshark check ${puzzle} main.py 또는 tileshark check ${puzzle} -- java Main`,
  noFolder: (example) => `폴더를 하나 적어 주세요. 예: ${example}`,
  noTests: (folder) => `"${folder}" 폴더에 .in 파일이 없습니다`,
  wouldOverwrite: (file) =>
    `"${file}" 파일이 이미 있어서 아무것도 쓰지 않았습니다. 다른 폴더를 고르거나 --force를 붙이세요.`,
  notSource: (file) => `"${file}" 파일은 .py, .c, .cpp, .java, .js 파일이 아닙니다`,
  noTool: (language, tried) =>
    `${language} 실행 도구를 찾지 못했습니다 (찾아본 명령: ${tried.join(", ")}). 하나를 설치하거나 PATH에 추가하세요.`,
  buildKotlin:
    "Kotlin은 먼저 빌드해 주세요: kotlinc Main.kt -include-runtime -d main.jar. 그다음 파일 대신 이렇게 적으세요: -- java -jar main.jar",
  noMain: "public static void main(String[] args)가 있는 클래스가 없습니다.",
  storeStub: (program) =>
    `"${program}" 명령은 설치되어 있지 않고, 같은 이름의 Microsoft Store 바로 가기만 있습니다. 소스 파일만 적어 보세요. 예: tileshark check 2048 main.py`,
  noDevStdin:
    "채점 서버와 달리 Windows에는 /dev/stdin이 없습니다. 소스 파일만 적어 보세요. 예: tileshark check 2048 main.js",
  notBuilt: "아직 빌드하지 않았습니다. 먼저 npm run build를 실행하세요.",
  cannotRead: (file, code) => `"${file}" 파일을 읽지 못했습니다: ${reason(code)}`,
  cannotWrite: (place, code) => `${place}에 쓰지 못했습니다: ${reason(code)}`,
  cannotRun: (program, code) =>
    `"${program}" 명령을 실행하지 못했습니다: ${reason(code)}. .py, .c, .cpp, .java, .js 파일이나 ${BUILT_PROGRAM} 같은 실행 파일을 적어 주세요. 셸을 거치지 않으니 인자는 따로 적어야 합니다.`,
  isFolder: (folder, files) => `"${folder}" 경로는 폴더입니다. 그 안의 파일을 적어 주세요. 예: ${files}`,
  notOnPath: (file) =>
    `"${file}" 파일은 명령이 아닙니다. 소스 파일이라면 이름이 .py, .c, .cpp, .java, .js로 끝나야 하고 앞에 --를 붙이지 않습니다. 실행 파일이라면 이렇게 적으세요: ./${file}`,
  inputError: shared.error,
  timeLimit: (seconds, best, bound) =>
    `${seconds}초 안에 정답을 확정하지 못했습니다. 정답은 ${best} 이상 ${bound} 이하입니다. --timeout을 늘리거나 --moves를 줄여 보세요.`,
  typeBoard: "보드를 붙여 넣고 Ctrl-D를 누르세요 (Windows에서는 Ctrl-Z와 Enter).",

  move: (move) => shared.moves[move],

  tryMore: "--cases와 --seed로 더 채점할 수 있습니다.",
  raiseTimeout: "단지 느린 것이라면 --timeout을 늘려 보세요.",
  slowest: (milliseconds) => `가장 오래 걸린 보드, ${milliseconds} ms`,
  ended: (how) =>
    typeof how === "number" ? `종료 코드: ${how} (0이 아니면 런타임 에러입니다)` : `시그널: ${how}`,
  replay: "과정 보기",
  failedTest: (file) => `통과하지 못한 테스트: ${file}`,
  wrongOutput: (file, found, expected) =>
    `${file} 파일 자체가 틀렸습니다. 적힌 답은 "${found}", 정답은 ${expected}입니다. 채점은 정답을 기준으로 합니다.`,
  wroteCases: (count, folder) => `${folder} 폴더에 보드 ${count}개와 정답을 저장했습니다.`,

  file: "파일",
  verdict: "결과",
  boards: "보드 수",
  leftovers: {
    "input-file": "로컬 파일을 읽음",
    "ignores-input": "입력을 읽지 않음",
    "debug-prints": "디버그 출력",
    "case-count": "테스트 케이스 개수를 읽음",
  },
  varies: "실행할 때마다 답이 다름",
  atLine: (line) => `${line}번째 줄`,
  checkOne: "반례를 보려면 파일을 하나씩 채점하세요.",
  compare:
    "어느 단계에서 틀리는지 보려면, 중간 보드를 출력해서 과정 보기 페이지의 ‘내 풀이 점검’ 탭에 붙여 넣으세요.",
};
