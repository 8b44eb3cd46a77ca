// The words of findings. Each sentence says only what the judge saw; advice says that it is advice.

/** @import { Move } from "tileshark" */
/** @import { Finding } from "../../check/types.js" */
import { TOWARDS } from "../../replay/words.js";
import { inBoth } from "../../words.js";

/** @typedef {Record<Finding["kind"], (finding: Finding) => (string | false | null)[]>} Sentences */
/** @typedef {Record<Finding["kind"], { before?: string, yours?: string, right?: string }>} Labels */

/** @param {Finding["step"]} step */
const towards = (step) => TOWARDS[/** @type {Move} */ (step)];

/** @param {Finding} finding */
function place({ function: name, line, callLine }) {
  if (!name) return `On line ${line},`;
  return callLine ? `In ${name}, called on line ${callLine},` : `In ${name}, on line ${line},`;
}

/** @param {Finding} finding */
function placeKo({ function: name, line, callLine }) {
  if (!name) return `${line}번째 줄에서`;
  return callLine ? `${callLine}번째 줄에서 호출한 ${name} 함수에서` : `${name} 함수의 ${line}번째 줄에서`;
}

/** @param {Finding} finding */
function wrongStep({ puzzle, stage, step }) {
  if (puzzle === "2048") return `a move went wrong. The nearest right result is that of moving ${step}.`;
  if (stage === "swim")
    return `it was fish ${step}'s turn to swim, and the sea did not become what the rules make.`;
  if (stage === "turn")
    return `every fish swam to the right cell, but fish ${step} was left facing the wrong way.`;
  return "the sea changed between two rounds of swims in a way that no bite explains.";
}

/** @param {Finding} finding */
function wrongStepKo({ puzzle, stage, step }) {
  if (puzzle === "2048")
    return `이동 결과가 틀렸습니다. 가장 가까운 올바른 결과는 ${towards(step)} 민 보드입니다.`;
  if (stage === "swim") return `${step}번 물고기가 이동할 차례였는데, 결과가 규칙과 다릅니다.`;
  if (stage === "turn")
    return `물고기가 모두 올바른 칸으로 이동했지만, ${step}번 물고기의 방향이 틀렸습니다.`;
  return "물고기가 다시 이동하기 전에, 상어가 한 마리를 먹은 것만으로는 설명되지 않는 변화가 생겼습니다.";
}

/** @param {Finding} finding */
function leftOver({ puzzle, stage, step, variable, sums }) {
  if (sums) return `a new branch began with ${variable} at ${sums[0]}, where the sum is ${sums[1]}.`;
  if (stage) return `a new branch began with the wrong data for fish ${step} in ${variable}.`;
  return `a new branch began from the wrong ${puzzle === "shark" ? "sea" : "board"}, which it found in ${variable}.`;
}

/** @param {Finding} finding */
function leftOverKo({ stage, step, variable, sums }) {
  if (sums)
    return `새 분기를 시작할 때 ${variable} 변수의 값은 ${sums[0]}입니다. 올바른 합은 ${sums[1]}입니다.`;
  if (stage) return `새 분기를 시작할 때 ${variable} 변수에 있는 ${step}번 물고기의 정보가 틀렸습니다.`;
  return `새 분기가 ${variable} 변수에 남아 있던 잘못된 보드에서 시작했습니다.`;
}

