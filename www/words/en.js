/** @import { Sentences } from "./types.js" */
import { count, en as shared } from "../../js/words/en.js";

/** @type {Sentences} */
const sentences = {
  sample: (number) => (number ? `Sample ${number}` : "Sample"),
  choice: (name, note, reach, isBest) =>
    `${name}${note ? ` (${note})` : ""}: reaches ${reach}${isBest ? ", the answer" : ""}`,
  bite: (path, score, best, isBest) =>
    `${path.join(" → ")}: sum ${score}, reaches ${best}${isBest ? ", on the best line" : ""}`,

  reachedIn: (moves, limit) =>
    moves
      ? `Made in ${count(moves, "move")} (limit ${limit}).`
      : `No larger tile can be made in ${count(limit, "move")}.`,
  sumOf: (eaten) => (eaten.length > 1 ? eaten.join(" + ") : "Only the first fish is eaten."),
  bounds: (best, upperBound, depth) =>
    `Best so far ${best}; nothing above ${upperBound} is possible.${depth ? ` Trying lines of ${count(depth, "move")}.` : ""}`,

  refused: (cause) => `Not changed: ${cause}.`,
  damagedLine: (cause) => `The board is open, but the link's replay is damaged: ${cause}.`,

  help: {
    2048: {
      title: "2048 (problem 12100)",
      rules: [
        "A move slides every tile up, down, left or right, as far as it goes. No new tile ever appears.",
        "Two equal tiles that meet become one of twice the value.",
        "A tile made in this move does not merge again: 2 2 4 0 moved left is 4 4 0 0.",
        "The tiles nearest the wall they slide towards pair first: 2 2 2 moved right is 0 2 4.",
        "The answer is the largest tile after at most five moves. Problem 12094 allows ten.",
      ],
      keys: [
        ["W A S D", "Play a move of your own"],
        ["0–9", "On the board: type a tile"],
        ["Enter Delete", "On the board: paint, erase"],
      ],
    },
    shark: {
      title: "Teenage Shark (problem 19236)",
      rules: [
        "Fish 1 to 16 fill a 4 × 4 sea. Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗.",
        "The shark enters the top-left cell, eats the fish there and takes its direction.",
        "Each fish, lowest number first, swims one cell. While it faces a wall or the shark it turns 45° counter-clockwise, and it keeps the new direction. If another fish is in the cell, the two change places.",
        "The shark goes any distance straight ahead to a fish, eats that fish alone and takes its direction. Then the fish swim again. With no fish ahead, it goes home.",
        "The answer is the largest possible sum of the eaten fish's numbers.",
      ],
      keys: [
        ["1 2 3", "Take a bite of your own"],
        ["0–9", "On the board: type a fish"],
        ["Q W E A D Z X C", "On the board: face a direction"],
        ["Enter", "On the board: turn by 45°"],
      ],
    },
  },
  commonKeys: [
    ["← → J L", "Back, next"],
    ["Home End H ;", "First, last"],
    ["Space K", "Play or pause"],
    ["- =", "Slower, faster"],
    ["B", "Back to the best line"],
    ["Ctrl+Z Ctrl+Y", "Undo, redo"],
    ["Ctrl+V", "Paste a board"],
  ],
};

export const en = {
  ...shared,
  ...sentences,
  otherLanguage: "한국어",
  puzzles: "Puzzle",
  rules: "Rules",
  keys: "Keys",
  share: "Share",
  export: "Export",
  close: "Close",
  copy: "Copy",
  cannotStart:
    "The solver could not start. It needs WebAssembly: use a current browser, and check that no lockdown setting turns WebAssembly off.",

  input: "Input",
  size: "Size",
  other: "Other",
  anotherLimit: "Another move limit",
  tile: "Tile",
  erase: "Erase",
  paintHint: "Click or drag to paint. Click again to erase.",
  fishHere: "Fish",
  direction: "Direction",
  seaHint: "Click a cell, then pick its fish and direction. Drag a fish to swap it.",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  random: "Random",
  examples: "Examples",
  boardText: "Board as text",
  openAs: { 2048: "This is a 2048 board: open it there", shark: "This is a shark board: open it there" },

  stepBy: "Step by",
  byFish: "By fish",
  byBite: "By bite",

  lastGoodBoard: "For the board on show. The text has an error.",
  search: {
    searching: "Searching…",
    stopped: "Search stopped.",
    "timed-out": "Time limit reached.",
    failed: "The search could not run: the browser refused or ended its worker.",
  },
  stop: "Stop",
  searchLonger: "Search longer",

  analysis: "Analysis",
  line: "Line",
  start: "Start",
  toBestLine: "Back to the best line",
  valueName: { 2048: "largest tile", shark: "sum" },
  playNext: "Play from here",
  reachable: "best reachable",
  noChange: "no change",
  noChoices: { 2048: "No moves are left.", shark: "No fish will be ahead: the shark goes home." },
  checkMine: "Check mine",
  myAnswer: "My program's answer on this board",
  myPrints: "Boards that my program printed",
  comparison: "Side by side",
  traps: "Trap boards",
  trapsHint: "Each catches a common mistake. Run your program on it, and compare with the answer shown.",

  thisStep: "This step",
  allSteps: "All steps, on one sheet",
  allText: "All steps, as text",
  exportFailed: "The browser could not make this image. Try SVG.",
  copiedText: "Copied.",
  copiedLink: "Link copied. It opens this board at this step.",
  copiedLocalLink:
    "Link copied. It points at this computer; elsewhere, add the part from # to the page's address.",
  copyByHand: "The clipboard is closed to this page. Copy from here:",
};
