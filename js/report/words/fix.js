// The words of a fix. That the program passes with it is proven, but not why. So a reason says only what
// such an edit always does.

/** @import { EditKind } from "../../check/types.js" */
import { count, inBoth } from "../../words.js";

const all = new Intl.ListFormat("en-GB");

export const FIX_WORDS = inBoth((t) => ({
  /** @type {(lines: number[], hasMore: boolean) => string} */
  where: (lines, hasMore) =>
    t(
      `A small change at ${lines.length > 1 ? "lines" : "line"} ${all.format(lines.map(String))}${hasMore ? ", and in the places that go with it," : ""} makes it pass every board tried.`,
      `${lines.join(", ")}번째 줄${hasMore ? "과 그에 딸린 곳들" : " 부분"}을 조금 고치면 채점한 보드를 모두 통과합니다.`,
    ),
  passes: (/** @type {number} */ boards) =>
    t(
      `With this change it passes all ${count(boards, "board")}.`,
      `이렇게 고치면 보드 ${boards}개를 모두 통과합니다.`,
    ),
  notFound: t("No fix was found.", "고칠 방법을 찾지 못했습니다."),
  stopped: t("The search for a fix was stopped.", "고칠 방법 찾기를 중지했습니다."),
  /** @type {(does: "starts-processes" | "changes-files", line: number) => string} */
  unsafe: (does, line) =>
    t(
      `No fix was looked for: line ${line} may ${does === "changes-files" ? "write or remove files" : "start a process"}, and edited copies of it could do harm.`,
      `${line}번째 줄이 ${does === "changes-files" ? "파일을 쓰거나 지울" : "다른 프로세스를 실행할"} 수 있어, 코드를 바꿔 가며 실행하면 위험하므로 고칠 방법을 찾지 않았습니다.`,
    ),

  /** @type {Record<EditKind, string>} */
  why: {
    copy: t(
      "The copy now has rows and cells of its own, so changing it leaves the original as it was.",
      "이제 안쪽까지 따로 복사하므로, 복사본을 바꿔도 원본은 그대로입니다.",
    ),
    "in-place": t(
      "The assignment now changes what the rest of the program sees, not just a local name.",
      "이제 지역 이름만 바뀌는 것이 아니라, 다른 곳에서 보는 값이 바뀝니다.",
    ),
    local: t(
      "Each call now has its own variable, which a deeper call cannot overwrite.",
      "이제 호출마다 변수를 따로 가지므로, 더 깊은 호출이 덮어쓰지 못합니다.",
    ),
    restore: t(
      "What one branch changes is now put back, so the next does not inherit it.",
      "이제 한 분기에서 바꾼 값을 되돌리므로, 다음 분기에 남지 않습니다.",
    ),
    "keep-best": t(
      "A later, smaller value can no longer replace a larger one.",
      "이제 나중에 나온 작은 값이 더 큰 값을 덮어쓰지 않습니다.",
    ),
    empty: t(
      "There may be nothing to choose from, and that case now has a value.",
      "고를 것이 하나도 없는 경우에도 이제 값이 정해집니다.",
    ),
    move: t(
      "A statement's place decides when it runs, and which values it sees.",
      "같은 문장도 위치에 따라 언제 실행되는지, 어떤 값을 보는지가 달라집니다.",
    ),
    insert: t(
      "The code after this point now sees the effect of the added statement.",
      "이 뒤의 코드는 이제 추가한 문장이 실행된 상태에서 이어집니다.",
    ),
    delete: t(
      "What this statement changed or skipped is now left alone.",
      "이 문장이 바꾸거나 건너뛰던 것을 이제 그대로 둡니다.",
    ),
    jump: t(
      "This decides whether the rest of the loop or the function still runs.",
      "반복문이나 함수의 나머지 부분을 실행할지가 여기서 정해집니다.",
    ),
    condition: t(
      "The condition decides which cases go this way; try one that the old and the new treat differently.",
      "어떤 경우가 이쪽으로 가는지는 이 조건이 정합니다. 고치기 전과 후의 결과가 갈리는 경우를 따라가 보세요.",
    ),
    bound: t(
      "The range decides which values the loop visits; compare its first and last, before and after.",
      "반복문이 어떤 값을 거치는지는 이 범위가 정합니다. 고치기 전과 후의 첫 값과 마지막 값을 비교해 보세요.",
    ),
    number: t(
      "Everything that is worked out from this number changes with it; hold it against the problem's rules.",
      "이 수로 계산하는 값이 모두 함께 달라집니다. 문제의 규칙과 맞춰 보세요.",
    ),
    operator: t(
      "The operator decides how the two values combine; work one small case through both ways.",
      "두 값을 어떻게 계산할지는 이 연산이 정합니다. 작은 예로 고치기 전과 후를 계산해 보세요.",
    ),
    name: t(
      "The two variables can differ here; compare what each holds at this point.",
      "이 시점에 두 변수의 값은 다를 수 있습니다. 각각 무엇이 들어 있는지 비교해 보세요.",
    ),
    exchange: t(
      "Their order matters whenever the two differ, as a row and a column do.",
      "행과 열처럼, 두 값이 서로 다를 때는 순서에 따라 결과가 달라집니다.",
    ),
  },
}));