export const FINDING_WORDS = inBoth((t) => ({
  /** @param {Finding} finding */
  title: ({ kind, puzzle, line }) =>
    t(
      `Line ${line}: ${
        {
          "wrong-step": puzzle === "shark" ? "a step breaks the rules" : "a move breaks the rules",
          "not-restored": "an earlier branch's change is not undone",
          "missed-step": puzzle === "shark" ? "a bite is never followed up" : "a move is never followed up",
          "extra-step": puzzle === "shark" ? "a bite that the rules forbid" : "a move past the limit",
          "wrong-score": "the best position is reached, but not reported",
          crash: "the program crashes",
        }[kind]
      }`,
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
    ),

  /** @type {Sentences} */
  sentences: {
    "wrong-step": (finding) =>
      t(
        [
          `${place(finding)} ${wrongStep(finding)}`,
          finding.writeLine !== null && `Line ${finding.writeLine} last wrote a cell that differs.`,
        ],
        [
          `${placeKo(finding)} ${wrongStepKo(finding)}`,
          finding.writeLine !== null &&
            `틀린 칸에 마지막으로 값을 쓴 곳은 ${finding.writeLine}번째 줄입니다.`,
        ],
      ),
    "not-restored": (finding) =>
      t(
        [
          `${place(finding)} ${leftOver(finding)}`,
          finding.sums
            ? "Pass the sum as an argument, or take each bite off it again on the way back."
            : "Give each branch a deep copy of its own, or undo every change before the next branch, on every way out of the function.",
        ],
        [
          `${placeKo(finding)} ${leftOverKo(finding)}`,
          finding.sums
            ? "합을 인자로 넘기거나, 돌아올 때 먹은 물고기의 번호를 다시 빼세요."
            : "분기마다 깊은 복사본을 쓰거나, 함수가 어디서 끝나든 다음 분기 전에 변경을 모두 되돌리세요.",
        ],
      ),
    "missed-step": (finding) =>
      t(
        [
          `Your program reached this position, but did not search on with ${
            finding.puzzle === "shark" ? `a bite of fish ${finding.step}` : `a move ${finding.step}`
          }, which leads to the answer.`,
          `${place(finding)} it went on to something else. Check the conditions that skip a step or end the search.`,
        ],
        [
          `이 상태까지는 도달했지만, 정답으로 이어지는 ${
            finding.puzzle === "shark" ? `${finding.step}번 물고기를 먹는` : `${towards(finding.step)} 미는`
          } 경우를 이어서 탐색하지 않았습니다.`,
          `${placeKo(finding)} 다음으로 넘어갔습니다. 건너뛰거나 탐색을 끝내는 조건을 확인하세요.`,
        ],
      ),
    "extra-step": (finding) =>
      t(
        [
          finding.puzzle === "2048"
            ? `${place(finding)} it moved ${finding.step} once more, to a board that the move limit puts out of reach.`
            : `${place(finding)} the hunt went on with ${
                finding.step
                  ? `a bite of fish ${finding.step}, which is not straight ahead of the shark`
                  : "no bite that the rules allow"
              }.`,
        ],
        [
          finding.puzzle === "2048"
            ? `${placeKo(finding)} ${towards(finding.step)} 한 번 더 밀어, 제한된 횟수로는 만들 수 없는 보드가 되었습니다.`
            : `${placeKo(finding)} ${
                finding.step
                  ? `상어가 바라보는 방향에 없는 ${finding.step}번 물고기를 먹었습니다`
                  : "먹을 수 있는 물고기를 먹지 않은 채 탐색을 이어 갔습니다"
              }.`,
        ],
      ),
    "wrong-score": ({ variable, writeLine }) =>
      t(
        [
          "Your program reached this position, which gives the right answer, but it printed another number.",
          variable && `That number is in ${variable}, last set on line ${writeLine}.`,
          "Check where the score starts, and that every position counts towards it.",
        ],
        [
          "정답이 되는 이 상태에 도달했지만, 다른 값을 출력했습니다.",
          variable && `출력한 값은 ${variable} 변수에 있고, ${writeLine}번째 줄에서 마지막으로 바뀌었습니다.`,
          "점수의 시작 값과, 모든 상태에서 점수를 반영하는지 확인하세요.",
        ],
      ),
    crash: (finding) =>
      t([`${place(finding)} the program stopped with an error.`], [`${placeKo(finding)} 오류로 멈췄습니다.`]),
  },

  /** @type {Labels} */
  labels: {
    "wrong-step": {
      before: t("Before", "이동 전"),
      yours: t("Yours", "내 결과"),
      right: t("Right", "올바른 결과"),
    },
    "not-restored": {
      yours: t("It began from", "실제 시작 상태"),
      right: t("It should begin from", "올바른 시작 상태"),
    },
    "missed-step": { before: t("It reached", "도달한 상태"), right: t("It missed", "놓친 상태") },
    "extra-step": { before: t("Before", "이동 전"), yours: t("Yours", "내 결과") },
    "wrong-score": { yours: t("It reached", "도달한 상태") },
    crash: { yours: t("Last seen", "마지막으로 본 상태") },
  },
}));
