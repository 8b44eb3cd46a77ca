// Tells a program's debug prints from the print of its answer, by running it with prints muted.

/** @import { Limits, Prepare, Run, Source } from "./types.js" */
import { mutedLines, mutePrints } from "../languages/mute.js";
import { withOurs } from "./build.js";
import { MOST_OUTPUT } from "./output.js";

/** Each takes a build of its own. */
const MOST_TRIED_ALONE = 4;
/** The answer's line runs once, but may hold a second print for the line end. */
const MOST_PRINTS_OF_ANSWER = 2;

/**
 * The lines that printed on the failing board, without any that may be the answer's.
 * @param {Source} code
 * @param {Prepare} prepare
 * @param {Run} failure
 * @param {Limits} limits
 * @returns {Promise<number[]>}
 */
export async function findDebugPrints(code, prepare, { board, expected }, limits) {
  /** @param {number} [spared] */
  async function runMuted(spared) {
    const exit = await withOurs(prepare(mutePrints(code, spared)), (program) =>
      program.run(board, { ...limits, stderrBytes: MOST_OUTPUT }),
    );
    return exit?.status === 0 && !exit.stopped ? exit : undefined;
  }

  const prints = mutedLines((await runMuted())?.stderr ?? "");
  const lines = [...new Set(prints)].sort((a, b) => a - b);
  const seldom = lines.filter(
    (line) => prints.filter((each) => each === line).length <= MOST_PRINTS_OF_ANSWER,
  );
  const mayAnswer = new Set(seldom);
  for (const line of seldom.toReversed().slice(0, MOST_TRIED_ALONE)) {
    const alone = (await runMuted(line))?.stdout.trim() ?? "";
    if (alone === `${expected}`) return lines.filter((each) => each !== line);
    if (!/^-?\d*$/.test(alone)) mayAnswer.delete(line);
  }
  return lines.filter((line) => !mayAnswer.has(line));
}
