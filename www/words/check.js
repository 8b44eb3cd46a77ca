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

  notAnAnswer: "This is not an answer; expected a whole number, 0 or more and below 2^32.",
  needsProof: "The right answer is not proven yet, so there is nothing to compare with.",
  rightAnswer:
    "That is right for this board. Try the trap boards among the examples to find one that your program gets wrong.",
  trying: "Trying the known mistakes…",
  /** @type {(tooHigh: boolean, suspects: string[]) => string} */
  verdict(tooHigh, suspects) {
    const side = `Too ${tooHigh ? "high" : "low"}.`;
    if (!suspects.length)
      return `${side} No known mistake that was tried gives this answer. Paste your program's boards below to find where it strays.`;
    if (suspects.length === 1)
      return `${side} One known mistake would give this answer. It is a possibility, not a diagnosis.`;
    return `${side} ${suspects.length} known mistakes would give this answer, so each is only a possibility: ${suspects.join(" · ")}`;
  },
  unchecked: (/** @type {string} */ titles) => `Too slow to try on this board: ${titles}.`,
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

  notAnAnswer: "답으로 읽을 수 없습니다. 0 이상 2^32 미만의 정수를 입력해 주세요.",
  needsProof: "정답이 아직 확정되지 않아 비교할 수 없습니다.",
  rightAnswer: "이 보드에서는 맞는 답입니다. 예제의 함정 보드로 틀리는 입력을 찾아보세요.",
  trying: "알려진 실수를 하나씩 확인하는 중…",
  verdict(tooHigh, suspects) {
    const side = `정답보다 ${tooHigh ? "큽니다" : "작습니다"}.`;
    if (!suspects.length)
      return `${side} 확인해 본 실수 중에는 이 답이 나오는 것이 없습니다. 프로그램이 출력한 보드를 아래에 붙여 넣어 어긋나는 곳을 찾아보세요.`;
    if (suspects.length === 1)
      return `${side} 아래 실수를 하면 이 답이 나옵니다. 가능성일 뿐, 확실한 진단은 아닙니다.`;
    return `${side} 이 답이 나올 수 있는 실수는 ${suspects.length}가지이고, 모두 가능성일 뿐입니다: ${suspects.join(" · ")}`;
  },
  unchecked: (titles) => `이 보드에서는 너무 오래 걸려 확인하지 못한 실수: ${titles}`,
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
