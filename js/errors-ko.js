// The solver's errors in Korean, by code. `%` is what was found and `#` the other number, as in the
// solver's own table. What was found may be any text, so no particle ever follows it.

/** @import { InputError } from "tileshark" */

/** @type {Record<string, string>} */
export const KOREAN_ERRORS = {
  "bad-size": "보드 크기가 %입니다. 1 이상 32 이하의 정수여야 합니다",
  "bad-tile": "% 값은 블록이 될 수 없습니다. 0이거나 2^32보다 작은 2의 거듭제곱(1, 2, 4, 8, …)이어야 합니다",
  "sum-too-large": "여기까지 블록의 합이 %입니다. 전체 합은 2^32보다 작아야 합니다",
  "too-many-moves": "경로의 이동이 %번입니다. 최대 #번까지 가능합니다",
  "bad-max-moves": "최대 이동 횟수가 %입니다. 0 이상 30 이하의 정수여야 합니다",
  "bad-fish": "물고기 번호가 %입니다. 1 이상 16 이하의 정수여야 합니다",
  "repeated-fish": "%번 물고기가 두 번 나오고 #번 물고기는 없습니다. 1번부터 16번까지 한 번씩 나와야 합니다",
  "bad-direction": "방향이 %입니다. 1 이상 8 이하의 정수여야 합니다",
  "directions-from-zero": "방향을 0부터 센 것 같습니다. 1부터 8까지여야 하니 각 방향에 1을 더해 주세요",
  "illegal-bite": "상어는 #번째 먹이로 %번 물고기를 먹을 수 없습니다",
  "too-many-bites": "먹은 물고기가 %마리입니다. 최대 #마리까지 가능합니다",
  "wrong-length": "보드에 값이 %개 있습니다. #개여야 합니다",
  "text-too-long": "텍스트가 1MB보다 깁니다",
  "no-board": "텍스트에 보드가 없습니다. 숫자로 된 행을 입력해 주세요",
  "not-a-number": "% 부분은 숫자가 아닙니다",
  "blank-cell": "값이 빠진 칸이 있습니다. 빈칸은 0으로 적어 주세요",
  "list-expression": "% 부분은 리스트를 늘리는 코드입니다. 모든 칸을 숫자로 적어 주세요",
  "row-length": "이 행에는 숫자가 %개 있습니다. #개여야 합니다",
  "missing-rows": "보드가 #행 중 %행에서 끝납니다",
  "extra-row": "행이 너무 많습니다. #행이어야 합니다",
  "not-square": "숫자 %개로는 맨 앞의 크기를 넣든 빼든 정사각형 보드를 채울 수 없습니다",
  "no-prints": "출력된 보드를 찾지 못했습니다. #칸짜리 행이 #개 있어야 합니다",
  "two-boards": "여기서 두 번째 보드가 시작됩니다. 보드는 하나만 입력해 주세요",
};

/** @param {InputError} error */
export function koreanError({ code, message, found, expected, line, row, column }) {
  const wording = KOREAN_ERRORS[code];
  if (!wording) return message;
  const cell = [row && `${row}행`, column && `${column}열`].filter(Boolean).join(" ");
  const place = [line && `${line}번째 줄`, cell].filter(Boolean).join(", ");
  const text = wording.replace(/[%#]/g, (mark) => `${mark === "%" ? found : expected}`);
  return place ? `${place}: ${text}` : text;
}
