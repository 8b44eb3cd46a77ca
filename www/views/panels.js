// The tabs and their panels. A compact screen shows one panel at a time, beside the pinned board. A wide
// one has tabs only for the line and Check mine, and shows the tools and the text all the time.

/** @import { Panel } from "../types.js" */
import { byId, selectTab } from "../dom.js";
import { changed, panel, setEditing, showPanel } from "../store.js";

/** @type {Panel[]} */
const PANELS = ["input", "edit", "line", "check"];

/** The same query as in styles/layout.css. */
const wide = matchMedia("(width >= 1080px) and (height >= 520px)");
wide.onchange = changed;

/** The scroll position at which the header has just gone, and the board is pinned. */
const pinnedAt = () => byId("puzzle").offsetTop;

/** Brings the top of the open panel into view, and moves the board no more than that takes. */
export function revealPanel() {
  // The store's redraw was queued first.
  queueMicrotask(() => {
    if (wide.matches) return;
    scrollTo(0, Math.min(scrollY, pinnedAt()));
    if (panel === "check") scrollBy(0, byId("tabs").getBoundingClientRect().top);
    if (panel !== "edit") return;
    const palettes = [...document.querySelectorAll("#panel-edit .palette")];
    const bottom = Math.max(...palettes.map((each) => each.getBoundingClientRect().bottom));
    if (bottom > innerHeight) scrollTo(0, pinnedAt());
  });
}

/** On a phone, Check mine scrolls the board away to make room. */
export const revealBoard = () => scrollTo(0, Math.min(scrollY, pinnedAt()));

/** @param {Panel} name */
export function openPanel(name) {
  if (name === "edit") setEditing(true);
  else showPanel(name);
  revealPanel();
}

for (const name of PANELS) byId(`tab-${name}`).onclick = () => openPanel(name);
byId("check-my-code").onclick = () => {
  openPanel("check");
  byId("tab-check").focus({ preventScroll: true });
};

export function renderPanels() {
  const isWide = wide.matches;
  const selected = isWide && panel !== "check" ? "line" : panel;
  const always = !isWide ? [] : selected === "check" ? ["input"] : ["input", "edit"];
  for (const name of PANELS) {
    selectTab(`tab-${name}`, name === selected);
    byId(`panel-${name}`).hidden = name !== selected && !always.includes(name);
  }
  for (const name of ["input", "edit"]) {
    byId(`tab-${name}`).hidden = isWide;
    byId(`panel-${name}`).setAttribute("role", isWide ? "group" : "tabpanel");
  }
  byId("puzzle").dataset.panel = selected;

  // The pinned board has no room under it for the speed.
  const home = byId(isWide ? "playback" : "panel-line");
  if (byId("pace").parentElement !== home) home.append(byId("pace"));
}
