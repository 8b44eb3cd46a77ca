// The puzzles that a program can be checked on.

import { game2048 } from "./game2048.js";
import { shark } from "./shark.js";

/** @type {(name: "2048" | "shark", maxMoves?: number, timeLimitMs?: number) => import("./types.js").Puzzle} */
export const puzzleFor = (name, maxMoves = 5, timeLimitMs = Infinity) =>
  name === "2048" ? game2048(maxMoves, timeLimitMs) : shark();
