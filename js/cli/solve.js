// `tileshark solve`: reads one board and prints its answer.

import { createReadStream } from "node:fs";
import { parse2048, parseShark, replay2048, replayShark, solve2048, solveShark } from "tileshark";
import { ARROWS, seaText, tilesText } from "../steps-text.js";
import { Misuse } from "./arguments.js";
import { words } from "./words.js";

/** @import { InputError, TimeLimitError } from "tileshark" */
/** @import { SolveRequest } from "./arguments.js" */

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
  // Windows PowerShell writes files in UTF-16.
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** The solution, and its steps as data and as captioned boards. */
const SOLVERS = {
  /** @type {(text: string, request: SolveRequest) => { solution: { answer: number }, steps: object[], boards: string[] }} */
  2048(text, { maxMoves, seconds }) {
    const { flat, n } = parse2048(text);
    const solution = solve2048(flat, n, { maxMoves, timeLimitMs: seconds * 1000 });
    const steps = replay2048(flat, n, solution.moves);
    const boards = steps.map((step, i) => `${words.moved(i + 1, step.move)}\n${tilesText(step.flat, n)}`);
    return { solution, steps, boards: [`${words.start}\n${tilesText(flat, n)}`, ...boards] };
  },

  /** @param {string} text */
  shark(text) {
    const cells = parseShark(text);
    const solution = solveShark(cells);
    const steps = replayShark(cells, solution.eaten);
    const boards = steps.map((step) => {
      const arrow = ARROWS[step.cells[2 * step.to + 1] - 1];
      const caption =
        step.kind === "eat"
          ? words.ate(step.fish, step.score)
          : words.swam(step.fish, arrow, step.swappedWith);
      return `${caption}\n${seaText(step)}`;
    });
    return { solution, steps, boards: [`${words.start}\n${seaText({ cells })}`, ...boards] };
  },
};

/**
 * @param {SolveRequest} request
 * @returns {Promise<number>} The exit code.
 */
export async function solve(request) {
  const text = await readText(request.file);
  try {
    const { solution, steps, boards } = SOLVERS[request.puzzle](text, request);
    if (request.json) {
      const result = request.steps ? { ...solution, steps } : solution;
      console.log(JSON.stringify(result, (_, value) => (value instanceof Uint32Array ? [...value] : value)));
    } else {
      console.log([...(request.steps ? boards : []), solution.answer].join("\n"));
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
