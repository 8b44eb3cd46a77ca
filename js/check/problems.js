// The names that a puzzle goes by.

/** @type {Map<string, { puzzle: "2048" | "shark", maxMoves: number }>} */
export const PROBLEMS = new Map([
  ["2048", { puzzle: "2048", maxMoves: 5 }],
  ["12100", { puzzle: "2048", maxMoves: 5 }],
  ["12094", { puzzle: "2048", maxMoves: 10 }],
  ["shark", { puzzle: "shark", maxMoves: 0 }],
  ["19236", { puzzle: "shark", maxMoves: 0 }],
]);
