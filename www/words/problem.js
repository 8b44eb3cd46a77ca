// The statement of each problem. A rule's key names its drawn example in views/problem.js.

import { inBoth } from "../../js/words.js";

export const PROBLEM_WORDS = inBoth((t) => ({
  rules: t("Rules", "규칙"),
  input: t("Input", "입력"),
  output: t("Output", "출력"),
  examples: t("Samples", "예제"),
  moved: (/** @type {string} */ move) => t(`Move: ${move}`, `이동 방향: ${move}`),
  replay: t("Replay", "재생하기"),

  2048: {
    task: t(
      "Numbered tiles lie on a board of N × N cells. You may move at most five times. How large a tile can you make?",
      "N × N 보드에 숫자 블록들이 놓여 있습니다. 최대 5번 이동해서 만들 수 있는 가장 큰 블록을 구하세요.",
    ),
    rules: {
      slide: t(
        "A move slides all the tiles up, down, left or right, each as far as it goes. Unlike in the game, no new tile ever appears.",
        "한 번 이동하면 모든 블록이 상하좌우 중 한 방향으로 끝까지 밀립니다. 실제 게임과 달리 새 블록은 생기지 않습니다.",
      ),
      merge: t(
        "Two equal tiles that meet become one of twice the value, even if empty cells lay between them. The tiles behind close up.",
        "값이 같은 두 블록이 만나면 값이 두 배인 블록 하나가 됩니다. 사이에 빈칸이 있었어도 합쳐지고, 뒤따르는 블록은 빈자리로 당겨집니다.",
      ),
      once: t(
        "A tile made in this move does not merge again before the next move.",
        "이번 이동에서 합쳐진 블록은 다음 이동 전까지 다시 합쳐지지 않습니다.",
      ),
      nearest: t(
        "Of three or more equal tiles in a line, those nearest the wall that they slide towards pair first.",
        "같은 블록이 셋 이상 이어지면, 미는 방향의 벽에 가까운 블록부터 둘씩 합쳐집니다.",
      ),
      limit: t(
        "You may repeat a direction, make a move that changes nothing, or stop early. Problem 12094 is the same with at most ten moves.",
        "같은 방향으로 거듭 밀어도 되고, 아무것도 바뀌지 않는 이동을 해도 되고, 5번을 다 쓰지 않아도 됩니다. 12094번은 최대 10번 이동한다는 점만 다릅니다.",
      ),
    },
    input: t(
      [
        "The first line holds N, from 1 to 20.",
        "Each of the next N lines holds one row, from the top: N numbers with spaces between.",
        "0 is an empty cell. A tile is a power of two from 2 to 1024, and there is at least one.",
      ],
      [
        "첫째 줄은 보드의 크기 N입니다. N은 1 이상 20 이하입니다.",
        "이어지는 N개의 줄은 맨 위 행부터 차례로, 공백으로 구분한 수 N개입니다.",
        "0은 빈칸입니다. 블록은 2 이상 1024 이하인 2의 거듭제곱이고, 하나 이상 있습니다.",
      ],
    ),
    output: t(
      "One number: the largest tile that can be on the board after at most five moves. It may be one that was there from the start.",
      "최대 5번 이동한 뒤 보드에 있을 수 있는 가장 큰 블록의 값 하나를 출력합니다. 처음부터 있던 블록이 답일 수도 있습니다.",
    ),
  },

  shark: {
    task: t(
      "Fish 1 to 16 fill a sea of 4 × 4 cells, each facing one of eight directions. A shark comes in and eats some of them. How large can the sum of their numbers be?",
      "4 × 4 칸의 바다에 1번부터 16번까지의 물고기가 한 마리씩 있고, 저마다 여덟 방향 중 하나를 봅니다. 여기에 들어온 상어가 먹을 수 있는 물고기 번호 합의 최댓값을 구하세요.",
    ),
    rules: {
      enter: t(
        "The shark enters the top-left cell, eats the fish there and takes its direction.",
        "상어는 왼쪽 위 칸에 들어가 그 물고기를 먹고, 그 방향을 이어받습니다.",
      ),
      swap: t(
        "Then each living fish, lowest number first, swims one cell ahead. If another fish is there, the two change places, and each keeps its own direction. A fish that was displaced still swims in its own turn.",
        "그다음 살아 있는 물고기가 번호가 작은 것부터 한 칸씩 앞으로 갑니다. 그 칸에 다른 물고기가 있으면 서로 자리를 바꾸고, 방향은 각자 그대로입니다. 자리가 바뀐 물고기도 자기 차례에는 이동합니다.",
      ),
      turn: t(
        "While a fish faces a wall or the shark, it turns 45° counter-clockwise. It swims the first way that is open, and keeps that direction. There always is one.",
        "앞이 벽이나 상어이면 갈 수 있을 때까지 반시계 방향으로 45°씩 돕니다. 처음 열린 쪽으로 이동하고, 바뀐 방향을 유지합니다. 갈 수 있는 쪽은 항상 있습니다.",
      ),
      look: t(
        "Once all have swum, the shark goes one, two or three cells straight ahead, to any cell that holds a fish. It may pass over fish and empty cells, but cannot stop on an empty one. It eats only the fish where it stops, and takes its direction. Then the fish swim again.",
        "모두 이동하고 나면 상어가 바라보는 방향으로 한 칸에서 세 칸까지 나아가, 물고기가 있는 칸 하나에 멈춥니다. 물고기와 빈칸을 지나칠 수는 있지만 빈칸에 멈출 수는 없습니다. 멈춘 칸의 물고기만 먹고 그 방향을 이어받습니다. 그러면 물고기가 다시 이동합니다.",
      ),
      empty: t(
        "The cell that the shark has left is empty. A fish swims into an empty cell as into any other.",
        "상어가 떠난 칸은 빈칸이 됩니다. 물고기는 빈칸으로도 이동할 수 있습니다.",
      ),
      home: t(
        "With no fish anywhere ahead, the shark goes home, and the hunt is over.",
        "바라보는 방향에 물고기가 하나도 없으면 상어는 집으로 돌아가고, 사냥이 끝납니다.",
      ),
    },
    input: t(
      [
        "Four lines, one for each row from the top. Each holds eight numbers: the fish and its direction, for each cell from the left.",
        "The fish are 1 to 16, each once.",
        "The directions are 1 to 8, counter-clockwise from up:",
      ],
      [
        "맨 위 행부터 네 줄이 주어집니다. 각 줄은 수 여덟 개로, 왼쪽 칸부터 물고기의 번호와 방향이 한 쌍씩입니다.",
        "번호는 1부터 16까지 한 번씩 나옵니다.",
        "방향은 위쪽부터 반시계 방향으로 1부터 8까지입니다.",
      ],
    ),
    output: t(
      "One number: the largest possible sum of the eaten fish's numbers, with the first fish.",
      "상어가 먹은 물고기 번호 합의 최댓값 하나를 출력합니다. 처음 먹은 물고기도 합에 들어갑니다.",
    ),
  },
}));
