// Run: the user's program on a few inputs of their choice, with all that it prints. It changes no board.

/** @import { Source } from "../../../js/check/types.js" */
/** @import { Trial } from "../types.js" */
import { buildSource } from "../../../js/check/build.js";
import { examInput, fromCase } from "../../../js/check/exam.js";
import { MOST_OUTPUT } from "../../../js/check/output.js";
import { CompileError } from "../../../js/languages/errors.js";
import { prepare } from "../../runtimes/prepare.js";
import { changed, state } from "../../store.js";
import { bench, benches, setBench } from "../bench.js";
import { checkedMoves, isExam, lastFailingBoard, runningCheck } from "../run.js";
import { expectation, outcomeOf } from "./outcome.js";

/** It ends an endless loop. Stop does so sooner. */
export const TRIAL_SECONDS = 10;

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

/** One run goes on at a time, and it may be the other puzzle's. */
export const runningTrial = () => Object.values(benches).find(({ trial }) => trial?.stopper)?.trial;

export function stopTrial() {
  const trial = runningTrial();
  trial?.stopper?.abort();
  if (trial) Object.assign(trial, { stopper: undefined, stopped: true });
  changed();
}

/** @param {Source} code */
export async function startTrial(code) {
  stopTrial();
  const [own, { puzzle }, maxMoves, exam, texts] = [bench(), state, checkedMoves(), isExam(), inputs()];
  const stopper = new AbortController();
  const { signal } = stopper;
  /** @type {Trial} */
  const trial = { ...code, results: [], stopper };
  setBench({ trial, shown: 0 });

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
  trial.stopper = undefined;
  own.shown = Math.max(
    0,
    trial.results.findIndex(({ outcome }) => outcome !== "right" && outcome !== "endsRight"),
  );
  changed();
}
