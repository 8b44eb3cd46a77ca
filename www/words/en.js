/** @import { Sentences } from "./types.js" */
import { count, en as shared } from "../../js/words/en.js";

/** @type {Sentences} */
const sentences = {
  sample: (number) => (number ? `Sample ${number}` : "Sample"),
  trap: (mistake, number, answer) => `${mistake}${number ? ` (${number})` : ""}: answer ${answer}`,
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
      legend: {
        star: "On a tile: this is the answer. On a move: it can still reach the answer, and some other move cannot.",
        goldRing: "On a board larger than 8 × 8: a tile that ends up in the answer.",
      },
      keys: [
        ["W A S D", "Play a move of your own"],
        ["0–9", "On the board: type a tile"],
        ["Enter Delete", "On the board: paint, erase"],
      ],
    },
    shark: {
      title: "Teenage Shark (problem 19236)",
      rules: [
        "Fish 1 to 16 fill a 4 × 4 sea. Each faces one of eight directions, numbered as shown below.",
        "The shark enters the top-left cell, eats the fish there and takes its direction.",
        "Each fish, lowest number first, swims one cell. While it faces a wall or the shark it turns 45° counter-clockwise, and it keeps the new direction. If another fish is in the cell, the two change places.",
        "The shark goes any distance straight ahead to a fish, eats that fish alone and takes its direction. Then the fish swim again. With no fish ahead, it goes home.",
        "The answer is the largest possible sum of the eaten fish's numbers.",
      ],
      legend: {
        blocked:
          "The fish tried this way, but a wall or the shark blocked it. On the shark: no fish is left ahead.",
        ring: "The fish that has just swum, or one that the shark can eat now. Click that one to eat it.",
        sum: "The sum of the numbers of the fish eaten so far.",
        star: "The best hunt, or a bite that can still reach the answer when some other bite cannot.",
      },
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
  intro: "Replay the best moves on any board, or find where your solution goes wrong.",
  checkMyCode: "Check my code",
  rules: "Rules",
  legend: "Marks",
  keys: "Keys",
  share: "Share",
  export: "Export",
  close: "Close",
  copy: "Copy",
  cannotStart:
    "The solver could not start. It needs WebAssembly: use a current browser, and check that no lockdown setting turns WebAssembly off.",

  input: "Input",
  size: "Size",
  edit: "Edit",
  done: "Done",
  editBoard: "Edit the board",
  editStart: "Go back to the start to edit",
  pickCellFirst: "First pick a cell on the board.",
  judgesLimits: "The limits of problems 12100 and 12094",
  tile: "Tile",
  erase: "Erase",
  paintHint: "Press or drag to paint. Press again to erase.",
  fishHere: "Fish",
  direction: "Direction",
  seaHint: "Pick a cell, then its fish and direction. Drag a fish to swap it.",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  random: "Random",
  examples: "Examples",
  boardText: "Board as text",
  openAs: { 2048: "This is a 2048 board: open it there", shark: "This is a shark board: open it there" },

  lastGoodBoard: "For the board on show. The text has an error.",
  search: {
    searching: "Searching…",
    stopped: "Search stopped.",
    "timed-out": "Time limit reached.",
    failed: "The search could not run: the browser refused or ended its worker.",
  },
  stop: "Stop",
  searchLonger: "Search longer",

  panels: "Panel",
  line: "Line",
  start: "Start",
  startOfBestLine: "Start of the best line",
  anotherLine: "Another line",
  toBestLine: "Back to the best line",
  valueName: { 2048: "largest tile", shark: "sum" },
  playNext: "Play from here",
  reachable: "best reachable",
  noChange: "no change",
  noChoices: { 2048: "No moves are left.", shark: "No fish will be ahead: the shark goes home." },
  checkMine: "Check mine",
  myPrints: "Boards that my program printed",
  comparison: "Side by side",
  traps: "Trap boards",
  trapsHint:
    "Each catches a common mistake. Open one, copy it, and see whether your program gives its answer.",

  copiedText: "Copied.",
  copyByHand: "The clipboard is closed to this page. Copy from here:",
};
