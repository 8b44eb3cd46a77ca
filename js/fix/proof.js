// An edit that passes the quick boards is only a guess. The proof builds the source that the learner
// would get, and gives it every board of two checks.

import { applied } from "../languages/text.js";
import { linesOf, splicesOf } from "./layout.js";
import { missesOf, Rig } from "./rig.js";
import { parse } from "./tree.js";

/** @import { Board, Edit, Parsed, Request } from "./types.js" */

/** @typedef {(boards: Board[]) => Promise<Board | undefined>} Sieve The first board that is failed. */

/** A change of more lines than this is a rewrite, not a fix. */
const MOST_LINES = 12;

const ANY_STEPS = 2e9;

/**
 * @param {Request} request
 * @param {Parsed} mended
 * @returns {Promise<true | Board | undefined>}
 */
async function passesAll(request, mended) {
  const { boards, seconds, onProving } = request;
  const mayStray = mended.language === "c" || mended.language === "cpp";
  // Not every compiler can check indices.
  const rig =
    (mayStray && (await Rig.open(request, mended, { checked: true }))) || (await Rig.open(request, mended));
  if (!rig) return undefined;
  const all = boards.all();
  for (let [at, count] = [0, 20]; at < all.length; at += count, count *= 3) {
    onProving(at, all.length);
    const tests = all.slice(at, at + count).map((board) => ({ ...board, steps: ANY_STEPS }));
    const trials = await rig.tryAsItIs(tests, 0, seconds);
    const failed = trials.findIndex((trial) => !trial || missesOf([trial]) > 0);
    if (failed >= 0) return all[at + failed];
  }
  return true;
}

/**
 * @param {Request} request
 * @param {Parsed} program
 * @param {Edit[]} edits
 * @param {Sieve} [sieve] Runs them in the build that found them, which may spare a new one.
 * @returns {Promise<true | Board | undefined>} True, or the board that they fail, if that is why they are no fix.
 */
export async function prove(request, program, edits, sieve) {
  const { language, source, syntax } = program;
  const splices = splicesOf(program, edits);
  if (linesOf(program, splices).length > MOST_LINES) return undefined;
  const { quick, all } = request.boards;
  const more = all()
    .filter((board) => !quick.includes(board))
    .slice(0, 2 * quick.length);
  const failed = syntax.switches && (await sieve?.(more));
  if (failed) return failed;
  const mended = { language, source: applied(source, splices) };
  try {
    const result = await passesAll(request, parse(mended, syntax));
    return result === true ? (await request.confirm(mended)) || undefined : result;
  } finally {
    request.onProving();
  }
}
