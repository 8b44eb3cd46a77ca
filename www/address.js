// Keeps the address and the page in step. The fragment holds the puzzle on show; the history entry holds
// the other puzzle and the text in the boxes, so that a reload loses neither.

/** @import { Desk } from "./types.js" */
import { LinkError, readLink, writeLink } from "../js/link.js";
import {
  asInputError,
  desk,
  desks,
  edit,
  editText,
  goTo,
  panel,
  setMine,
  showPanel,
  showPuzzle,
} from "./store.js";
import { dismiss, notify } from "./views/notice.js";
import { isDragging } from "./views/painting.js";
import { words } from "./words/index.js";

/**
 * A line that is only the best so far is left out, unless it is being watched.
 * @param {Desk} target
 */
export const linkTo = ({ board, line, step, result }) =>
  writeLink({ ...board, step, line: line ?? (result.status === "proven" ? result.line : []) });

/** The board and step that stand in for a damaged link. While they do, the link stays to be mended. */
let standIn = "";
const place = () => writeLink({ ...desk.board, step: desk.step });

/** @param {string} fragment */
function open(fragment) {
  let opened = false;
  try {
    const { line = [], step = 0, ...board } = readLink(fragment);
    desks[board.puzzle].puzzle.print(board);
    showPuzzle(board.puzzle);
    edit(board);
    Object.assign(desk, { line: undefined, step: 0 });
    opened = true;
    if (board.puzzle === "2048" && line.length > board.maxMoves) throw new LinkError("unreadable", "line");
    const { length } = desk.puzzle.frames(board, line);
    if (line.length) desk.line = line;
    if (step >= length) throw new LinkError("unreadable", "step");
    goTo(step);
  } catch (error) {
    const cause = () =>
      error instanceof LinkError ? words().linkError(error) : words().error(asInputError(error));
    notify(() => (opened ? words().damagedLine : words().damagedLink)(cause()), "error");
    standIn = place();
  }
}

export function openAddress() {
  const kept = history.state?.v === 1 ? history.state.desks : [];
  for (const { link, text, answer = "", prints = "" } of kept) {
    open(link);
    if (text !== undefined) editText(text);
    setMine({ answer, prints });
  }
  if (kept.length && history.state.panel === "check") showPanel("check");
  if (location.hash && location.hash !== kept.at(-1)?.link) open(location.hash);
  for (const each of Object.values(desks)) each.past = [];
}

/** A new fragment is in the address a moment before its event comes, and must not be written over. */
let seen = location.hash;

addEventListener("hashchange", () => {
  written = standIn = "";
  seen = location.hash;
  dismiss();
  if (location.hash) open(location.hash);
});

// Browsers refuse more than about three writes a second, kept up. A burst goes through at once, and
// after it the address catches up twice a second.
const BURST = 36;
const REFILL_MS = 500;
let spentUntil = 0;
let written = "";
let timer = 0;

/** Browsers limit the size of a history entry too. */
const ifShort = (/** @type {string | undefined} */ text) =>
  text && text.length > 100_000 ? undefined : text;

/** @param {Desk} each */
const keepsake = (each) => ({
  link: linkTo(each),
  text: ifShort(each.draft?.text),
  answer: ifShort(each.mine.answer),
  prints: ifShort(each.mine.prints),
});

export function renderAddress() {
  if (location.hash !== seen || isDragging() || (standIn && standIn === place())) return;
  standIn = "";
  clearTimeout(timer);
  const now = performance.now();
  const wait = spentUntil - now - BURST * REFILL_MS;
  if (wait > 0) {
    timer = window.setTimeout(renderAddress, wait);
    return;
  }
  const inOrder = [...Object.values(desks).filter((each) => each !== desk), desk];
  const state = { v: 1, panel, desks: inOrder.map(keepsake) };
  if (written === JSON.stringify(state)) return;
  written = JSON.stringify(state);
  spentUntil = Math.max(spentUntil, now) + REFILL_MS;
  history.replaceState(state, "", linkTo(desk));
  seen = location.hash;
}
