// The frames of a hunt: the start, then for each bite the bite itself, every fish's swim, and the
// shark's look ahead.

/** @import { BoardShark } from "../../link.js" */
/** @import { FrameShark, PuzzleReplay } from "../types.js" */
import { seaText } from "../../steps-text.js";
import { drawSea } from "./draw.js";

/** @type {PuzzleReplay<BoardShark, FrameShark, number>} */
export const seaReplay = {
  size: () => 4,
  draw: drawSea,
  text: seaText,

  frames(solver, { cells }, line) {
    let next = [solver.exploreShark(cells)];
    let played = 0;
    /** @type {Omit<FrameShark, "index">[]} */
    const frames = [{ cells, value: 0, played, next }];
    const steps = line.length ? solver.replayShark(cells, line) : [];
    for (const [i, step] of steps.entries()) {
      if (step.kind === "eat") {
        next = next.find(({ fish }) => fish === step.fish)?.next ?? [];
        played++;
      }
      const sea = { cells: step.cells, shark: step.shark, value: step.score, played, next };
      frames.push({ ...sea, step, minor: step.kind === "swim" });
      if (steps[i + 1]?.kind !== "swim") frames.push({ ...sea, prey: next, sight: step.sight });
    }
    return frames.map((frame, index) => ({ ...frame, index }));
  },

  caption({ step, shark, prey = [], sight = [], value }, words) {
    if (!shark) return words.seaStart;
    if (step?.kind === "eat") return words.eats(step.fish, step.from === null, shark.direction, value);
    if (step) {
      const obstacles = [...new Set(step.blocked.map(({ by }) => by))];
      return words.swims(step.fish, obstacles, step.cells[2 * step.to + 1], step.swappedWith);
    }
    const inSight = prey.map(({ fish }) => fish);
    if (inSight.length) return words.looks(shark.direction, inSight);
    return words.goesHome(shark.direction, sight.length === 0, value);
  },

  describe({ cells, shark }, cell, { empty, directions, theShark, fish }) {
    if (cell === shark?.cell) return `${theShark}, ${directions[shark.direction - 1]}`;
    if (!cells[2 * cell]) return empty;
    // A grid that a program printed may leave the directions out.
    return [fish(cells[2 * cell]), directions[cells[2 * cell + 1] - 1]].filter(Boolean).join(", ");
  },
};
