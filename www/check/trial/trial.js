// Run: the user's program on a few inputs of their choice, with all that it prints. It changes no board.

/** @import { Source } from "../../../js/check/types.js" */
/** @import { Board } from "../../types.js" */
/** @import { InputChoice, Trial } from "../types.js" */
import { buildSource } from "../../../js/check/build.js";
import { examInput, fromCase } from "../../../js/check/exam.js";
import { MOST_OUTPUT } from "../../../js/check/output.js";
import { CompileError } from "../../../js/languages/errors.js";
import { prepare } from "../../runtimes/prepare.js";
import { changed, state } from "../../store.js";
import { checkedMoves, isExam, lastFailingBoard, runningCheck } from "../run.js";
import { expectation, outcomeOf } from "./outcome.js";

/** It ends an endless loop. Stop does so sooner. */
export const TRIAL_SECONDS = 10;

/** @type {() => { on: InputChoice, own: string, shown: number, last?: Trial }} `shown` picks one of the samples. */
const fresh = () => ({ on: "samples", own: "", shown: 0 });
/** @type {Record<Board["puzzle"], ReturnType<typeof fresh>>} */
const benches = { 2048: fresh(), shark: fresh() };

/** The inputs and the last run of the puzzle on show. */
export const bench = () => benches[state.puzzle.id];

/** @param {Partial<ReturnType<typeof fresh>>} change */
export function setBench(change) {
  Object.assign(bench(), change);
  changed();
}

/** The failing board may have passed since it was chosen. */
export const inputChoice = () => (bench().on === "failing" && !lastFailingBoard() ? "samples" : bench().on);

/** @param {string} board */
const asInput = (board) => (isExam() ? examInput([board]) : board);

export const inputs = () =>
  ({
    samples: () => state.puzzle.samples.map(asInput),
    board: () => [asInput(state.puzzle.print(state.board))],
    failing: () => [asInput(`${lastFailingBoard()}`)],
    own: () => [bench().own.replace(/(?<=.)$/, "\n")],
  })[inputChoice()]();

/** @type {{ trial: Trial, stopper: AbortController } | undefined} */
let running;

export const runningTrial = () => running?.trial;

export function stopTrial() {
  running?.stopper.abort();
  if (running) running.trial.stopped = true;
  running = undefined;
  changed();
}

/** @param {Source} code */
export async function startTrial(code) {
  stopTrial();
  const [own, { puzzle }, maxMoves, exam, texts] = [bench(), state, checkedMoves(), isExam(), inputs()];
  /** @type {Trial} */
  const trial = { ...code, results: [] };
  const stopper = new AbortController();
  const { signal } = stopper;
  running = { trial, stopper };
  setBench({ last: trial, shown: 0 });

  /** @param {number} loading */
  const onLoading = (loading) => {
    trial.loading = loading;
    changed();
  };
  try {
    // Stopping a build ends its runtime, which a check may be using.
    const building = { signal: runningCheck() ? undefined : signal, onLoading };
    const { program } = await buildSource(code, (plain) => prepare(plain, building));
    if (program instanceof CompileError) throw program;
    try {
      for (const input of texts) {
        const exit = await program.run(input, { seconds: TRIAL_SECONDS, stderrBytes: MOST_OUTPUT, signal });
        const expected = expectation({ puzzle, maxMoves, exam }, input);
        const stdout = exam ? fromCase(exit.stdout, 1) : exit.stdout;
        trial.results.push({ exit, ...expected, outcome: outcomeOf({ ...exit, stdout }, expected.answer) });
        changed();
        // The other samples would keep the user waiting as long.
        if (exit.stopped) break;
      }
    } finally {
      await program.dispose();
    }
  } catch (error) {
    if (!signal.aborted) trial.error = /** @type {Error} */ (error);
  }
  if (signal.aborted) return;
  running = undefined;
  own.shown = Math.max(
    0,
    trial.results.findIndex(({ outcome }) => outcome !== "right" && outcome !== "endsRight"),
  );
  changed();
}
