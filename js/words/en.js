// Directions are named, not drawn as characters: many fonts draw the diagonal arrows too small to tell apart.

/** @import { Sentences } from "./types.js" */

const DIRECTIONS = ["up", "up-left", "left", "down-left", "down", "down-right", "right", "up-right"];
const facing = (/** @type {number} */ direction) => DIRECTIONS[direction - 1];
const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @type {(amount: number, noun: string) => string} */
export const count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

/** @type {Sentences} */
const sentences = {
  place: (cell, n) => `Row ${Math.floor(cell / n) + 1}, column ${(cell % n) + 1}`,
  fish: (fish) => `Fish ${fish}`,
  stepOf: (step, last) => `Step ${step} of ${last}`,

  tilesStart(largest, isAnswer) {
    if (!largest) return "The board is empty.";
    return `At the start the largest tile is ${largest}${isAnswer ? ", which is already the answer" : ""}.`;
  },
  tilesMove({ played, move, moved, pairs, value, isAnswer }) {
    if (!moved) return `Move ${played}: no tile can slide ${move}, so nothing changes.`;
    const merges = pairs ? `${count(pairs, "pair")} ${pairs === 1 ? "merges" : "merge"}` : "nothing merges";
    return `Move ${played}: the tiles slide ${move} and ${merges}; the largest is ${value}${isAnswer ? ", the answer" : ""}.`;
  },
  eats: (fish, isFirst, direction, sum) =>
    `The shark ${isFirst ? "enters at the top left, " : ""}eats fish ${fish} and takes its direction, ${facing(direction)}, for a sum of ${sum}.`,
  swims(fish, obstacles, direction, swappedWith) {
    const way = obstacles.length
      ? `faces the ${obstacles.join(" and the ")}, turns to face ${facing(direction)}`
      : `faces ${facing(direction)}`;
    const end = swappedWith ? `changes places with fish ${swappedWith}` : "swims into an empty cell";
    return `Fish ${fish} ${way} and ${end}.`;
  },
  looks: (direction, prey) =>
    `Every fish has swum, and the shark, looking ${facing(direction)}, can eat fish ${either.format(prey.map(String))}.`,
  goesHome: (direction, facesWall, sum) =>
    `Looking ${facing(direction)}, the shark ${facesWall ? "faces the wall" : "sees only empty cells"}, so it goes home with a sum of ${sum}.`,

  lineReaches: (isOwn, value, answer) =>
    `${isOwn ? "Your" : "This"} line reaches ${value}${answer === undefined ? "" : ` (the answer is ${answer})`}`,

  error: ({ message }) => message,
  linkError: ({ message }) => message,
  damagedLink: (cause) => `This link cannot be opened: ${cause}.`,
};

export const en = {
  ...sentences,
  tag: "en",
  searching: "Searching…",
  stepBy: "Step by",
  byFish: "By fish",
  byBite: "By bite",
  sharkTab: "Teenage Shark",
  moveLimit: "Move limit",
  board: "Board",
  empty: "empty",
  theShark: "Shark",
  directions: DIRECTIONS,
  moves: { up: "Up", down: "Down", left: "Left", right: "Right" },
  seaStart: "Sixteen fish wait, and the shark is about to enter at the top left.",
  first: "First step",
  back: "Previous step",
  play: "Play",
  pause: "Pause",
  next: "Next step",
  last: "Last step",
  step: "Step",
  speed: "Speed",
  answer: "Answer",
  unproven: "Unproven",
  bestLine: "Best line",
  bestSoFar: "Best line so far",
  yourLine: "Your line",
  allHunts: "All hunts",
};
