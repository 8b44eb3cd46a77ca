// The words of the page as a whole: the board, its editing, the replay and the help.

import { REPLAY_WORDS } from "../../js/replay/words.js";
import { count, inBoth } from "../../js/words.js";

export const PAGE_WORDS = inBoth((t) => ({
  ...t(REPLAY_WORDS.en, REPLAY_WORDS.ko),

  sample: (/** @type {number | undefined} */ number) =>
    t(number ? `Sample ${number}` : "Sample", number ? `예제 ${number}` : "예제"),
  /** @type {(mistake: string, number: number | undefined, answer: number) => string} */
  trap: (mistake, number, answer) =>
    t(
      `${mistake}${number ? ` (${number})` : ""}: answer ${answer}`,
      `${mistake}${number ? ` (${number})` : ""}: 정답 ${answer}`,
    ),
  /** @type {(name: string, note: string | undefined, reach: string, isBest: boolean) => string} */
  choice: (name, note, reach, isBest) =>
    t(
      `${name}${note ? ` (${note})` : ""}: reaches ${reach}${isBest ? ", the answer" : ""}`,
      `${name}${note ? ` (${note})` : ""}: 최대 ${reach}${isBest ? ", 정답" : ""}`,
    ),
  /** @type {(path: number[], score: number, best: number, isBest: boolean) => string} */
  bite: (path, score, best, isBest) =>
    t(
      `${path.join(" → ")}: sum ${score}, reaches ${best}${isBest ? ", on the best line" : ""}`,
      `${path.join(" → ")}: 합 ${score}, 최대 ${best}${isBest ? ", 최적 경로" : ""}`,
    ),

  /** @type {(moves: number, limit: number) => string} */
  reachedIn: (moves, limit) =>
    t(
      moves
        ? `Made in ${count(moves, "move")} (limit ${limit}).`
        : `No larger tile can be made in ${count(limit, "move")}.`,
      moves
        ? `최대 ${limit}번 중 ${moves}번 이동으로 만듭니다.`
        : `${limit}번 이동으로는 더 큰 블록을 만들 수 없습니다.`,
    ),
  sumOf: (/** @type {number[]} */ eaten) =>
    eaten.length > 1
      ? eaten.join(" + ")
      : t("Only the first fish is eaten.", "첫 물고기만 먹을 수 있습니다."),
  /** @type {(best: number, upperBound: number, depth: number | undefined) => string} */
  bounds: (best, upperBound, depth) =>
    t(
      `Best so far ${best}; nothing above ${upperBound} is possible.${depth ? ` Trying lines of ${count(depth, "move")}.` : ""}`,
      `지금까지 찾은 최댓값은 ${best}, 상한은 ${upperBound}입니다.${depth ? ` ${depth}번 이동하는 경로를 살펴보고 있습니다.` : ""}`,
    ),

  refused: (/** @type {string} */ cause) => t(`Not changed: ${cause}.`, `바꾸지 않았습니다. ${cause}.`),
  damagedLine: (/** @type {string} */ cause) =>
    t(
      `The board is open, but the link's replay is damaged: ${cause}.`,
      `보드는 열었지만 링크의 재생 정보가 잘못되었습니다. ${cause}.`,
    ),

  /** A row of keys is their caps, separated by spaces, and what they do. */
  help: {
    2048: {
      title: t("2048 (problem 12100)", "2048 (12100번)"),
      legend: {
        star: t(
          "On a tile: this is the answer. On a move: it can still reach the answer, and some other move cannot.",
          "블록에 붙으면 그 블록이 정답입니다. 이동에 붙으면, 다른 이동과 달리 정답까지 갈 수 있다는 뜻입니다.",
        ),
        goldRing: t(
          "On a board larger than 8 × 8: a tile that ends up in the answer.",
          "8 × 8보다 큰 보드에서, 정답 블록으로 합쳐질 블록입니다.",
        ),
      },
      keys: [
        ["W A S D", t("Play a move of your own", "직접 이동해 보기")],
        ["0–9", t("While editing: type a tile", "편집 중: 블록 값 입력")],
        ["Enter Delete", t("While editing: paint, erase", "편집 중: 칠하기, 지우기")],
      ],
    },
    shark: {
      title: t("Teenage Shark (problem 19236)", "청소년 상어 (19236번)"),
      legend: {
        blocked: t(
          "The fish tried this way, but a wall or the shark blocked it. On the shark: no fish is left ahead.",
          "물고기가 이쪽으로 가려다 벽이나 상어에 막혔습니다. 상어 앞에 있으면 먹을 물고기가 없다는 뜻입니다.",
        ),
        ring: t(
          "The fish that has just swum, or one that the shark can eat now. Click that one to eat it.",
          "방금 이동한 물고기, 또는 상어가 지금 먹을 수 있는 물고기입니다. 먹을 수 있는 물고기는 누르면 먹습니다.",
        ),
        sum: t("The sum of the numbers of the fish eaten so far.", "지금까지 먹은 물고기 번호의 합입니다."),
        star: t(
          "The best hunt, or a bite that can still reach the answer when some other bite cannot.",
          "최적 경로, 또는 다른 먹이와 달리 정답까지 갈 수 있는 먹이입니다.",
        ),
      },
      keys: [
        ["1 2 3", t("Take a bite of your own", "먹을 물고기 직접 고르기")],
        ["0–9", t("While editing: type a fish", "편집 중: 물고기 번호 입력")],
        ["Q W E A D Z X C", t("While editing: face a direction", "편집 중: 방향 정하기")],
        ["Enter", t("While editing: turn by 45°", "편집 중: 45° 돌리기")],
      ],
    },
  },
  codeKeys: [
    ["Ctrl+Enter", t("In the code: run it", "코드에서: 실행")],
    ["Ctrl+Shift+Enter", t("In the code: check it", "코드에서: 채점")],
    ["Ctrl+F", t("In the code: find and replace", "코드에서: 찾기와 바꾸기")],
    [
      "Tab",
      t(
        "In the code: complete a word, or indent. After Escape, leave the editor",
        "코드에서: 자동 완성 또는 들여쓰기. Esc 다음에 누르면 편집기 벗어나기",
      ),
    ],
  ],
  commonKeys: [
    ["← → J L", t("Back, next", "이전, 다음")],
    ["Home End H ;", t("First, last", "처음, 마지막")],
    ["Space K", t("Play or pause", "재생, 일시 정지")],
    ["- =", t("Slower, faster", "느리게, 빠르게")],
    ["B", t("Back to the best line", "최적 경로로 돌아가기")],
    ["Ctrl+Z Ctrl+Y", t("Undo, redo", "실행 취소, 다시 실행")],
    ["Ctrl+V", t("Paste a board", "보드 붙여넣기")],
  ],

  otherLanguage: t("한국어", "English"),
  puzzles: t("Puzzle", "문제"),
  intro: t(
    "Replay the best moves on any board, or find where your solution goes wrong.",
    "어떤 보드든 최적의 풀이를 재생하고, 내 코드가 틀리는 곳을 찾아 줍니다.",
  ),
  checkMyCode: t("Check my code", "내 코드 점검하기"),
  problem: t("Problem", "문제"),
  helpTitle: t("Help", "도움말"),
  legend: t("Marks", "표시"),
  keys: t("Keys", "단축키"),
  share: t("Share", "공유"),
  export: t("Export", "내보내기"),
  close: t("Close", "닫기"),
  copy: t("Copy", "복사"),
  cannotStart: t(
    "The solver could not start. It needs WebAssembly: use a current browser, and check that no lockdown setting turns WebAssembly off.",
    "풀이 엔진을 시작하지 못했습니다. WebAssembly가 필요하니 최신 브라우저를 쓰고, 보안 설정에서 WebAssembly가 꺼져 있지 않은지 확인해 주세요.",
  ),

  input: t("Input", "입력"),
  size: t("Size", "크기"),
  edit: t("Edit", "편집"),
  done: t("Done", "완료"),
  editBoard: t("Edit the board", "보드 편집하기"),
  editStart: t("Go back to the start to edit", "처음으로 돌아가 편집하기"),
  pickCellFirst: t("First pick a cell on the board.", "먼저 보드에서 칸을 고르세요."),
  problemLimits: t("The limits of problems 12100 and 12094", "12100번과 12094번의 이동 횟수"),
  tile: t("Tile", "블록"),
  erase: t("Erase", "지우개"),
  paintHint: t(
    "Press or drag to paint. Press again to erase.",
    "누르거나 끌어서 칠하고, 다시 누르면 지워집니다.",
  ),
  fishHere: t("Fish", "물고기"),
  direction: t("Direction", "방향"),
  seaHint: t(
    "Pick a cell, then its fish and direction. Drag a fish to swap it.",
    "칸을 누른 뒤 물고기와 방향을 고르세요. 물고기를 끌면 자리가 바뀝니다.",
  ),
  undo: t("Undo", "실행 취소"),
  redo: t("Redo", "다시 실행"),
  clear: t("Clear", "초기화"),
  random: t("Random", "무작위"),
  examples: t("Examples", "예제"),
  boardText: t("Board as text", "입력 텍스트"),
  openAs: {
    2048: t("This is a 2048 board: open it there", "2048 입력이네요. 2048에서 열기"),
    shark: t("This is a shark board: open it there", "청소년 상어 입력이네요. 그쪽에서 열기"),
  },

  lastGoodBoard: t(
    "For the board on show. The text has an error.",
    "화면에 보이는 보드의 답입니다. 입력 텍스트에는 오류가 있습니다.",
  ),
  search: {
    searching: t("Searching…", "탐색 중…"),
    stopped: t("Search stopped.", "탐색을 멈췄습니다."),
    "timed-out": t("Time limit reached.", "제한 시간이 지났습니다."),
    failed: t(
      "The search could not run: the browser refused or ended its worker.",
      "브라우저가 워커를 막거나 종료해서 탐색하지 못했습니다.",
    ),
  },
  stop: t("Stop", "멈추기"),
  searchLonger: t("Search longer", "더 오래 탐색"),

  panels: t("Panel", "패널"),
  line: t("Line", "경로"),
  start: t("Start", "시작"),
  startOfBestLine: t("Start of the best line", "최적 경로의 앞부분"),
  anotherLine: t("Another line", "다른 경로"),
  toBestLine: t("Back to the best line", "최적 경로로 돌아가기"),
  valueName: { 2048: t("largest tile", "가장 큰 블록"), shark: t("sum", "합") },
  playNext: t("Play from here", "여기서 직접 골라 보기"),
  reachable: t("best reachable", "가능한 최댓값"),
  noChange: t("no change", "변화 없음"),
  noChoices: {
    2048: t("No moves are left.", "이동 횟수를 모두 썼습니다."),
    shark: t("No fish will be ahead: the shark goes home.", "더 먹을 물고기가 없어 집으로 돌아갑니다."),
  },
  checkMine: t("Check mine", "내 풀이 점검"),
  myPrints: t("Boards that my program printed", "내 프로그램이 출력한 보드"),
  comparison: t("Side by side", "나란히 비교"),
  traps: t("Trap boards", "함정 보드 (반례)"),
  trapsSpoil: t("their names give bugs away", "이름에 힌트가 있습니다"),
  trapsHint: t(
    "Each catches a common mistake, and its button shows the answer. Open one, and run your program on it.",
    "흔한 실수를 하나씩 잡아내는 입력이고, 버튼의 수는 정답입니다. 열어서 내 프로그램도 같은 답을 내는지 확인해 보세요.",
  ),

  copiedText: t("Copied.", "복사했습니다."),
  copyByHand: t(
    "The clipboard is closed to this page. Copy from here:",
    "클립보드를 쓸 수 없습니다. 여기서 직접 복사해 주세요.",
  ),
}));
