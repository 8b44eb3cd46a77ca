// Keeps the address and the page in step. The fragment holds the puzzle on show; the history entry holds
// the other puzzle and any unfinished text, so that a reload loses neither.

/** @import { Desk } from "./types.js" */
import { LinkError, readLink, writeLink } from "../js/link.js";
import { asInputError, desk, desks, edit, editText, goTo, lineOf, showPuzzle } from "./store.js";
import { notify } from "./views/notice.js";
import { isDragging } from "./views/painting.js";
import { words } from "./words/index.js";

/** @param {Desk} target */
export const linkTo = (target) => writeLink({ ...target.board, line: lineOf(target), step: target.step });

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
  for (const { link, text } of kept) {
    open(link);
    if (text !== undefined) editText(text);
  }
  if (location.hash && location.hash !== kept.at(-1)?.link) open(location.hash);
  for (const each of Object.values(desks)) each.past = [];
}

addEventListener("hashchange", () => {
  written = "";
  if (location.hash) open(location.hash);
  else renderAddress();
});

// Browsers refuse more than about three writes a second, kept up. A burst goes through at once, and
// after it the address catches up twice a second.
const BURST = 36;
const REFILL_MS = 500;
let spentUntil = 0;
let written = "";
let timer = 0;

export function renderAddress() {
  if (isDragging() || (standIn && standIn === place())) return;
  standIn = "";
  clearTimeout(timer);
  const now = performance.now();
  const wait = spentUntil - now - BURST * REFILL_MS;
  if (wait > 0) {
    timer = window.setTimeout(renderAddress, wait);
    return;
  }
  const inOrder = [...Object.values(desks).filter((each) => each !== desk), desk];
  const state = { v: 1, desks: inOrder.map((each) => ({ link: linkTo(each), text: each.draft?.text })) };
  if (written === JSON.stringify(state)) return;
  written = JSON.stringify(state);
  spentUntil = Math.max(spentUntil, now) + REFILL_MS;
  history.replaceState(state, "", linkTo(desk));
}
