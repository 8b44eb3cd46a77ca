// The page's state, and every way to change it. Views read it and draw; none keeps a copy, and none can
// write to it, since `update` stays inside the store.

export * from "./store/board.js";
export * from "./store/notice.js";
export * from "./store/replay.js";
export {
  brush,
  changed,
  choose,
  editing,
  panel,
  playing,
  setBrush,
  setEditing,
  setMine,
  setPlaying,
  showPanel,
  showPuzzle,
  showView,
  state,
  states,
  subscribe,
  view,
} from "./store/state.js";
