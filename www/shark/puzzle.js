// Teenage Shark, in the shape that the rest of the page knows. Its search takes microseconds, so it
// needs no worker.

/** @import { Numbers } from "tileshark" */
/** @import { BoardShark } from "../../js/link.js" */
/** @import { FrameShark } from "../../js/replay/types.js" */
/** @import { Puzzle } from "../types.js" */
import { choicesShark, parseShark, printShark, solveShark } from "../../dist/tileshark.js";
import { range } from "../../js/lists.js";
import { randomSea } from "../../js/random.js";
import { fishColours } from "../../js/replay/shark/art.js";
import { seaReplay } from "../../js/replay/shark/frames.js";
import { SAMPLES_SHARK } from "../../js/samples.js";
import { h } from "../dom.js";
import { below, liveliest } from "../random.js";
import { words } from "../words/index.js";

/** @returns {BoardShark} */
const boardOf = (/** @type {Numbers} */ cells) => ({ puzzle: "shark", cells });

/** @type {Puzzle<BoardShark, FrameShark, number>} */
export const shark = {
  ...seaReplay,
  id: "shark",
  samples: SAMPLES_SHARK,
  parse: (text) => boardOf(parseShark(text)),
  print: ({ cells }) => printShark(cells),
  // No cell may be empty, so a clear sea is the fish in order, all facing up.
  clear: () => boardOf(range(16).flatMap((cell) => [cell + 1, 1])),
  random: () =>
    boardOf(
      liveliest(
        () => randomSea(below),
        (cells) => solveShark(cells).eaten.length,
        4,
      ),
    ),
  moveName: (fish) => words().fish(fish),
  moveIcon: (fish) => h("i", { class: "disc", style: `background:${fishColours(fish)[0]}` }, fish),

  solve({ cells }, report) {
    const { answer, eaten } = solveShark(cells);
    report({ status: "proven", answer, line: eaten });
  },

  choices: ({ cells }, played) =>
    choicesShark(cells, played).map(({ fish, answer, eaten }) => ({
      move: fish,
      best: { answer, line: eaten, proven: true },
    })),
};
