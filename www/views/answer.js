// The answer, and how far it can be trusted. `#answer` holds a number only once that number is proven.

import { byId, patch } from "../dom.js";
import { LONGEST_SEARCH_MS, stopSearch } from "../game2048/search.js";
import { provenAnswer, solve, state } from "../store.js";
import { words } from "../words/index.js";

byId("search-action").onclick = () =>
  state.result.status === "searching" ? stopSearch() : solve(LONGEST_SEARCH_MS);

function summary() {
  const { board, result, draft } = state;
  if (result.status !== "proven") return words().search[result.status];
  if (draft?.error) return words().lastGoodBoard;
  if (board.puzzle === "shark") return words().sumOf(result.line.map(Number));
  return words().reachedIn(result.line.length, board.maxMoves);
}

export function renderAnswer() {
  const { board, draft, result } = state;
  const { status, answer, upperBound, depth } = result;
  const searching = status === "searching";
  // Most searches end before their first report, and should pass without a flash of progress. The style
  // sheet holds back the note of a brief one, so that a slow start still says something.
  const brief = searching && upperBound === undefined;
  const bounded = status !== "proven" && upperBound !== undefined;

  byId("result").dataset.status = draft?.error ? "bad-text" : status;
  patch(byId("answer"), [provenAnswer()]);
  patch(byId("bounds"), [bounded && `${answer} ≤ ? ≤ ${upperBound}`]);
  byId("unproven").hidden = !bounded;
  patch(byId("answer-note"), [summary()]);
  byId("answer-note").className = brief ? "late" : "";
  const boundsInWords = bounded ? words().bounds(answer, upperBound, searching ? depth : undefined) : "";
  patch(byId("bounds-note"), [boundsInWords]);
  byId("bounds").title = boundsInWords;

  const progress = byId("progress", HTMLProgressElement);
  progress.hidden = !searching || brief;
  if (board.puzzle === "2048" && depth) progress.value = depth / (board.maxMoves + 1);
  byId("search-action").hidden = brief || status === "proven";
  patch(byId("search-action"), [searching ? words().stop : words().searchLonger]);
}
