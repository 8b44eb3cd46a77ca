// What the page and the command both say about a check.

import { count, inBoth } from "../../words.js";

/** @type {(boards: number) => string} */
const boards = (boards) => count(boards, "board");

/** @type {(lines: number[]) => string} */
const onLines = (lines) => `on ${lines.length === 1 ? "line" : "lines"} ${lines.join(", ")}`;

export const CHECK_WORDS = inBoth((t) => ({
  stages: {
    building: t("Building", "빌드 중"),
    trying: t("Trying boards", "채점 중"),
    timing: t("Timing it", "시간을 재는 중"),
    shrinking: t("Shrinking the failing board", "반례를 줄이는 중"),
    diagnosing: t("Looking for the mistake", "원인을 찾는 중"),
    watching: t("Watching your program", "프로그램 실행을 지켜보는 중"),
    fixing: t("Looking for a fix", "고칠 방법을 찾는 중"),
    proving: t("Testing a fix", "고친 코드를 채점하는 중"),
  },

  verdicts: {
    passed: t("Passed", "통과"),
    "wrong-answer": t("Wrong answer", "틀렸습니다"),
    crashed: t("Crashed", "런타임 에러"),
    "timed-out": t("Timed out", "시간 초과"),
    "bad-output": t("Bad output", "출력 오류"),
    "compile-error": t("Compile error", "컴파일 에러"),
  },

  input: t("Input", "입력"),
  shrunk: t("Input, shrunk", "줄인 반례"),
  expected: t("Expected", "정답"),
  actual: t("Actual", "내 답"),
  output: t("Output", "출력"),
  errors: t("Standard error", "표준 에러"),
  compiler: t("Error message", "오류 메시지"),
  /** @type {(from: number, to?: number) => string} */
  lines: (from, to = from) =>
    from === to ? t(`Line ${from}`, `${from}번째 줄`) : t(`Lines ${from}–${to}`, `${from}~${to}번째 줄`),
  line: t("Right line", "정답 경로"),
  noMoves: t("no move is needed", "움직일 필요 없음"),
  mistake: t("The mistake", "원인"),
  twin: t("Or, since it behaves the same on every board", "또는 (어떤 보드에서도 결과가 같은 실수)"),
  advice: t("Advice", "조언"),

  /** @type {(count: number, seed: number) => string} */
  passed: (count, seed) =>
    t(
      `Passed: right on ${boards(count)} (seed ${seed}). That is no proof.`,
      `통과: 보드 ${count}개를 모두 맞혔습니다 (시드 ${seed}). 정답이라는 증명은 아닙니다.`,
    ),
  /** @type {(count: number, seed: number) => string} */
  wrong: (count, seed) =>
    t(`Wrong answer on board ${count} (seed ${seed}).`, `틀렸습니다: ${count}번째 보드 (시드 ${seed})`),
  /** @type {(line: number | null) => string} */
  compileError: (line) =>
    t(
      `Your program does not compile${line ? `: the first error is on line ${line}` : ""}.`,
      `컴파일 에러${line ? `: 첫 오류는 ${line}번째 줄에 있습니다` : "가 났습니다"}.`,
    ),
  /** @type {(line: number) => string} */
  failsFrom: (line) =>
    t(`Your program fails because of line ${line}.`, `${line}번째 줄 때문에 통과하지 못합니다.`),
  /** @type {(line: number | null) => string} */
  crashed: (line) =>
    t(
      `Your program crashed${line ? ` on line ${line}` : ""}.`,
      `런타임 에러: 프로그램이 ${line ? `${line}번째 줄에서 ` : ""}비정상 종료했습니다.`,
    ),
  /** @type {(seconds: number, line?: number) => string} */
  timedOut: (seconds, line) =>
    t(
      `Your program did not finish within ${seconds} s${line ? `, and was stopped on line ${line}` : ""}. Look for an endless loop.`,
      `프로그램이 ${seconds}초 안에 끝나지 ${line ? `않아 ${line}번째 줄에서 멈췄습니다` : "않았습니다"}. 무한 루프가 없는지 확인하세요.`,
    ),
  endless: t(
    "Your program's output does not end, so it was stopped. Look for a print inside an endless loop.",
    "출력 초과: 출력이 끝나지 않아 프로그램을 멈췄습니다. 무한 루프 안에 출력문이 없는지 확인하세요.",
  ),
  silent: t(
    "Your program printed nothing; expected the answer on standard output.",
    "프로그램이 아무것도 출력하지 않았습니다. 표준 출력으로 답을 출력해야 합니다.",
  ),
  chatty: t("Your program printed more than the answer.", "답 외의 내용이 함께 출력되었습니다."),
  notANumber: t(
    "Your program's output is not a whole number of at most 20 digits.",
    "출력이 20자리 이하의 정수가 아닙니다.",
  ),

  causes: {
    index: t(
      "An index was out of bounds. Check the edges of the board and the sizes of your arrays.",
      "인덱스가 범위를 벗어났습니다. 보드의 가장자리와 배열 크기를 확인하세요.",
    ),
    stack: t(
      "The stack overflowed. Look for a recursion that never ends.",
      "스택이 넘쳤습니다. 끝나지 않는 재귀 호출이 없는지 확인하세요.",
    ),
    memory: t(
      "It ran out of memory. Look for a list or a queue that keeps growing.",
      "메모리가 부족합니다. 끝없이 커지는 리스트나 큐가 없는지 확인하세요.",
    ),
    null: t(
      "It used a value that is not there: an empty cell, an eaten fish, or a place off the board, perhaps.",
      "없는 값을 사용했습니다. 빈칸이나 이미 먹힌 물고기, 보드 밖의 칸이 아닌지 확인하세요.",
    ),
    division: t("It divided by zero.", "0으로 나눴습니다."),
    "bad-access": t(
      "It touched memory that is not its own. The usual causes are an index out of bounds and a recursion that never ends.",
      "잘못된 메모리에 접근했습니다. 대개 범위를 벗어난 인덱스나 끝나지 않는 재귀 호출이 원인입니다.",
    ),
    "missing-file": t("It tried to open a file that is not there.", "없는 파일을 열려고 했습니다."),
    input: t(
      "It could not read a number. Compare the way it reads with the input.",
      "숫자를 읽지 못했습니다. 입력을 읽는 방식이 입력 형식과 맞는지 확인하세요.",
    ),
    exception: t("It threw an exception that nothing caught.", "처리되지 않은 예외가 발생했습니다."),
    unknown: "",
  },

  /** @type {Record<import("../../check/types.js").Leftover["kind"], (lines: number[]) => string>} */
  leftovers: {
    "input-file": (lines) =>
      t(
        `It opens a file${lines.length ? ` ${onLines(lines)}` : " such as input.txt"}, which the grading server does not have; read standard input instead.`,
        `${lines.length ? `${lines.join(", ")}번째 줄에서` : "input.txt 같은"} 파일을 열고 있습니다. 채점 서버에는 그 파일이 없으니 표준 입력을 읽도록 바꾸세요.`,
      ),
    "ignores-input": () =>
      t(
        "It never reads its input: it behaves the same with no board at all. Read standard input, not a file (as freopen does) or a board in the code.",
        "프로그램이 입력을 읽지 않습니다. 보드를 주지 않아도 똑같이 동작합니다. 파일(freopen 등)이나 코드 안의 보드 대신 표준 입력을 읽으세요.",
      ),
    "debug-prints": (lines) =>
      t(
        `Remove the debug prints, or send them to standard error.${lines.length ? ` They are ${onLines(lines)}.` : ""}`,
        `디버그 출력을 지우거나 표준 에러로 보내세요.${lines.length ? ` 디버그 출력은 ${lines.join(", ")}번째 줄에 있습니다.` : ""}`,
      ),
    fence: () =>
      t(
        "The ``` marks are Markdown that was copied with the code. Remove those lines, and any text outside them.",
        "``` 표시는 코드와 함께 복사된 마크다운입니다. 그 줄과 그 바깥의 글을 지우세요.",
      ),
    "line-numbers": () =>
      t(
        "Line numbers were copied with the code. Remove them, or copy it again without them.",
        "줄 번호가 코드와 함께 복사되었습니다. 줄 번호를 지우거나 줄 번호 없이 다시 복사하세요.",
      ),
    "void-main": () =>
      t(
        "A void main leaves the exit code to chance, and the grading server accepts only 0. Write int main, and end it with return 0.",
        "void main은 종료 코드가 정해지지 않는데, 종료 코드가 0이 아니면 런타임 에러입니다. int main으로 바꾸고 return 0으로 끝내세요.",
      ),
    "case-count": () =>
      t(
        'It expects a number of test cases first, as in Samsung\'s own exam: with a line "1" in front, it answers the sample. This problem\'s input is one board, so before you submit it, remove that loop and any "#1" before the answer.',
        '삼성 시험 형식처럼 테스트 케이스 개수를 먼저 읽고 있습니다. 입력 앞에 "1"을 한 줄 넣으면 예제의 답을 출력합니다. 이 문제의 입력은 보드 하나뿐이니, 제출하기 전에 그 반복문과 답 앞의 "#1" 같은 번호를 지우세요.',
      ),
  },

  inExamForm: t(
    "Checked in exam form: the input is a number of cases and that many boards, and each answer is a line such as “#1 33”.",
    "시험 형식으로 채점했습니다. 입력은 테스트 케이스 개수와 그만큼의 보드이고, 답은 ‘#1 33’처럼 한 줄씩 출력합니다.",
  ),
  carriesOver: t(
    "Your program is right on each board alone, but not when one input holds several.",
    "보드를 하나씩 주면 모두 맞히지만, 한 입력에 여러 개를 주면 틀립니다.",
  ),
  notReset: t(
    "Look for something that is not reset between two cases, and at how the next board is read.",
    "테스트 케이스 사이에 초기화하지 않은 것이 없는지, 다음 보드를 제대로 읽는지 확인하세요.",
  ),
  /** @type {(number: number) => string} */
  expectedOfCase: (number) => t(`Expected for case ${number}`, `${number}번 케이스의 정답`),

  /** @type {(first: string, second: string) => string} */
  varies: (first, second) =>
    t(
      `Its answers vary: on one board it gave ${first}, and then ${second}. Look for a variable or an array that is read before it is set, or an index out of bounds.`,
      `같은 보드인데 실행할 때마다 답이 다릅니다 (${first} → ${second}). 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스가 없는지 확인하세요.`,
    ),
  /** @type {(line: number) => string} */
  outOfBounds: (line) =>
    t(
      `On this board, line ${line} reaches outside an array. That may not be what went wrong, but after it a program can do anything.`,
      `이 보드에서 ${line}번째 줄이 배열 범위를 벗어납니다. 이것이 원인이 아닐 수도 있지만, 범위를 벗어난 뒤에는 어떤 결과든 나올 수 있습니다.`,
    ),
  mayBeFor: {
    2048: t(
      "This code fails the first sample here, but gets a sample of 2048 right. Is it for 2048?",
      "이 코드는 첫 번째 예제부터 틀리지만 2048 예제는 맞힙니다. 2048 풀이인가요?",
    ),
    shark: t(
      "This code fails the first sample here, but gets a sample of Teenage Shark right. Is it for that puzzle?",
      "이 코드는 첫 번째 예제부터 틀리지만 청소년 상어 예제는 맞힙니다. 청소년 상어 풀이인가요?",
    ),
  },
  noAnswer: t("no answer", "답 없음"),
  unconfirmed: t(
    "One run failed, but not when it was repeated alone, so it does not count. The machine may have been busy, or runs may have shared a file.",
    "한 번 실패했지만 따로 다시 실행하니 재현되지 않아 제외했습니다. 컴퓨터가 바빴거나, 동시에 실행된 프로그램끼리 같은 파일을 썼을 수 있습니다.",
  ),

  /** @type {(count: number, wrong: number) => string} */
  evidence: (count, wrong) =>
    t(
      `This predicts your program's answer on all ${boards(count)} tried, ${wrong} of them wrong.`,
      `채점한 보드 ${count}개(오답 ${wrong}개) 모두에서 이 실수로 나오는 답과 프로그램의 답이 같습니다.`,
    ),
  /** @type {(ids: string[]) => string} */
  rivals: (ids) =>
    t(
      `No mistake is named: the boards tried do not tell ${ids.join(" and ")} apart.`,
      `채점한 보드로는 다음 실수를 구별할 수 없어 원인을 단정하지 않습니다: ${ids.join(", ")}`,
    ),
  noneFits: t("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없습니다."),
  incomplete: t(
    "Past five moves, some mistakes take too long to try on boards above 4×4.",
    "이동이 5번을 넘으면 4×4보다 큰 보드에서는 일부 실수를 확인하지 못합니다.",
  ),
  /** @type {(count: number, high: number, low: number) => string} */
  tally: (count, high, low) =>
    t(
      `Of ${boards(count)}, the answer was too high on ${high} and too low on ${low}.`,
      `보드 ${count}개 중 ${high}개에서 정답보다 크고, ${low}개에서 정답보다 작았습니다.`,
    ),
  /** @type {(n: number) => string} */
  onlyLarge: (n) =>
    t(
      `It was wrong only on large boards, from ${n}×${n} up; check your array sizes and loop bounds.`,
      `${n}×${n} 이상의 큰 보드에서만 틀렸습니다. 배열 크기와 반복문의 범위를 확인하세요.`,
    ),
  /** @type {(arrow: string) => string} */
  onlyDirection: (arrow) =>
    t(
      `It was wrong only on boards whose answer needs a move ${arrow}; check the code for that direction.`,
      `${arrow} 방향으로 움직여야 정답이 나오는 보드에서만 틀렸습니다. 그 방향을 처리하는 코드를 확인하세요.`,
    ),
}));
