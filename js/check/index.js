// A whole check, from a request to its report. The command, the page and `tileshark/check` all come in here.

import { writeLink } from "../link.js";
import { checkRuns } from "./check.js";
import { preparingAsInRun } from "./exam.js";
import { finish } from "./finish.js";
import { wantsFix, withFix } from "./fix.js";
import { findHarm } from "./harm.js";
import { findOutOfBounds } from "./out-of-bounds.js";
import { puzzleOf } from "./request.js";
import { preparerOf, runnerOf } from "./runners.js";
import { checkSource } from "./source.js";

/** @type {typeof import("./api.js").check} */
export async function check(request) {
  const puzzle = puzzleOf(request);
  const { run, build, source, language, isGuess, keepsTime, sandboxed, onReport } = request;
  const options = { ...request, first: request.first?.map(puzzle.read) };
  options.signal?.throwIfAborted();
  if (!build && run) return finish(await checkRuns(puzzle, runnerOf(run, keepsTime), options));
  if (!build || source === undefined || !language)
    throw new TypeError(`a check needs "run", or else "source", "language" and "build"`);

  const [code, prepare] = [{ source, language, isGuess }, preparerOf(build, keepsTime)];
  const draft = await checkSource(puzzle, code, prepare, options);
  draft.outOfBounds = await findOutOfBounds(code, preparingAsInRun(prepare, draft.failure), draft, options);
  if (!request.trail) draft.trail = null;
  if (wantsFix(draft, options)) {
    draft.noFix = (!sandboxed && findHarm(code)) || null;
    if (draft.noFix) return finish(draft);
    onReport?.(finish(draft));
  }
  return finish(await withFix(puzzle, code, prepare, draft, options));
}

/** @type {typeof import("./api.js").linkTo} */
export function linkTo(board, page = "") {
  const puzzle = puzzleOf({ puzzle: board?.puzzle, moves: board?.moves ?? undefined });
  // In exam form a report's input has more than the board.
  const input = "failure" in board ? (board.failure?.board ?? null) : board.input;
  return input === null ? null : page.replace(/#.*/s, "") + writeLink(puzzle.position(puzzle.read(input)));
}
