// The words of "Check mine". The mistakes' own names, explanations and hints come from the solver.

/** @import { Move } from "tileshark" */
import { count } from "../../js/words/en.js";
import { TOWARDS } from "../../js/words/ko.js";

const ARROW = { up: "↑", down: "↓", left: "←", right: "→" };
const arrows = (/** @type {Move[]} */ moves) => moves.map((move) => ARROW[move]).join(" ");

export const checkEn = {
  forAnotherBoard: "This was entered for another board, so it is not judged.",
  toThatBoard: "Open that board",
  forThisBoard: "It is for this board",

  fix: "Fix:",
  byTheRules: "By the rules",
  withMistake: "With the mistake",
  afterMoves: (/** @type {Move[]} */ moves) => (moves.length ? `after ${arrows(moves)}` : "at the start"),
  /** @type {(eaten: number[], swimmer: number | null) => string} */
  afterBites: (eaten, swimmer) =>
    eaten.length
      ? `after eating ${eaten.join(", ")}${swimmer ? `, once fish ${swimmer} has swum` : ""}`
      : "at the start",

  printsHint: {
    2048: "Print the board after every move, in any order that your search takes, and paste it all here.",
    shark:
      "Print the 4 × 4 grid at any point, and paste it all here. Any marks for the shark and empty cells will do.",
  },
  allCanOccur: (/** @type {number} */ boards) =>
    `${count(boards, "board")} read, and ${boards > 1 ? "all" : "it"} can occur. Look next at which cases the search tries, and how it takes the answer.`,
  /** @type {(number: number, line: number) => string} */
  cannotOccur: (number, line) => `Board ${number}, from line ${line}, is the first that cannot occur.`,
  nearest: "Nearest possible",
  printed: "Yours",
  printedAt: (/** @type {number} */ line) => `printed from line ${line}`,
  /** @type {(from: number | null, move: Move) => string} */
  madeFrom: (from, move) => `${from === null ? "the start" : `your board ${from + 1}`}, moved ${move}`,

  /** @type {(place: string, right: string, wrong: string) => string} */
  differs: (place, right, wrong) => `${place}: ✓ ${right} / ✕ ${wrong}`,
  moreCells: (/** @type {number} */ cells) => `and ${count(cells, "more cell")}`,
  alike: "The boards are alike: the mistake lies in what is tried, or in how the answer is taken.",
  enlarge: "Enlarge",
  showInReplay: "Show in the replay",
  copyTrap: (/** @type {string} */ name) => `Copy: ${name}`,
};

/** @type {typeof checkEn} */
export const checkKo = {
  forAnotherBoard: "다른 보드를 보면서 입력한 내용이라 채점하지 않았습니다.",
  toThatBoard: "그 보드 열기",
  forThisBoard: "이 보드로 채점",

  fix: "고치는 법:",
  byTheRules: "규칙대로라면",
  withMistake: "이 실수를 하면",
  afterMoves: (moves) => (moves.length ? `${arrows(moves)} 이동 후` : "처음 보드"),
  afterBites: (eaten, swimmer) =>
    eaten.length
      ? `${eaten.join(", ")}번을 ${swimmer ? `먹고 ${swimmer}번 물고기가 이동한` : "먹은"} 직후`
      : "처음 보드",

  printsHint: {
    2048: "이동할 때마다 보드를 출력해서 그대로 붙여 넣으세요. 탐색 순서는 상관없습니다.",
    shark: "아무 때나 4 × 4 격자를 출력해서 그대로 붙여 넣으세요. 상어와 빈칸은 어떻게 표시해도 됩니다.",
  },
  allCanOccur: (boards) =>
    `보드 ${boards}개를 읽었고, ${boards > 1 ? "모두 " : ""}나올 수 있는 보드입니다. 탐색에서 빠진 경우가 없는지, 답을 제대로 갱신하는지 살펴보세요.`,
  cannotOccur: (number, line) => `${number}번째 보드(${line}번째 줄)에서 처음으로 규칙과 어긋납니다.`,
  nearest: "가장 가까운 올바른 보드",
  printed: "내 출력",
  printedAt: (line) => `${line}번째 줄부터`,
  madeFrom: (from, move) => `${from === null ? "처음" : `${from + 1}번째`} 보드를 ${TOWARDS[move]} 민 결과`,

  differs: checkEn.differs,
  moreCells: (cells) => `그 밖에 ${cells}칸`,
  alike: "보드는 같습니다. 어떤 경우를 탐색하는지, 또는 답을 어떻게 구하는지가 다릅니다.",
  enlarge: "크게 보기",
  showInReplay: "재생 화면에서 보기",
  copyTrap: (name) => `복사: ${name}`,
};
