// `tileshark solve`: reads one board and prints its answer.

import { createReadStream } from "node:fs";
import * as solver from "tileshark";
import { decode } from "../languages/encoding.js";
import { createReplay } from "../replay/replay.js";
import { wordsIn } from "../replay/words.js";
import { Misuse } from "./misuse.js";
import { language, words } from "./words.js";

/** @import { InputError, TimeLimitError } from "tileshark" */
/** @import { SolveRequest } from "./arguments.js" */
/** @import { Board, Move } from "../replay/types.js" */

/** @typedef {{ board: Board, solution: { answer: number }, line: Move[], steps: object[] }} Solved */

/** Past this even UTF-16 text is too long for the readers, which then say so. */
const MOST_BYTES = 3 * 2 ** 20;

/** @param {string | undefined} file */
async function readText(file) {
  const fromStdin = file === undefined || file === "-";
  if (fromStdin && process.stdin.isTTY) console.error(words.typeBoard);
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of fromStdin ? process.stdin : createReadStream(file)) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MOST_BYTES) break;
    }
  } catch (error) {
    throw new Misuse(words.cannotRead(file ?? "-", /** @type {NodeJS.ErrnoException} */ (error).code));
  }
  return decode(bytes);
}

/** The board that a text holds, its solution, and the steps of the line. */
const SOLVERS = {
  /** @type {(text: string, request: SolveRequest) => Solved} */
  2048(text, { maxMoves = 5, seconds }) {
    const { flat, n } = solver.parse2048(text);
    const solution = solver.solve2048(flat, n, { maxMoves, timeLimitMs: seconds * 1000 });
    const line = solution.moves;
    return {
      board: { puzzle: "2048", flat, n, maxMoves },
      solution,
      line,
      steps: solver.replay2048(flat, n, line),
    };
  },

  /** @type {(text: string) => Solved} */
  shark(text) {
    const cells = solver.parseShark(text);
    const solution = solver.solveShark(cells);
    const line = solution.eaten;
    return { board: { puzzle: "shark", cells }, solution, line, steps: solver.replayShark(cells, line) };
  },
};

/**
 * Each board on the way, under the caption that the page gives it.
 * @param {Solved} solved
 */
function captionedBoards({ board, line, solution }) {
  const { frames, caption, text } = createReplay(solver, board, line);
  // The shark's look ahead changes nothing, so it has no board of its own.
  return frames.map(
    (frame) => `${caption(frame, wordsIn(language), solution.answer)}\n${"prey" in frame ? "" : text(frame)}`,
  );
}

/**
 * @param {SolveRequest} request
 * @returns {Promise<number>} The exit code.
 */
export async function solve(request) {
  const text = await readText(request.file);
  try {
    const solved = SOLVERS[request.puzzle](text, request);
    const { solution, steps } = solved;
    if (request.json) {
      const result = request.steps ? { ...solution, steps } : solution;
      console.log(JSON.stringify(result, (_, value) => (value instanceof Uint32Array ? [...value] : value)));
    } else {
      console.log([...(request.steps ? captionedBoards(solved) : []), solution.answer].join("\n"));
    }
    return 0;
  } catch (thrown) {
    const error = /** @type {InputError | TimeLimitError} */ (thrown);
    if (error.name === "InputError") throw new Misuse(words.inputError(error));
    if (error.name !== "TimeLimitError") throw error;
    console.error(`tileshark: ${words.timeLimit(request.seconds, error.best.answer, error.upperBound)}`);
    return 1;
  }
}
