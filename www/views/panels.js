// The tabs and their panels. A compact screen shows one panel at a time, beside the pinned board. A wide
// one shows the tools, the board and the line; or, in Check mine, the code with a choice of views at its left.

/** @import { Child } from "../dom.js" */
/** @import { Board, Panel, View } from "../types.js" */
import { byId, patch, selectTab } from "../dom.js";
import {
  changed,
  editing,
  openBoard,
  panel,
  setEditing,
  showPanel,
  showView,
  state,
  view,
} from "../store.js";
import "./splitters.js";

/** @type {Panel[]} */
const PANELS = ["problem", "input", "edit", "line", "check"];
/** @type {View[]} */
const VIEWS = ["problem", "replay", "tree", "finding", "trail"];

/** The same query as in styles/layout.css. */
export const wide = matchMedia("(width >= 1080px) and (height >= 520px)");
wide.onchange = changed;

/** Whether the code is on show. */
export const isCoding = () => panel === "check" || (wide.matches && panel === "problem");

export const isBoardOnShow = () => !byId("stage").hidden && byId("board").getBoundingClientRect().bottom > 0;

/** The scroll position at which the header has just gone, and the board is pinned. */
const pinnedAt = () => byId("puzzle").offsetTop;

/** Brings the top of the open panel into view, and moves the board no more than that takes. */
function revealPanel() {
  // The store's redraw was queued first.
  queueMicrotask(() => {
    if (wide.matches) return;
    scrollTo(0, Math.min(scrollY, pinnedAt()));
    if (panel === "check" || panel === "problem") scrollBy(0, byId("tabs").getBoundingClientRect().top);
    if (panel !== "edit") return;
    const palettes = [...document.querySelectorAll("#panel-edit .palette")];
    const bottom = Math.max(...palettes.map((each) => each.getBoundingClientRect().bottom));
    if (bottom > innerHeight) scrollTo(0, pinnedAt());
  });
}

/** Check mine may have another view in the board's place, or on a phone have scrolled it away. */
export function revealBoard() {
  if (view !== "tree") showView("replay");
  scrollTo(0, Math.min(scrollY, pinnedAt()));
}

/** @param {Board} board */
export function showBoard(board) {
  openBoard(board);
  revealBoard();
}

/** @param {Panel} name */
export function openPanel(name) {
  if (name === "problem") showView("problem");
  // A wide screen has the tools beside the line and beside the code.
  if (!wide.matches || name !== "edit") showPanel(name);
  if (name === "edit") setEditing(true);
  revealPanel();
}

for (const name of PANELS) byId(`tab-${name}`).onclick = () => openPanel(name);
for (const name of VIEWS) byId(`view-${name}`).onclick = () => showView(name);
byId("rules").onclick = () => openPanel("problem");
byId("check-my-code").onclick = () => {
  openPanel("check");
  byId("tab-check").focus({ preventScroll: true });
};

/** The views that a check has something for. */
const offered = { finding: false, trail: false };

/** @type {(name: keyof typeof offered, isOffered: boolean) => void} */
export function offerView(name, isOffered) {
  if (offered[name] !== isOffered) changed();
  offered[name] = isOffered;
}

/**
 * On a wide screen a report's pictures are drawn large at the left. Otherwise they come back, to be drawn in place.
 * @param {Child[]} pictures
 */
export function placePictures(pictures) {
  const large = wide.matches ? pictures.filter(Boolean) : [];
  patch(byId("panel-finding"), large);
  offerView("finding", large.length > 0);
  return wide.matches ? [] : pictures;
}

/** @type {(id: string, homeId: string) => void} */
function keepIn(id, homeId) {
  if (byId(id).parentElement !== byId(homeId)) byId(homeId).append(byId(id));
}

/** @returns {{ tab: Panel, left?: View, parts: string[] }} What is on show, with the panels by their names. */
function arrangement() {
  if (!wide.matches) return { tab: panel, parts: [panel, "board", offered.trail ? "trail" : ""] };
  if (!isCoding()) return { tab: "line", parts: ["edit", "input", "board", "line"] };
  const left = hasView(view) ? view : "replay";
  const under = editing ? "edit" : left === "tree" ? "line" : "input";
  return {
    tab: "check",
    left,
    parts: ["check", ...(left === "replay" || left === "tree" ? ["board", under] : [left])],
  };
}

/** @param {View} name */
const hasView = (name) =>
  ({ problem: true, replay: true, tree: state.puzzle.id === "shark", ...offered })[name];

export function renderPanels() {
  const isWide = wide.matches;
  const { tab, left, parts } = arrangement();
  for (const name of [...PANELS, "finding", "trail"]) byId(`panel-${name}`).hidden = !parts.includes(name);
  byId("result").hidden = byId("stage").hidden = !parts.includes("board");
  for (const name of PANELS) {
    selectTab(`tab-${name}`, name === tab);
    byId(`tab-${name}`).hidden = isWide && name !== "line" && name !== "check";
  }
  for (const name of VIEWS) {
    selectTab(`view-${name}`, name === left);
    byId(`view-${name}`).hidden = !hasView(name);
  }
  for (const name of ["input", "edit"])
    byId(`panel-${name}`).setAttribute("role", isWide ? "group" : "tabpanel");
  byId("views").hidden = byId("split-sides").hidden = byId("split-editor").hidden = !left;
  byId("rules").hidden = !isWide;
  Object.assign(byId("puzzle").dataset, { panel: tab, view: left ?? "" });

  // The pinned board has no room under it for the speed.
  keepIn("pace", isWide ? "playback" : "panel-line");
  // It stays in view with the board.
  keepIn("best-line", isWide && !left ? "line-heading" : "result");
  keepIn("panel-trail", isWide ? "left-views" : "report-panel");
  // Away from the buttons, it floats at the foot of the screen.
  keepIn("check-progress", left ? "progress-place" : "puzzle");
}
