// What the page, the element and the command all say: captions, the names of moves, and errors.

/** @import { InputError, Move } from "tileshark" */
/** @import { LinkError } from "../link.js" */
import { koreanError } from "../errors-ko.js";
import { count, inBoth, localeOf } from "../words.js";

// Directions are named, not drawn as characters: many fonts draw the diagonal arrows too small to tell apart.
const DIRECTIONS = ["up", "up-left", "left", "down-left", "down", "down-right", "right", "up-right"];
const DIRECTIONS_KO = ["위", "왼쪽 위", "왼쪽", "왼쪽 아래", "아래", "오른쪽 아래", "오른쪽", "오른쪽 위"];
const OBSTACLES = { wall: "벽", shark: "상어" };
export const TOWARDS = { up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로" };

const facing = (/** @type {number} */ direction) => DIRECTIONS[direction - 1];
/** Alone, 위 방향 would read as "the direction above". */
const facingKo = (/** @type {number} */ direction) =>
  DIRECTIONS_KO[direction - 1].replace(/^(위|아래)$/, "$1쪽");
const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const REPLAY_WORDS = inBoth((t) => ({
  /** @type {(cell: number, n: number) => string} */
  place: (cell, n) =>
    t(
      `Row ${Math.floor(cell / n) + 1}, column ${(cell % n) + 1}`,
      `${Math.floor(cell / n) + 1}행 ${(cell % n) + 1}열`,
    ),
  fish: (/** @type {number} */ fish) => t(`Fish ${fish}`, `${fish}번 물고기`),
  /** @type {(step: number, last: number) => string} */
  stepOf: (step, last) => t(`Step ${step} of ${last}`, `${last}단계 중 ${step}단계`),

  /** @type {(largest: number, isAnswer: boolean) => string} */
  tilesStart: t(
    (largest, isAnswer) => {
      if (!largest) return "The board is empty.";
      return `At the start the largest tile is ${largest}${isAnswer ? ", which is already the answer" : ""}.`;
    },
    (largest, isAnswer) => {
      if (!largest) return "보드가 비어 있습니다.";
      return isAnswer
        ? `처음부터 있는 ${largest} 블록이 그대로 정답입니다.`
        : `처음 보드에서 가장 큰 블록은 ${largest}입니다.`;
    },
  ),
  /** @type {(step: { played: number, move: Move, moved: boolean, pairs: number, value: number, isAnswer: boolean }) => string} */
  tilesMove: t(
    ({ played, move, moved, pairs, value, isAnswer }) => {
      if (!moved) return `Move ${played}: no tile can slide ${move}, so nothing changes.`;
      const merges = pairs ? `${count(pairs, "pair")} ${pairs === 1 ? "merges" : "merge"}` : "nothing merges";
      return `Move ${played}: the tiles slide ${move} and ${merges}; the largest is ${value}${isAnswer ? ", the answer" : ""}.`;
    },
    ({ played, move, moved, pairs, value, isAnswer }) => {
      if (!moved) return `${played}번째 이동: ${TOWARDS[move]} 움직일 블록이 없어 보드가 그대로입니다.`;
      const merges = pairs ? `밀면 ${pairs}쌍이 합쳐지고,` : "밀면 합쳐지는 블록은 없고,";
      return `${played}번째 이동: ${TOWARDS[move]} ${merges} 가장 큰 블록은 ${isAnswer ? "정답인 " : ""}${value}입니다.`;
    },
  ),
  /** @type {(fish: number, isFirst: boolean, direction: number, sum: number) => string} */
  eats: (fish, isFirst, direction, sum) =>
    t(
      `The shark ${isFirst ? "enters at the top left, " : ""}eats fish ${fish} and takes its direction, ${facing(direction)}, for a sum of ${sum}.`,
      `상어가 ${isFirst ? "왼쪽 위 칸에 들어가 " : ""}${fish}번 물고기를 먹고 ${facingKo(direction)} 방향을 이어받아, 합은 ${sum}입니다.`,
    ),
  /** @type {(fish: number, obstacles: ("wall" | "shark")[], direction: number, swappedWith: number | null) => string} */
  swims: t(
    (fish, obstacles, direction, swappedWith) => {
      const way = obstacles.length
        ? `faces the ${obstacles.join(" and the ")}, turns to face ${facing(direction)}`
        : `faces ${facing(direction)}`;
      const end = swappedWith ? `changes places with fish ${swappedWith}` : "swims into an empty cell";
      return `Fish ${fish} ${way} and ${end}.`;
    },
    (fish, obstacles, direction, swappedWith) => {
      const names = obstacles.map((by) => OBSTACLES[by]).join(obstacles[0] === "wall" ? "과 " : "와 ");
      const way = names
        ? `${names}에 막혀 ${facingKo(direction)} 방향으로 돈 뒤`
        : `${facingKo(direction)} 방향의`;
      return `${fish}번 물고기가 ${way} ${swappedWith ? `${swappedWith}번 물고기와 자리를 바꿉니다` : "빈칸으로 이동합니다"}.`;
    },
  ),
  /** @type {(direction: number, prey: number[]) => string} */
  looks: (direction, prey) =>
    t(
      `Every fish has swum, and the shark, looking ${facing(direction)}, can eat fish ${either.format(prey.map(String))}.`,
      `물고기가 모두 이동했고, 상어는 ${facingKo(direction)} 방향의 ${prey.join("번, ")}번 물고기${prey.length > 1 ? " 중 하나" : ""}를 먹을 수 있습니다.`,
    ),
  /** @type {(direction: number, facesWall: boolean, sum: number) => string} */
  goesHome: (direction, facesWall, sum) =>
    t(
      `Looking ${facing(direction)}, the shark ${facesWall ? "faces the wall" : "sees only empty cells"}, so it goes home with a sum of ${sum}.`,
      `상어는 바라보는 ${facingKo(direction)} 방향${facesWall ? "이 벽이라" : "에 빈칸뿐이라"} 집으로 돌아가고, 최종 합은 ${sum}입니다.`,
    ),

  /** @type {(isOwn: boolean, value: number, answer?: number) => string} */
  lineReaches: (isOwn, value, answer) =>
    t(
      `${isOwn ? "Your" : "This"} line reaches ${value}${answer === undefined ? "" : ` (the answer is ${answer})`}`,
      `${isOwn ? "내가 고른" : "이"} 경로의 결과 ${value}${answer === undefined ? "" : ` (정답은 ${answer})`}`,
    ),

  /** @type {(error: InputError) => string} */
  error: t(({ message }) => message, koreanError),
  /** @type {(error: LinkError) => string} */
  linkError: t(
    ({ message }) => message,
    ({ code, field, cutShort }) =>
      ({
        missing: `"${field}" 항목이 없습니다`,
        unreadable: `"${field}" 항목을 읽을 수 없습니다`,
        unexpected: `"${field}" 항목은 알 수 없거나 중복된 항목입니다`,
        newer: "더 새로운 버전의 tileshark가 필요합니다",
      })[code] + (cutShort ? ". 링크가 중간에 잘렸을 수 있습니다" : ""),
  ),
  badInput: (/** @type {string} */ cause) =>
    t(`This input cannot be read: ${cause}.`, `입력을 읽을 수 없습니다. ${cause}.`),
  damagedLink: (/** @type {string} */ cause) =>
    t(`This link cannot be opened: ${cause}.`, `링크를 열 수 없습니다. ${cause}.`),

  tag: t("en", "ko"),
  searching: t("Searching…", "탐색 중…"),
  stepBy: t("Step by", "단계 단위"),
  byFish: t("By fish", "한 마리씩"),
  byBite: t("By bite", "먹이마다"),
  sharkTab: t("Teenage Shark", "청소년 상어"),
  moveLimit: t("Move limit", "최대 이동 횟수"),
  board: t("Board", "보드"),
  empty: t("empty", "빈칸"),
  theShark: t("Shark", "상어"),
  directions: t(DIRECTIONS, DIRECTIONS_KO),
  moves: { up: t("Up", "위"), down: t("Down", "아래"), left: t("Left", "왼쪽"), right: t("Right", "오른쪽") },
  seaStart: t(
    "Sixteen fish wait, and the shark is about to enter at the top left.",
    "물고기 16마리가 있고, 곧 상어가 왼쪽 위 칸으로 들어옵니다.",
  ),
  first: t("First step", "처음 단계"),
  back: t("Previous step", "이전 단계"),
  play: t("Play", "재생"),
  pause: t("Pause", "일시 정지"),
  next: t("Next step", "다음 단계"),
  last: t("Last step", "마지막 단계"),
  step: t("Step", "단계"),
  speed: t("Speed", "재생 속도"),
  answer: t("Answer", "정답"),
  unproven: t("Unproven", "미확정"),
  bestLine: t("Best line", "최적 경로"),
  bestSoFar: t("Best line so far", "지금까지의 최선"),
  yourLine: t("Your line", "내가 고른 경로"),
  allHunts: t("All hunts", "모든 경우"),
}));

/** @typedef {typeof REPLAY_WORDS.en} Words */

/** @param {string} language A tag such as `ko-KR`. */
export const wordsIn = (language) => REPLAY_WORDS[localeOf(language)];
