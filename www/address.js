// Keeps the browser's history and the page in step. The fragment holds the puzzle on show. The history
// entry holds both puzzles and the text in the boxes, so that Back, Forward and a reload lose nothing.

/** @import { Board, Panel, PuzzleState, UndoStacks } from "./types.js" */
import * as solver from "../dist/tileshark.js";
import { LinkError, readLink, writeLink } from "../js/link.js";
import {
  asInputError,
  dismiss,
  notify,
  openBoard,
  panel,
  setEditing,
  setMine,
  setUndo,
  showPanel,
  showPuzzle,
  state,
  states,
} from "./store.js";
import { wide } from "./views/panels.js";
import { isDragging } from "./views/pointer.js";
import { words } from "./words/index.js";

/**
 * @typedef {object} Entry
 * @property {2} v
 * @property {number} id
 * @property {Panel} panel
 * @property {Board["puzzle"]} shown
 * @property {ReturnType<typeof save>[]} puzzles
 * @property {boolean} isLinkDamaged
 */

/**
 * A line that is only the best so far is left out, unless it is being viewed.
 * @param {PuzzleState} target
 */
export const linkTo = ({ board, line, step, result }) =>
  writeLink({ ...board, step, line: line ?? (result.status === "proven" ? result.line : []) });

/** @param {PuzzleState} each */
const save = (each) => ({
  link: linkTo(each),
  isOwnLine: each.isOwnLine,
  text: each.draft?.text,
  mine: each.mine,
});

/** The history entry that the page is showing. */
let entryId = 0;

/** @returns {Entry} */
const currentEntry = () => ({
  v: 2,
  id: entryId,
  panel,
  shown: state.board.puzzle,
  puzzles: Object.values(states).map(save),
  isLinkDamaged: standIn !== "",
});

/** What stands in for a damaged link. While it does, the link stays to be mended. */
let standIn = "";
const place = () => `${writeLink({ ...state.board, step: state.step })} ${state.draft?.text}`;

/** @param {string} fragment */
function openLink(fragment) {
  let opened = false;
  try {
    const { line = [], step = 0, ...board } = readLink(fragment);
    states[board.puzzle].puzzle.print(board);
    openBoard(board);
    opened = true;
    if (board.puzzle === "2048" && line.length > board.maxMoves) throw new LinkError("unreadable", "line");
    const { length } = state.puzzle.frames(solver, board, line);
    openBoard(board, { line, step: step < length ? step : 0 });
    if (step >= length) throw new LinkError("unreadable", "step");
  } catch (error) {
    const cause = () =>
      error instanceof LinkError ? words().linkError(error) : words().error(asInputError(error));
    notify(() => (opened ? words().damagedLine : words().damagedLink)(cause()), "error");
    standIn = place();
  }
}

/** @param {Entry} entry */
function openEntry({ panel, shown, puzzles }) {
  for (const { link, isOwnLine, text, mine } of puzzles) {
    const { line, step, ...board } = readLink(link);
    openBoard(board, { line, isOwnLine, step, text });
    setMine(mine);
  }
  showPuzzle(shown);
  showPanel(panel);
}

/**
 * The entries left during this visit, exactly as they were left. The browser's own copy may be half a
 * second older, and lacks very long texts and each puzzle's Undo.
 * @type {Map<number, { entry: Entry, undo: UndoStacks[] }>}
 */
const left = new Map();

/** The browser moves to another entry a moment before its event comes. That entry must not be written over. */
const hasMoved = () => history.state?.id !== entryId;

function arrive() {
  if (!hasMoved()) return;
  /** @type {Entry | undefined} */
  const saved = history.state?.v === 2 ? history.state : undefined;
  const all = Object.values(states);
  left.set(entryId, { entry: currentEntry(), undo: all.map(({ past, future }) => ({ past, future })) });
  entryId = saved?.id ?? Math.random();
  standIn = written = "";
  dismiss();
  const { entry = saved, undo = [] } = left.get(entryId) ?? {};
  if (entry) {
    openEntry(entry);
    for (const [i, each] of all.entries()) setUndo(undo[i], each);
  }
  if (location.hash && (!entry || entry.isLinkDamaged)) openLink(location.hash);
  write();
}

export function openAddress() {
  // A first visit invites painting, where there is a mouse and the tools are on show.
  const isInviting = !location.hash && wide.matches && !matchMedia("(pointer: coarse)").matches;
  arrive();
  if (isInviting) setEditing(true);
  for (const each of Object.values(states)) setUndo(undefined, each);
  for (const type of ["popstate", "hashchange"]) addEventListener(type, arrive);
}

// Browsers refuse more than about three writes a second, kept up. A burst goes through at once, and
// after it the address catches up twice a second.
const BURST = 36;
const REFILL_MS = 500;
/** Browsers limit the size of a history entry too. */
const LONGEST_TEXT = 100_000;
let spentUntil = 0;
let written = "";
let timer = 0;

function write() {
  if (standIn !== place()) standIn = "";
  const entry = JSON.stringify(currentEntry(), (_, value) =>
    value?.length > LONGEST_TEXT ? undefined : value,
  );
  if (entry === written) return;
  written = entry;
  spentUntil = Math.max(spentUntil, performance.now()) + REFILL_MS;
  history.replaceState(JSON.parse(entry), "", standIn ? location.hash : linkTo(state));
}

export function renderAddress() {
  if (hasMoved() || isDragging()) return;
  clearTimeout(timer);
  const wait = spentUntil - performance.now() - BURST * REFILL_MS;
  if (wait > 0) timer = window.setTimeout(renderAddress, wait);
  else write();
}
