// What the solver can tell about a wrong program, for the puzzle on show.

import { checker2048 } from "../game2048/checker.js";
import { checkerShark } from "../shark/checker.js";
import { state } from "../store.js";

/** @returns {import("./types.js").Checker} */
export const checker = () => (state.puzzle.id === "2048" ? checker2048 : checkerShark);
