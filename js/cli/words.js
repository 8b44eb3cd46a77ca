// What the command says, in the user's language.

import { REPLAY_WORDS } from "../replay/words.js";
/** @import { Move } from "tileshark" */
import { CHECK_WORDS } from "../report/words/check.js";
import { count, inBoth, localeOf } from "../words.js";

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
// Windows sets none of these.
export const language = localeOf(
  LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
);

/** What a C compiler calls its output here. */
const BUILT_PROGRAM = process.platform === "win32" ? ".\\a.exe" : "./a.out";

/** @type {Record<string, string | undefined>} */
const REASONS = inBoth((t) => ({
  ENOENT: t("it was not found", "찾을 수 없습니다"),
  EACCES: t("permission is denied", "권한이 없습니다"),
  EISDIR: t("it is a folder", "폴더입니다"),
  ENOTDIR: t("it is not a folder", "폴더가 아닙니다"),
  ENOSPC: t("the disk is full", "디스크가 가득 찼습니다"),
  EEXIST: t("a file is in the way", "같은 이름의 파일이 있습니다"),
}))[language];

/** @type {(code?: string) => string | undefined} */
const reason = (code = "") => REASONS[code] ?? code;

export const words = inBoth((t) => ({
  help: t(
    `Exact answers for 2048 (problem 12100) and Teenage Shark (problem 19236).

tileshark solve 2048|shark [FILE]
  Reads a board from FILE or standard input, and prints the answer.
  --moves K          the move limit of 2048, 0 to 30 (default 5)
  --steps            print each board on the way
  --timeout SECONDS  give up after this long (default 10)
  --json             print the answer and its line as JSON

tileshark check 2048|shark [OPTIONS] FILE...
tileshark check 2048|shark [OPTIONS] -- COMMAND...
  Runs your program on many boards, shrinks one that fails, and looks for the mistake.
  FILE is a .py, .c, .cpp, .java, .kt or .js source; several give one table.
  --moves K          the move limit of 2048 (default 5)
  --cases N          how many boards to try (default 200 for 2048, 500 for the shark)
  --seed S           choose other random boards (default 1)
  --tests FOLDER     first try the .in files of this folder, and check its .out or .ans files
  --timeout SECONDS  the time for each board (default 10)
  --hints STEP       help up to: board, pictures, line (default) or fix
  --fix-seconds S    the time to look for a fix (default 60; 0 turns it off)
  --exam             allow programs that read a number of cases, and print "#1 33"
  --out FOLDER       write each report as an HTML file to send, and an index
  --json             print the verdict as JSON
  For example: tileshark check 2048 main.py

tileshark cases 2048|shark FOLDER
  Writes a test set for a grading server: 01.in, 01.out and so on.
  --moves K          the move limit of 2048 (default 5)
  --cases N          how many pairs to write (default 60)
  --seed S           choose other random boards (default 1)
  --force            replace the numbered tests that are there

12100, 12094 (2048 with ten moves) and 19236 work as puzzle names too.

tileshark --help | --version

Exit code: 0 solved or passed, 1 out of time or failed, 2 bad input or misuse.`,
    `2048(12100번)과 청소년 상어(19236번)의 정답을 구합니다.

tileshark solve 2048|shark [FILE]
  FILE이나 표준 입력에서 보드를 읽고 정답을 출력합니다.
  --moves K          2048의 최대 이동 횟수, 0~30 (기본 5)
  --steps            중간 과정의 보드를 모두 출력
  --timeout SECONDS  제한 시간(초) (기본 10)
  --json             정답과 경로를 JSON으로 출력

tileshark check 2048|shark [OPTIONS] FILE...
tileshark check 2048|shark [OPTIONS] -- COMMAND...
  내 프로그램을 여러 보드로 채점하고, 반례를 작게 줄여서 어떤 실수인지 찾아 줍니다.
  FILE은 .py, .c, .cpp, .java, .kt, .js 소스 파일입니다. 여러 개를 적으면 표 하나로 보여 줍니다.
  --moves K          2048의 최대 이동 횟수 (기본 5)
  --cases N          채점할 보드 수 (기본: 2048은 200, 상어는 500)
  --seed S           무작위 보드의 시드 (기본 1)
  --tests FOLDER     이 폴더의 .in 파일부터 채점하고, .out, .ans 파일이 맞는지도 확인
  --timeout SECONDS  보드 하나의 제한 시간(초) (기본 10)
  --hints STEP       힌트 단계: board(반례), pictures(그림), line(줄, 기본), fix(고친 코드)
  --fix-seconds S    고칠 방법을 찾는 시간(초) (기본 60, 0이면 찾지 않음)
  --exam             케이스 개수를 읽고 "#1 33"처럼 출력하는 시험 형식도 채점
  --out FOLDER       결과를 보낼 수 있는 HTML 파일과 목록으로 저장
  --json             결과를 JSON으로 출력
  예: tileshark check 2048 main.py

tileshark cases 2048|shark FOLDER
  채점용 테스트 데이터(01.in, 01.out, …)를 만듭니다.
  --moves K          2048의 최대 이동 횟수 (기본 5)
  --cases N          만들 테스트 수 (기본 60)
  --seed S           무작위 보드의 시드 (기본 1)
  --force            이미 있는 번호 붙은 테스트를 지우고 새로 쓰기

문제 이름으로 12100, 12094(10번 이동하는 2048), 19236도 쓸 수 있습니다.

tileshark --help | --version

종료 코드: 0 성공·통과, 1 시간 초과·실패, 2 잘못된 입력이나 사용법`,
  ),

  /** @type {(command?: string) => string} */
  badCommand: (command) =>
    t(
      `${command ? `"${command}" is not a command; ` : ""}expected solve, check or cases. See tileshark --help.`,
      `${command ? `"${command}" 명령은 없습니다. ` : ""}solve, check, cases 중 하나를 적어 주세요. 도움말: tileshark --help`,
    ),
  /** @type {(puzzle?: string) => string} */
  badPuzzle: (puzzle) =>
    t(
      `${puzzle ? `"${puzzle}" is not a puzzle` : "the puzzle is missing"}; expected 2048, shark, 12100, 12094 or 19236`,
      `${puzzle ? `"${puzzle}" 문제는 없습니다` : "문제가 빠졌습니다"}. 2048, shark, 12100, 12094, 19236 중 하나를 적어 주세요`,
    ),
  /** @type {(option: string, command: string) => string} */
  badOption: (option, command) =>
    t(
      `${option} is not an option of "${command}". See tileshark --help.`,
      `"${command}"에는 ${option} 옵션이 없습니다. 도움말: tileshark --help`,
    ),
  /** @type {(name: string) => string} */
  takesNoValue: (name) => t(`--${name} takes no value`, `--${name} 옵션에는 값을 적지 않습니다`),
  /** @type {(name: string, text: string, least: number, most: number, whole: boolean) => string} */
  badNumber: (name, text, least, most, whole) =>
    t(
      `--${name} is "${text}"; expected a ${whole ? "whole " : ""}number from ${least} to ${most}`,
      `--${name} 값이 "${text}"입니다. ${least} 이상 ${most} 이하의 ${whole ? "정수" : "수"}여야 합니다`,
    ),
  /** @type {(text: string) => string} */
  badHints: (text) =>
    t(
      `--hints is "${text}"; expected board, pictures, line or fix`,
      `--hints 값이 "${text}"입니다. board, pictures, line, fix 중 하나여야 합니다`,
    ),
  /** @type {(extra: string) => string} */
  oneFile: (extra) =>
    t(`"${extra}" is one file too many; expected one board`, `파일은 하나만 읽을 수 있습니다: "${extra}"`),
  /** @type {(puzzle: string) => string} */
  noProgram: (puzzle) =>
    t(
      `give either source files, as in: tileshark check ${puzzle} main.py, or a command after --, as in: tileshark check ${puzzle} -- java Main`,
      `소스 파일을 적거나, 실행 명령을 -- 뒤에 적어 주세요. 예: tileshark check ${puzzle} main.py 또는 tileshark check ${puzzle} -- java Main`,
    ),
  /** @type {(example: string) => string} */
  noFolder: (example) =>
    t(`expected one folder, as in: ${example}`, `폴더를 하나 적어 주세요. 예: ${example}`),
  /** @type {(folder: string) => string} */
  noTests: (folder) => t(`"${folder}" has no .in files`, `"${folder}" 폴더에 .in 파일이 없습니다`),
  /** @type {(file: string) => string} */
  wouldOverwrite: (file) =>
    t(
      `"${file}" exists, so nothing was written. Choose another folder, or add --force.`,
      `"${file}" 파일이 이미 있어서 아무것도 쓰지 않았습니다. 다른 폴더를 고르거나 --force를 붙이세요.`,
    ),
  /** @type {(file: string) => string} */
  notSource: (file) =>
    t(
      `"${file}" is not a .py, .c, .cpp, .java, .kt or .js file`,
      `"${file}" 파일은 .py, .c, .cpp, .java, .kt, .js 파일이 아닙니다`,
    ),
  /** @type {(language: string, tried: string[]) => string} */
  noTool: (language, tried) =>
    t(
      `found nothing that runs ${language}; tried ${tried.join(", ")}. Install one of these, or put it on the PATH.`,
      `${language} 실행 도구를 찾지 못했습니다 (찾아본 명령: ${tried.join(", ")}). 하나를 설치하거나 PATH에 추가하세요.`,
    ),
  /** @type {(language: string, lines: string[]) => string} */
  buildFirst: (language, lines) =>
    [t(`build ${language} first, as in:`, `${language} 코드는 이렇게 먼저 빌드해 주세요:`), ...lines].join(
      "\n  ",
    ),
  noKotlinMain: t("There is no fun main().", "fun main() 함수가 없습니다."),
  noMain: t(
    "No class has a public static void main(String[] args).",
    "public static void main(String[] args)가 있는 클래스가 없습니다.",
  ),
  /** @type {(program: string) => string} */
  storeStub: (program) =>
    t(
      `"${program}" is not installed: Windows has only a shortcut to the Microsoft Store by that name. Give just the source file, as in: tileshark check 2048 main.py`,
      `"${program}" 명령은 설치되어 있지 않고, 같은 이름의 Microsoft Store 바로 가기만 있습니다. 소스 파일만 적어 보세요. 예: tileshark check 2048 main.py`,
    ),
  noDevStdin: t(
    "Windows has no /dev/stdin, though the grading server does. Give just the source file, as in: tileshark check 2048 main.js",
    "채점 서버와 달리 Windows에는 /dev/stdin이 없습니다. 소스 파일만 적어 보세요. 예: tileshark check 2048 main.js",
  ),
  notBuilt: t(
    "the solver is not built yet. Run npm run build first.",
    "아직 빌드하지 않았습니다. 먼저 npm run build를 실행하세요.",
  ),
  /** @type {(file: string, code?: string) => string} */
  cannotRead: (file, code) =>
    t(`cannot read "${file}": ${reason(code)}`, `"${file}" 파일을 읽지 못했습니다: ${reason(code)}`),
  /** @type {(place: string, code?: string) => string} */
  cannotWrite: (place, code) =>
    t(`cannot write to ${place}: ${reason(code)}`, `${place}에 쓰지 못했습니다: ${reason(code)}`),
  /** @type {(program: string, code?: string) => string} */
  cannotRun: (program, code) =>
    t(
      `cannot run the command "${program}": ${reason(code)}. Give a .py, .c, .cpp, .java, .kt or .js file, or a built program such as ${BUILT_PROGRAM}. No shell is used, so its arguments are separate words.`,
      `"${program}" 명령을 실행하지 못했습니다: ${reason(code)}. .py, .c, .cpp, .java, .kt, .js 파일이나 ${BUILT_PROGRAM} 같은 실행 파일을 적어 주세요. 셸을 거치지 않으니 인자는 따로 적어야 합니다.`,
    ),
  /** @type {(folder: string, files: string) => string} */
  isFolder: (folder, files) =>
    t(
      `"${folder}" is a folder. Give the files in it, as in: ${files}`,
      `"${folder}" 경로는 폴더입니다. 그 안의 파일을 적어 주세요. 예: ${files}`,
    ),
  /** @type {(file: string, command: string) => string} */
  notOnPath: (file, command) =>
    t(
      `"${file}" is a file, not a command. A source must end in .py, .c, .cpp, .java, .kt or .js, and have no -- before it. Give a built program as ${command}`,
      `"${file}" 파일은 명령이 아닙니다. 소스 파일이라면 이름이 .py, .c, .cpp, .java, .kt, .js로 끝나야 하고 앞에 --를 붙이지 않습니다. 실행 파일이라면 이렇게 적으세요: ${command}`,
    ),
  inputError: REPLAY_WORDS[language].error,
  /** @type {(seconds: number, best: number, bound: number) => string} */
  timeLimit: (seconds, best, bound) =>
    t(
      `no proven answer within ${seconds} s; it is at least ${best} and at most ${bound}. Raise --timeout, or lower --moves.`,
      `${seconds}초 안에 정답을 확정하지 못했습니다. 정답은 ${best} 이상 ${bound} 이하입니다. --timeout을 늘리거나 --moves를 줄여 보세요.`,
    ),
  unsolved: t(
    "the right answer to a board was not found in time. Raise --timeout, or lower --moves.",
    "제한 시간 안에 보드의 정답을 구하지 못했습니다. --timeout을 늘리거나 --moves를 줄여 보세요.",
  ),
  typeBoard: t(
    "Paste a board, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
    "보드를 붙여 넣고 Ctrl-D를 누르세요 (Windows에서는 Ctrl-Z와 Enter).",
  ),

  /** @type {(move: Move) => string} */
  move: (move) => t(REPLAY_WORDS.en.moves[move].toLowerCase(), REPLAY_WORDS.ko.moves[move]),

  tryMore: t("--cases and --seed try more.", "--cases와 --seed로 더 채점할 수 있습니다."),
  raiseTimeout: t("If it is only slow, raise --timeout.", "단지 느린 것이라면 --timeout을 늘려 보세요."),
  /** @type {(run: { milliseconds?: number }) => string} */
  slowest: ({ milliseconds = 0 }) =>
    t(`Slowest board, ${Math.round(milliseconds)} ms`, `가장 오래 걸린 보드, ${Math.round(milliseconds)} ms`),
  /** @type {(how: string | number) => string} */
  ended: (how) =>
    t(
      typeof how === "number" ? `Exit code: ${how}; the grading server accepts only 0` : `Signal: ${how}`,
      typeof how === "number" ? `종료 코드: ${how} (0이 아니면 런타임 에러입니다)` : `시그널: ${how}`,
    ),
  replay: t("Replay", "과정 보기"),
  /** @type {(file: string) => string} */
  failedTest: (file) => t(`It fails ${file}.`, `통과하지 못한 테스트: ${file}`),
  /** @type {(file: string, found: string, expected: number) => string} */
  wrongOutput: (file, found, expected) =>
    t(
      `${file} is itself wrong: it says "${found}", but the answer is ${expected}. Programs are held to ${expected}.`,
      `${file} 파일 자체가 틀렸습니다. 적힌 답은 "${found}", 정답은 ${expected}입니다. 채점은 정답을 기준으로 합니다.`,
    ),
  /** @type {(boards: number, folder: string) => string} */
  wroteCases: (boards, folder) =>
    t(
      `Wrote ${count(boards, "board")} and the answers to ${folder}.`,
      `${folder} 폴더에 보드 ${boards}개와 정답을 저장했습니다.`,
    ),

  file: t("File", "파일"),
  verdict: t("Verdict", "결과"),
  boards: t("Boards", "보드 수"),
  leftovers: {
    "input-file": t("Reads a local file", "로컬 파일을 읽음"),
    "ignores-input": t("Never reads its input", "입력을 읽지 않음"),
    "debug-prints": t("Debug prints", "디버그 출력"),
    "case-count": t("Expects a number of test cases; see --exam", "테스트 케이스 개수를 읽음 (--exam 참고)"),
    fence: t("A Markdown fence", "마크다운 코드 블록 표시"),
    "line-numbers": t("Copied line numbers", "복사된 줄 번호"),
    "void-main": t("main is void", "main이 void임"),
  },
  varies: t("Its answers vary", "실행할 때마다 답이 다름"),
  /** @type {(hint: string) => string} */
  nextHint: (hint) =>
    t(`For the next hint, add --hints ${hint}.`, `다음 힌트를 보려면 --hints ${hint} 옵션을 붙이세요.`),
  carriesOver: t("Fails with several cases in one input", "한 입력에 케이스가 여럿이면 틀림"),
  addExam: t("To check it as it is, add --exam.", "이 형식 그대로 채점하려면 --exam 옵션을 붙이세요."),
  checkOne: t(
    "For the failing boards, check one file alone, or write all the reports with --out FOLDER.",
    "반례를 보려면 파일을 하나씩 채점하거나, --out FOLDER로 결과를 모두 저장하세요.",
  ),
  program: t("Your program", "내 프로그램"),
  reports: t("Reports", "채점 결과"),
  /** @type {(index: string) => string} */
  wroteReports: (index) =>
    t(`Wrote the reports. Their index is ${index}`, `결과를 저장했습니다. 목록: ${index}`),
  /** @type {(file: string) => string} */
  notAReport: (file) =>
    t(
      `"${file}" exists and is no report of ours, so nothing was checked. Choose another folder for --out.`,
      `"${file}" 파일은 채점 결과가 아니어서 덮어쓰지 않았습니다. --out에 다른 폴더를 적어 주세요.`,
    ),
  compare: t(
    'To find the step that goes wrong, print your boards and paste them into "Check mine" on the replay page.',
    "어느 단계에서 틀리는지 보려면, 중간 보드를 출력해서 과정 보기 페이지의 ‘내 풀이 점검’ 탭에 붙여 넣으세요.",
  ),
}))[language];

export const checkWords = CHECK_WORDS[language];
