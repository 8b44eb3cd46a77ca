// What Run has shown: how the program ended, what it printed, and whether the boards in that can occur.

/** @import { Child } from "../../dom.js" */
/** @import { Trial, TrialResult } from "../types.js" */
import { readCrash } from "../../../js/languages/crash.js";
import { CompileError } from "../../../js/languages/errors.js";
import { LANGUAGES } from "../../../js/languages/languages.js";
import { byId, h, memo, patch, scrollToOffset } from "../../dom.js";
import { runsHere } from "../../runtimes/prepare.js";
import { screenPalette } from "../../views/board.js";
import { codeWords, reportWords, words, workspaceWords } from "../../words/index.js";
import { bench, setBench } from "../bench.js";
import { code } from "../code/code.js";
import { sourceLine } from "../code/source-line.js";
import { remarkOnPrints } from "../other-ways/prints.js";
import { TRIAL_SECONDS } from "./trial.js";

/** More would make the page slow. The end is kept too, since the answer is there. */
const SHOWN_OF_START = 100_000;
const SHOWN_OF_END = 2000;

/** @type {Record<TrialResult["outcome"], "right" | "wrong" | undefined>} */
const TONES = {
  right: "right",
  endsRight: "right",
  wrong: "wrong",
  endsWrong: "wrong",
  crashed: "wrong",
  timedOut: "wrong",
  endless: "wrong",
  silent: undefined,
  ran: undefined,
};
const SIGNS = { right: "✓ ", wrong: "✕ " };

const shownResult = () => bench().trial?.results[bench().shown];

/** @type {(exit: TrialResult["exit"]) => number | null} */
const lastLine = (exit) => exit.line ?? (exit.status === 0 ? null : readCrash(exit).line);

/** The line at which the run on show died, or that could not be built. */
export function faultyLine() {
  const [error, result] = [bench().trial?.error, shownResult()];
  return (error ? error.line : result && lastLine(result.exit)) ?? undefined;
}

/**
 * @param {"stdout" | "stderr"} name
 * @param {string} text
 */
function stream(name, text) {
  const isLong = text.length > SHOWN_OF_START + SHOWN_OF_END;
  const shown = isLong ? `${text.slice(0, SHOWN_OF_START)}\n…\n${text.slice(-SHOWN_OF_END)}` : text;
  const props = { id: `run-${name}`, "data-output": name === "stdout" ? "" : undefined, tabindex: 0 };
  return h("div", {}, h("h3", {}, codeWords()[name]), h("pre", props, shown));
}

/**
 * @param {"stdout" | "stderr"} name
 * @param {number} number
 */
function selectLine(name, number) {
  const box = byId(`run-${name}`);
  const text = /** @type {Text} */ (box.firstChild);
  const lines = text.data.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  const start = end - lines[lines.length - 1].length;
  getSelection()?.setBaseAndExtent(text, start, text, end);
  scrollToOffset(box, text.data, start);
  box.scrollIntoView({ block: "nearest" });
}

/** @param {TrialResult} result */
function heldAgainstRules({ board, exit }) {
  for (const name of /** @type {const} */ (["stdout", "stderr"])) {
    const remark = board && remarkOnPrints(board, exit[name], (line) => selectLine(name, line));
    if (remark?.status) return remark;
  }
}

/** @param {TrialResult} result */
function ending({ outcome, exit }) {
  const say = reportWords();
  if (outcome === "endless") return say.endless;
  if (outcome === "timedOut") return say.timedOut(TRIAL_SECONDS);
  if (outcome !== "crashed") return codeWords().outcomes[outcome];
  return `${say.crashed(lastLine(exit))} ${say.causes[(exit.crash ?? readCrash(exit)).cause]}`;
}

/** @param {Trial} trial */
function status({ error, stopped, language }) {
  if (error instanceof CompileError) return reportWords().compileError(error.line);
  if (error?.name === "MissingFile") return workspaceWords().missing(LANGUAGES[language].name, error.message);
  if (error) return error.name === "Unsupported" ? workspaceWords().unsupported : codeWords().runBroken;
  const result = shownResult();
  return result && !stopped ? ending(result) : stopped && codeWords().runStopped;
}

/** @param {TrialResult} result */
function drawResult(result) {
  const { exit, answer, inputError, hasSeveral } = result;
  const say = codeWords();
  const prints = heldAgainstRules(result);
  const noAnswer = inputError
    ? say.noAnswerFor(words().error(inputError))
    : hasSeveral
      ? say.onlyOneCase
      : say.tooHard;
  const errors = exit.stderr || exit.crash?.message;
  return [
    h(
      "p",
      { class: "facts" },
      h(
        "span",
        {},
        answer === undefined ? noAnswer : [`${say.rightAnswer}: `, h("b", { id: "run-answer" }, answer)],
      ),
      exit.milliseconds !== undefined &&
        h("span", {}, `${say.time}: `, h("b", { id: "run-time" }, `${Math.ceil(exit.milliseconds)} ms`)),
    ),
    prints && h("p", { id: "run-prints" }, prints.status),
    h(
      "div",
      { class: "streams" },
      stream("stdout", exit.stdout),
      errors ? stream("stderr", errors) : undefined,
    ),
    ...(prints?.details ?? []),
  ];
}

/** @type {(trial: Trial | undefined, result: TrialResult | undefined, error: Error | undefined, ...looks: unknown[]) => void} */
const renderDetails = memo((trial, result, error, ..._looks) => {
  const line = faultyLine();
  const message = error && error.name !== "MissingFile" && h("pre", { tabindex: 0 }, error.message);
  patch(byId("run-details"), [
    trial && line ? sourceLine(trial.source, line, reportWords().lines(line)) : undefined,
    message,
    ...(result ? drawResult(result) : []),
  ]);
});

/** @type {(result: TrialResult, index: number) => Child} */
function sampleButton({ outcome }, index) {
  const tone = TONES[outcome];
  const props = {
    class: tone,
    "aria-pressed": index === bench().shown,
    onclick: () => setBench({ shown: index }),
  };
  return h("button", props, tone && SIGNS[tone], words().sample(index + 1));
}

const languagesHere = () =>
  Object.entries(LANGUAGES)
    .flatMap(([id, { name }]) => (runsHere(id) ? name : []))
    .join(", ");

export function renderOutput() {
  const [trial, result, say] = [bench().trial, shownResult(), codeWords()];
  const results = trial?.results ?? [];
  patch(byId("run-intro"), [!trial && say.aboutRun(languagesHere())]);
  patch(byId("run-samples"), results.length > 1 ? results.map(sampleButton) : []);
  patch(byId("run-status"), [trial && !trial.stopper && status(trial)]);
  byId("run-status").className =
    trial?.error instanceof CompileError
      ? "wrong"
      : (result && !trial?.stopped && TONES[result.outcome]) || "";
  patch(byId("run-stale"), [trial && trial.source !== code().source && say.runStale]);
  renderDetails(trial, result, trial?.error, say, screenPalette());
}
