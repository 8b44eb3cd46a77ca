// A particle after a number depends on how the number is read, so every number here is followed by a
// counter or by 입니다, which do not.

/** @import { en } from "./en.js" */
import { koreanError } from "./errors-ko.js";

const MOVES = { up: "위", down: "아래", left: "왼쪽", right: "오른쪽" };
export const TOWARDS = { up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로" };
const OBSTACLES = { wall: "벽", shark: "상어" };
const DIRECTIONS = ["위", "왼쪽 위", "왼쪽", "왼쪽 아래", "아래", "오른쪽 아래", "오른쪽", "오른쪽 위"];

/** Alone, 위 방향 would read as "the direction above". */
const facing = (/** @type {number} */ direction) => DIRECTIONS[direction - 1].replace(/^(위|아래)$/, "$1쪽");

/** @type {typeof en} */
export const ko = {
  place: (cell, n) => `${Math.floor(cell / n) + 1}행 ${(cell % n) + 1}열`,
  fish: (fish) => `${fish}번 물고기`,
  stepOf: (step, last) => `${last}단계 중 ${step}단계`,

  tilesStart(largest, isAnswer) {
    if (!largest) return "보드가 비어 있습니다.";
    return isAnswer
      ? `처음부터 있는 ${largest} 블록이 그대로 정답입니다.`
      : `처음 보드에서 가장 큰 블록은 ${largest}입니다.`;
  },
  tilesMove({ played, move, moved, pairs, value, isAnswer }) {
    if (!moved) return `${played}번째 이동: ${TOWARDS[move]} 움직일 블록이 없어 보드가 그대로입니다.`;
    const merges = pairs ? `밀면 ${pairs}쌍이 합쳐지고,` : "밀면 합쳐지는 블록은 없고,";
    return `${played}번째 이동: ${TOWARDS[move]} ${merges} 가장 큰 블록은 ${isAnswer ? "정답인 " : ""}${value}입니다.`;
  },
  eats: (fish, isFirst, direction, sum) =>
    `상어가 ${isFirst ? "왼쪽 위 칸에 들어가 " : ""}${fish}번 물고기를 먹고 ${facing(direction)} 방향을 이어받아, 합은 ${sum}입니다.`,
  swims(fish, obstacles, direction, swappedWith) {
    const names = obstacles.map((by) => OBSTACLES[by]).join(obstacles[0] === "wall" ? "과 " : "와 ");
    const way = names ? `${names}에 막혀 ${facing(direction)} 방향으로 돈 뒤` : `${facing(direction)} 방향의`;
    return `${fish}번 물고기가 ${way} ${swappedWith ? `${swappedWith}번 물고기와 자리를 바꿉니다` : "빈칸으로 이동합니다"}.`;
  },
  looks: (direction, prey) =>
    `물고기가 모두 이동했고, 상어는 ${facing(direction)} 방향의 ${prey.join("번, ")}번 물고기${prey.length > 1 ? " 중 하나" : ""}를 먹을 수 있습니다.`,
  goesHome: (direction, facesWall, sum) =>
    `상어는 바라보는 ${facing(direction)} 방향${facesWall ? "이 벽이라" : "에 빈칸뿐이라"} 집으로 돌아가고, 최종 합은 ${sum}입니다.`,

  lineReaches: (isOwn, value, answer) =>
    `${isOwn ? "내가 고른" : "이"} 경로의 결과 ${value}${answer === undefined ? "" : ` (정답은 ${answer})`}`,

  error: koreanError,
  linkError: ({ code, field, cutShort }) =>
    ({
      missing: `"${field}" 항목이 없습니다`,
      unreadable: `"${field}" 항목을 읽을 수 없습니다`,
      unexpected: `"${field}" 항목은 알 수 없거나 중복된 항목입니다`,
      newer: "더 새로운 버전의 tileshark가 필요합니다",
    })[code] + (cutShort ? ". 링크가 중간에 잘렸을 수 있습니다" : ""),
  damagedLink: (cause) => `링크를 열 수 없습니다. ${cause}.`,

  tag: "ko",
  searching: "탐색 중…",
  stepBy: "단계 단위",
  byFish: "한 마리씩",
  byBite: "먹이마다",
  sharkTab: "청소년 상어",
  moveLimit: "최대 이동 횟수",
  board: "보드",
  empty: "빈칸",
  theShark: "상어",
  directions: DIRECTIONS,
  moves: MOVES,
  seaStart: "물고기 16마리가 있고, 곧 상어가 왼쪽 위 칸으로 들어옵니다.",
  first: "처음 단계",
  back: "이전 단계",
  play: "재생",
  pause: "일시 정지",
  next: "다음 단계",
  last: "마지막 단계",
  step: "단계",
  speed: "재생 속도",
  answer: "정답",
  unproven: "미확정",
  bestLine: "최적 경로",
  bestSoFar: "지금까지의 최선",
  yourLine: "내가 고른 경로",
  allHunts: "모든 경우",
};
