// The words of findings. Each says only what the judge saw, and belongs to one step of help: `title`, `seen`
// and `labels` go with the pictures and name no place, `where` goes with the line, and `advice` comes last.

/** @import { Move } from "tileshark" */
/** @import { Finding } from "../../check/types.js" */
import { TOWARDS } from "../../replay/words.js";
import { inBoth } from "../../words.js";

/**
 * @template T
 * @typedef {Record<Finding["kind"], T>} ByKind
 */

/** @param {Finding["step"]} step */
const towards = (step) => TOWARDS[/** @type {Move} */ (step)];

export const FINDING_WORDS = inBoth((t) => ({
  /** @param {Finding} finding */
  title: ({ kind, puzzle, step }) =>
    ({
      "wrong-step": t(
        `A ${puzzle === "shark" ? "step" : "move"} breaks the rules`,
        "이동 결과가 규칙과 다릅니다",
      ),
      "not-restored": t("An earlier branch's change is not undone", "앞선 분기의 변경을 되돌리지 않았습니다"),
      "missed-step":
        puzzle === "shark"
          ? t("A bite is never followed up", "먹을 수 있는 물고기를 탐색하지 않았습니다")
          : t("A move is never followed up", "필요한 이동을 탐색하지 않았습니다"),
      "extra-step":
        puzzle === "shark"
          ? step
            ? t("A bite that the rules forbid", "상어가 갈 수 없는 칸으로 갔습니다")
            : t("A round with no bite", "상어가 먹지 않았는데 물고기가 다시 이동합니다")
          : t("A move past the limit", "이동 횟수 제한을 넘었습니다"),
      "wrong-score": t(
        "The best position is reached, but not reported",
        "정답 상태에 도달했지만 다른 값을 출력했습니다",
      ),
      crash: t("The program crashes", "실행 중 오류가 났습니다"),
    })[kind],

  /** @type {ByKind<(finding: Finding) => string>} */
  seen: {
    "wrong-step"({ puzzle, stage, step }) {
      if (puzzle === "2048")
        return t(
          `The nearest right result is that of moving ${step}.`,
          `가장 가까운 올바른 결과는 ${towards(step)} 민 보드입니다.`,
        );
      if (stage === "swim")
        return t(
          `It was fish ${step}'s turn to swim, and the sea did not become what the rules make.`,
          `${step}번 물고기가 이동할 차례였는데, 결과가 규칙과 다릅니다.`,
        );
      if (stage === "turn")
        return t(
          `Every fish swam to the right cell, but fish ${step} was left facing the wrong way.`,
          `물고기가 모두 올바른 칸으로 이동했지만, ${step}번 물고기의 방향이 틀렸습니다.`,
        );
      return t(
        "The sea changed between two rounds of swims in a way that no bite explains.",
        "물고기가 다시 이동하기 전에, 상어가 한 마리를 먹은 것만으로는 설명되지 않는 변화가 생겼습니다.",
      );
    },
    "not-restored"({ puzzle, stage, step, variable, sums, before }) {
      if (before)
        return t(
          `Each move was made on the result of the last one: ${variable} never went back to an earlier board.`,
          `모든 이동이 바로 앞 이동의 결과에서 이어졌습니다. ${variable} 변수가 이전 보드로 한 번도 돌아가지 않았습니다.`,
        );
      if (sums)
        return t(
          `A new branch began with ${variable} at ${sums[0]}, where the sum is ${sums[1]}.`,
          `새 분기를 시작할 때 ${variable} 변수의 값은 ${sums[0]}입니다. 올바른 합은 ${sums[1]}입니다.`,
        );
      if (stage)
        return t(
          `A new branch began with the wrong data for fish ${step} in ${variable}.`,
          `새 분기를 시작할 때 ${variable} 변수에 있는 ${step}번 물고기의 정보가 틀렸습니다.`,
        );
      if (puzzle === "shark")
        return t(
          `When the fish of a new branch began to swim, ${variable} held a sea that no bite makes of the right one.`,
          `새 분기에서 물고기가 이동하기 시작할 때, ${variable} 변수의 상태는 올바른 상태에서 한 마리를 먹어서는 나올 수 없는 것이었습니다.`,
        );
      return t(
        `A new branch began from the wrong board, which it found in ${variable}.`,
        `새 분기가 ${variable} 변수에 남아 있던 잘못된 보드에서 시작했습니다.`,
      );
    },
    "missed-step": ({ puzzle, step }) =>
      t(
        `Your program reached this position, but did not search on with ${puzzle === "shark" ? `a bite of fish ${step}` : `a move ${step}`}, which leads to the answer.`,
        `이 상태까지는 도달했지만, 정답으로 이어지는 ${puzzle === "shark" ? `${step}번 물고기를 먹는` : `${towards(step)} 미는`} 경우를 이어서 탐색하지 않았습니다.`,
      ),
    "extra-step"({ puzzle, step }) {
      if (puzzle === "2048")
        return t(
          `It moved ${step} once more, to a board that the move limit puts out of reach.`,
          `${towards(step)} 한 번 더 밀어, 제한된 횟수로는 만들 수 없는 보드가 되었습니다.`,
        );
      if (step)
        return t(
          `The hunt went on with a bite of fish ${step}, which is not straight ahead of the shark.`,
          `상어가 바라보는 방향에 없는 ${step}번 물고기를 먹었습니다.`,
        );
      return t(
        "The fish swam again, although none of them had been eaten since their last round.",
        "지난 이동 뒤로 먹힌 물고기가 없는데 물고기들이 다시 이동했습니다.",
      );
    },
    "wrong-score": ({ variable }) =>
      t(
        `Your program reached this position, which gives the right answer, but it printed another number.${variable ? ` That number is in ${variable}.` : ""}`,
        `정답이 되는 이 상태에 도달했지만, 다른 값을 출력했습니다.${variable ? ` 출력한 값은 ${variable} 변수에 있습니다.` : ""}`,
      ),
    crash: () => "",
  },

  /** @param {Finding} finding */
  where: ({ function: name, region: [from, to] }) =>
    from === to
      ? t(
          `It shows on line ${from}${name ? `, in ${name}` : ""}.`,
          `${name ? `${name} 함수의 ` : ""}${from}번째 줄에서 드러납니다.`,
        )
      : t(
          `It shows within lines ${from} to ${to}${name ? `, in ${name}` : ""}. No one line stands out, and the cause may also be in what they call or are given.`,
          `${name ? `${name} 함수의 ` : ""}${from}~${to}번째 줄에서 드러납니다. 한 줄로 좁힐 수는 없고, 원인이 여기서 호출하는 함수나 넘겨받은 값에 있을 수도 있습니다.`,
        ),

  /** @type {Partial<ByKind<(finding: Finding) => string>>} */
  advice: {
    "not-restored": ({ sums }) =>
      sums
        ? t(
            "Pass the sum as an argument, or take each bite off it again on the way back.",
            "합을 인자로 넘기거나, 돌아올 때 먹은 물고기의 번호를 다시 빼세요.",
          )
        : t(
            "Give each branch a deep copy of its own, or undo every change before the next branch, on every way out of the function.",
            "분기마다 깊은 복사본을 쓰거나, 함수가 어디서 끝나든 다음 분기 전에 변경을 모두 되돌리세요.",
          ),
    "missed-step": () =>
      t(
        "Check the conditions that skip a step or end the search.",
        "건너뛰거나 탐색을 끝내는 조건을 확인하세요.",
      ),
    "wrong-score": () =>
      t(
        "Check where the score starts, and that every position counts towards it.",
        "점수의 시작 값과, 모든 상태에서 점수를 반영하는지 확인하세요.",
      ),
  },

  /** @type {ByKind<{ before?: string, yours?: string, right?: string }>} */
  labels: {
    "wrong-step": {
      before: t("Before", "이동 전"),
      yours: t("Yours", "내 결과"),
      right: t("Right", "올바른 결과"),
    },
    "not-restored": {
      before: t("The first move began from", "첫 이동의 시작 상태"),
      yours: t("It began from", "실제 시작 상태"),
      right: t("It should begin from", "올바른 시작 상태"),
    },
    "missed-step": { before: t("It reached", "도달한 상태"), right: t("It missed", "놓친 상태") },
    "extra-step": { before: t("Before", "이동 전"), yours: t("Yours", "내 결과") },
    "wrong-score": { yours: t("It reached", "도달한 상태") },
    crash: { yours: t("Last seen", "마지막으로 본 상태") },
  },
}));
