// Findings in Korean. A particle depends on how the word before it is read, so every name is followed
// by 함수 or 변수, and every number by a counter or by 입니다.

import { TOWARDS } from "./ko.js";

/** @import { Move } from "tileshark" */
/** @import { Finding } from "../check/types.js" */

/** @param {Finding["step"]} step */
const towards = (step) => TOWARDS[/** @type {Move} */ (step)];

/** @param {Finding} finding */
function place({ function: name, line, callLine }) {
  if (!name) return `${line}번째 줄에서`;
  return callLine ? `${callLine}번째 줄에서 호출한 ${name} 함수에서` : `${name} 함수의 ${line}번째 줄에서`;
}

/** @param {Finding} finding */
function wrongStep({ puzzle, stage, step }) {
  if (puzzle === "2048")
    return `이동 결과가 틀렸습니다. 가장 가까운 올바른 결과는 ${towards(step)} 민 보드입니다.`;
  if (stage === "swim") return `${step}번 물고기가 이동할 차례였는데, 결과가 규칙과 다릅니다.`;
  if (stage === "turn")
    return `물고기가 모두 올바른 칸으로 이동했지만, ${step}번 물고기의 방향이 틀렸습니다.`;
  return "물고기가 다시 이동하기 전에, 상어가 한 마리를 먹은 것만으로는 설명되지 않는 변화가 생겼습니다.";
}

/** @param {Finding} finding */
function leftOver({ stage, step, variable, sums }) {
  if (sums)
    return `새 분기를 시작할 때 ${variable} 변수의 값은 ${sums[0]}입니다. 올바른 합은 ${sums[1]}입니다.`;
  if (stage) return `새 분기를 시작할 때 ${variable} 변수에 있는 ${step}번 물고기의 정보가 틀렸습니다.`;
  return `새 분기가 ${variable} 변수에 남아 있던 잘못된 보드에서 시작했습니다.`;
}

/** @type {typeof import("./finding-en.js").en} */
export const ko = {
  title: ({ kind, puzzle, line }) =>
    `${line}번째 줄: ${
      {
        "wrong-step": "이동 결과가 규칙과 다릅니다",
        "not-restored": "앞선 분기의 변경을 되돌리지 않았습니다",
        "missed-step":
          puzzle === "shark"
            ? "먹을 수 있는 물고기를 탐색하지 않았습니다"
            : "필요한 이동을 탐색하지 않았습니다",
        "extra-step":
          puzzle === "shark" ? "상어가 갈 수 없는 칸으로 갔습니다" : "이동 횟수 제한을 넘었습니다",
        "wrong-score": "정답 상태에 도달했지만 다른 값을 출력했습니다",
        crash: "실행 중 오류가 났습니다",
      }[kind]
    }`,

  sentences: {
    "wrong-step": (finding) => [
      `${place(finding)} ${wrongStep(finding)}`,
      finding.writeLine !== null && `틀린 칸에 마지막으로 값을 쓴 곳은 ${finding.writeLine}번째 줄입니다.`,
    ],
    "not-restored": (finding) => [
      `${place(finding)} ${leftOver(finding)}`,
      finding.sums
        ? "합을 인자로 넘기거나, 돌아올 때 먹은 물고기의 번호를 다시 빼세요."
        : "분기마다 깊은 복사본을 쓰거나, 함수가 어디서 끝나든 다음 분기 전에 변경을 모두 되돌리세요.",
    ],
    "missed-step": (finding) => [
      `이 상태까지는 도달했지만, 정답으로 이어지는 ${
        finding.puzzle === "shark" ? `${finding.step}번 물고기를 먹는` : `${towards(finding.step)} 미는`
      } 경우를 이어서 탐색하지 않았습니다.`,
      `${place(finding)} 다음으로 넘어갔습니다. 건너뛰거나 탐색을 끝내는 조건을 확인하세요.`,
    ],
    "extra-step": (finding) => [
      finding.puzzle === "2048"
        ? `${place(finding)} ${towards(finding.step)} 한 번 더 밀어, 제한된 횟수로는 만들 수 없는 보드가 되었습니다.`
        : `${place(finding)} ${
            finding.step
              ? `상어가 바라보는 방향에 없는 ${finding.step}번 물고기를 먹었습니다`
              : "먹을 수 있는 물고기를 먹지 않은 채 탐색을 이어 갔습니다"
          }.`,
    ],
    "wrong-score": ({ variable, writeLine }) => [
      "정답이 되는 이 상태에 도달했지만, 다른 값을 출력했습니다.",
      variable && `출력한 값은 ${variable} 변수에 있고, ${writeLine}번째 줄에서 마지막으로 바뀌었습니다.`,
      "점수의 시작 값과, 모든 상태에서 점수를 반영하는지 확인하세요.",
    ],
    crash: (finding) => [`${place(finding)} 오류로 멈췄습니다.`],
  },

  labels: {
    "wrong-step": { before: "이동 전", yours: "내 결과", right: "올바른 결과" },
    "not-restored": { yours: "실제 시작 상태", right: "올바른 시작 상태" },
    "missed-step": { before: "도달한 상태", right: "놓친 상태" },
    "extra-step": { before: "이동 전", yours: "내 결과" },
    "wrong-score": { yours: "도달한 상태" },
    crash: { yours: "마지막으로 본 상태" },
  },
};
