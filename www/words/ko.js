// A particle after a number depends on how the number is read, so every number here is followed by a
// counter or by 입니다, which do not.

/** @import { en } from "./en.js" */
import { ko as shared } from "../../js/words/ko.js";

/** @type {typeof en} */
export const ko = {
  ...shared,
  sample: (number) => (number ? `예제 ${number}` : "예제"),
  trap: (mistake, number, answer) => `${mistake}${number ? ` (${number})` : ""}: 정답 ${answer}`,
  choice: (name, note, reach, isBest) =>
    `${name}${note ? ` (${note})` : ""}: 최대 ${reach}${isBest ? ", 정답" : ""}`,
  bite: (path, score, best, isBest) =>
    `${path.join(" → ")}: 합 ${score}, 최대 ${best}${isBest ? ", 최적 경로" : ""}`,

  reachedIn: (moves, limit) =>
    moves
      ? `최대 ${limit}번 중 ${moves}번 이동으로 만듭니다.`
      : `${limit}번 이동으로는 더 큰 블록을 만들 수 없습니다.`,
  sumOf: (eaten) => (eaten.length > 1 ? eaten.join(" + ") : "첫 물고기만 먹을 수 있습니다."),
  bounds: (best, upperBound, depth) =>
    `지금까지 찾은 최댓값은 ${best}, 상한은 ${upperBound}입니다.${depth ? ` ${depth}번 이동하는 경로를 살펴보고 있습니다.` : ""}`,

  refused: (cause) => `바꾸지 않았습니다. ${cause}.`,
  damagedLine: (cause) => `보드는 열었지만 링크의 재생 정보가 잘못되었습니다. ${cause}.`,

  help: {
    2048: {
      title: "2048 (12100번)",
      rules: [
        "한 번 이동하면 모든 블록이 상하좌우 중 한 방향으로 끝까지 밀립니다. 새 블록은 생기지 않습니다.",
        "값이 같은 두 블록이 만나면 값이 두 배인 블록 하나가 됩니다.",
        "이번 이동에서 합쳐진 블록은 다시 합쳐지지 않습니다. 왼쪽으로 밀 때: 2 2 4 0 → 4 4 0 0",
        "미는 방향의 벽에 가까운 블록부터 합쳐집니다. 오른쪽으로 밀 때: 2 2 2 → 0 2 4",
        "최대 5번 이동해서 만들 수 있는 가장 큰 블록이 정답입니다. 12094번은 최대 10번입니다.",
      ],
      legend: {
        star: "블록에 붙으면 그 블록이 정답입니다. 이동에 붙으면, 다른 이동과 달리 정답까지 갈 수 있다는 뜻입니다.",
        goldRing: "8 × 8보다 큰 보드에서, 정답 블록으로 합쳐질 블록입니다.",
      },
      keys: [
        ["W A S D", "직접 이동해 보기"],
        ["0–9", "보드에서: 블록 값 입력"],
        ["Enter Delete", "보드에서: 칠하기, 지우기"],
      ],
    },
    shark: {
      title: "청소년 상어 (19236번)",
      rules: [
        "4 × 4 칸에 1번부터 16번까지의 물고기가 있습니다. 여덟 방향의 번호는 아래와 같습니다.",
        "상어는 왼쪽 위 칸에 들어가 그 물고기를 먹고, 그 방향을 이어받습니다.",
        "물고기는 번호가 작은 것부터 한 칸씩 움직입니다. 앞이 벽이나 상어이면 갈 수 있을 때까지 반시계 방향으로 45°씩 돌고, 바뀐 방향을 유지합니다. 그 칸에 다른 물고기가 있으면 서로 자리를 바꿉니다.",
        "상어는 바라보는 방향으로 몇 칸이든 나아가 물고기 한 마리만 먹고, 그 방향을 이어받습니다. 그러면 물고기가 다시 움직입니다. 앞에 물고기가 없으면 집으로 돌아갑니다.",
        "먹은 물고기 번호의 합이 가장 클 때, 그 합이 정답입니다.",
      ],
      legend: {
        blocked:
          "물고기가 이쪽으로 가려다 벽이나 상어에 막혔습니다. 상어 앞에 있으면 먹을 물고기가 없다는 뜻입니다.",
        ring: "방금 이동한 물고기, 또는 상어가 지금 먹을 수 있는 물고기입니다. 먹을 수 있는 물고기는 누르면 먹습니다.",
        sum: "지금까지 먹은 물고기 번호의 합입니다.",
        star: "최적 경로, 또는 다른 먹이와 달리 정답까지 갈 수 있는 먹이입니다.",
      },
      keys: [
        ["1 2 3", "먹을 물고기 직접 고르기"],
        ["0–9", "보드에서: 물고기 번호 입력"],
        ["Q W E A D Z X C", "보드에서: 방향 정하기"],
        ["Enter", "보드에서: 45° 돌리기"],
      ],
    },
  },
  commonKeys: [
    ["← → J L", "이전, 다음"],
    ["Home End H ;", "처음, 마지막"],
    ["Space K", "재생, 일시 정지"],
    ["- =", "느리게, 빠르게"],
    ["B", "최적 경로로 돌아가기"],
    ["Ctrl+Z Ctrl+Y", "실행 취소, 다시 실행"],
    ["Ctrl+V", "보드 붙여넣기"],
  ],

  otherLanguage: "English",
  puzzles: "문제",
  intro: "어떤 보드든 최적의 풀이를 재생하고, 내 코드가 틀리는 곳을 찾아 줍니다.",
  checkMyCode: "내 코드 점검하기",
  rules: "규칙",
  legend: "표시",
  keys: "단축키",
  share: "공유",
  export: "내보내기",
  close: "닫기",
  copy: "복사",
  cannotStart:
    "풀이 엔진을 시작하지 못했습니다. WebAssembly가 필요하니 최신 브라우저를 쓰고, 보안 설정에서 WebAssembly가 꺼져 있지 않은지 확인해 주세요.",

  input: "입력",
  size: "크기",
  edit: "편집",
  done: "완료",
  editBoard: "보드 편집하기",
  editStart: "처음으로 돌아가 편집하기",
  pickCellFirst: "먼저 보드에서 칸을 고르세요.",
  judgesLimits: "12100번과 12094번의 이동 횟수",
  tile: "블록",
  erase: "지우개",
  paintHint: "누르거나 끌어서 칠하고, 다시 누르면 지워집니다.",
  fishHere: "물고기",
  direction: "방향",
  seaHint: "칸을 누른 뒤 물고기와 방향을 고르세요. 물고기를 끌면 자리가 바뀝니다.",
  undo: "실행 취소",
  redo: "다시 실행",
  clear: "초기화",
  random: "무작위",
  examples: "예제",
  boardText: "입력 텍스트",
  openAs: { 2048: "2048 입력이네요. 2048에서 열기", shark: "청소년 상어 입력이네요. 그쪽에서 열기" },

  lastGoodBoard: "화면에 보이는 보드의 답입니다. 입력 텍스트에는 오류가 있습니다.",
  search: {
    searching: "탐색 중…",
    stopped: "탐색을 멈췄습니다.",
    "timed-out": "제한 시간이 지났습니다.",
    failed: "브라우저가 워커를 막거나 종료해서 탐색하지 못했습니다.",
  },
  stop: "멈추기",
  searchLonger: "더 오래 탐색",

  panels: "패널",
  line: "경로",
  start: "시작",
  startOfBestLine: "최적 경로의 앞부분",
  anotherLine: "다른 경로",
  toBestLine: "최적 경로로 돌아가기",
  valueName: { 2048: "가장 큰 블록", shark: "합" },
  playNext: "여기서 직접 골라 보기",
  reachable: "가능한 최댓값",
  noChange: "변화 없음",
  noChoices: { 2048: "이동 횟수를 모두 썼습니다.", shark: "더 먹을 물고기가 없어 집으로 돌아갑니다." },
  checkMine: "내 풀이 점검",
  myPrints: "내 프로그램이 출력한 보드",
  comparison: "나란히 비교",
  traps: "함정 보드 (반례)",
  trapsHint:
    "흔한 실수를 하나씩 잡아내는 입력입니다. 열어서 복사한 뒤, 내 프로그램도 같은 답을 내는지 확인해 보세요.",

  copiedText: "복사했습니다.",
  copyByHand: "클립보드를 쓸 수 없습니다. 여기서 직접 복사해 주세요.",
};
