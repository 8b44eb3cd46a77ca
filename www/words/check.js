// The words of "Check mine". The mistakes' own names, explanations and hints come from the solver.

import { TOWARDS } from "../../js/replay/words.js";
/** @import { Move } from "tileshark" */
import { count, inBoth } from "../../js/words.js";

const ARROW = { up: "↑", down: "↓", left: "←", right: "→" };
const arrows = (/** @type {Move[]} */ moves) => moves.map((move) => ARROW[move]).join(" ");

export const CHECK_WORDS = inBoth((t) => ({
  forAnotherBoard: t(
    "This was entered for another board, so it is not checked.",
    "다른 보드를 보면서 입력한 내용이라 채점하지 않았습니다.",
  ),
  toThatBoard: t("Open that board", "그 보드 열기"),
  forThisBoard: t("It is for this board", "이 보드로 채점"),

  fix: t("Fix:", "고치는 법:"),
  byTheRules: t("By the rules", "규칙대로라면"),
  withMistake: t("With the mistake", "이 실수를 하면"),
  afterMoves: (/** @type {Move[]} */ moves) =>
    t(
      moves.length ? `after ${arrows(moves)}` : "at the start",
      moves.length ? `${arrows(moves)} 이동 후` : "처음 보드",
    ),
  /** @type {(eaten: number[], swimmer: number | null) => string} */
  afterBites: (eaten, swimmer) =>
    t(
      eaten.length
        ? `after eating ${eaten.join(", ")}${swimmer ? `, once fish ${swimmer} has swum` : ""}`
        : "at the start",
      eaten.length
        ? `${eaten.join(", ")}번을 ${swimmer ? `먹고 ${swimmer}번 물고기가 이동한` : "먹은"} 직후`
        : "처음 보드",
    ),

  printsHint: {
    2048: t(
      "Print the board anywhere in your search, best after every move, and paste it all here.",
      "이동할 때마다 보드를 출력해서 그대로 붙여 넣으세요. 탐색 순서는 상관없습니다.",
    ),
    shark: t(
      "Print the 4 × 4 grid at any point, and paste it all here. Any marks for the shark and empty cells will do.",
      "아무 때나 4 × 4 격자를 출력해서 그대로 붙여 넣으세요. 상어와 빈칸은 어떻게 표시해도 됩니다.",
    ),
  },
  allCanOccur: (/** @type {number} */ boards) =>
    t(
      `${count(boards, "board")} read, and ${boards > 1 ? "all" : "it"} can occur.`,
      `보드 ${boards}개를 읽었고, ${boards > 1 ? "모두 " : ""}나올 수 있는 보드입니다.`,
    ),
  heldAgainst: (/** @type {string} */ input) => t(`Held against the input ${input}`, `기준 입력: ${input}`),
  noneOccurs: t(
    "No board was recognised for this input. Are these the prints of another one?",
    "이 입력에서 나올 수 있는 보드를 찾지 못했습니다. 다른 입력으로 실행한 출력인지 확인해 보세요.",
  ),
  onlyTheStart: t(
    "The text is over 1 MB, so only its start was checked.",
    "1MB가 넘어서 앞부분만 확인했습니다.",
  ),
  /** @type {(boards: number, unchecked: number) => string} */
  someUnchecked: (boards, unchecked) =>
    t(
      `${count(boards, "board")} read. The search is too large to check ${unchecked} of them; try a smaller board or fewer moves.`,
      `보드 ${boards}개를 읽었지만, 탐색이 너무 커서 그중 ${unchecked}개는 확인하지 못했습니다. 보드나 이동 횟수를 줄여 보세요.`,
    ),
  unread: (/** @type {number} */ line) =>
    t(
      `The rows from line ${line} were passed over, as they may be no board. If they are one, print a blank line above and below each board, and nothing else.`,
      `${line}번째 줄부터는 보드가 아닐 수 있어 건너뛰었습니다. 보드가 맞다면 다른 출력은 빼고, 보드 위아래에 빈 줄을 넣어 주세요.`,
    ),
  missingTile: t("No print holds the answer's tile.", "정답 블록이 나온 출력은 없습니다."),
  missingBite: (/** @type {number[]} */ eaten) =>
    t(
      `The best hunt eats ${eaten.slice(0, -1).join(", ")} and then ${eaten.at(-1)}. No print shows that bite.`,
      `${eaten.slice(0, -1).join(", ")}번 다음에 ${eaten.at(-1)}번을 먹어야 정답이 나오는데, 그 출력은 없습니다.`,
    ),
  goToLine: (/** @type {number} */ line) => t(`Go to line ${line}`, `${line}번째 줄로 가기`),
  /** @type {(number: number, line: number) => string} */
  cannotOccur: (number, line) =>
    t(
      `Board ${number}, from line ${line}, is the first that cannot occur.`,
      `${number}번째 보드(${line}번째 줄)에서 처음으로 규칙과 어긋납니다.`,
    ),
  nearest: t("Nearest possible", "가장 가까운 올바른 보드"),
  printed: t("Yours", "내 출력"),
  printedAt: (/** @type {number} */ line) => t(`printed from line ${line}`, `${line}번째 줄부터`),
  /** @type {(line: number | null, move: Move) => string} */
  moved: (line, move) =>
    t(
      `${line ? `your board from line ${line}` : "the input"}, moved ${move}`,
      `${line ? `${line}번째 줄의 보드를` : "처음 보드를"} ${TOWARDS[move]} 민 결과`,
    ),

  /** @type {(place: string, right: string, wrong: string) => string} */
  differs: (place, right, wrong) => `${place}: ✓ ${right} / ✕ ${wrong}`,
  moreCells: (/** @type {number} */ cells) => t(`and ${count(cells, "more cell")}`, `그 밖에 ${cells}칸`),
  alike: t(
    "The boards are alike: the mistake lies in what is tried, or in how the answer is taken.",
    "보드는 같습니다. 어떤 경우를 탐색하는지, 또는 답을 어떻게 구하는지가 다릅니다.",
  ),
  enlarge: t("Enlarge", "크게 보기"),
  showInReplay: t("Show in the replay", "재생 화면에서 보기"),
}));
