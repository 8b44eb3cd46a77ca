// A position that a program held or should have held, as a drawing.

/** @import { Numbers } from "tileshark" */
/** @import { Finding, Sea } from "../check/api.js" */
/** @import { Palette } from "../replay/figure.js" */
/** @import { Frame, Frame2048, FrameShark } from "../replay/types.js" */
/** @import { Picture } from "./types.js" */
import { figure, LIGHT, squares, stroke } from "../replay/figure.js";
import { PUZZLES } from "../replay/replay.js";
import { SVG } from "../replay/shapes.js";

/** @type {(flat: Numbers) => Frame2048} */
export const stillTiles = (flat) => ({ flat, n: Math.sqrt(flat.length), path: [], played: 0, value: 0 });

/** @type {(sea: Sea, score: number) => FrameShark} */
export const stillSea = ({ cells, shark }, score) => ({
  cells,
  shark: shark ?? undefined,
  value: score,
  played: 0,
  index: 0,
  next: [],
});

/**
 * A position that these moves or bites lead to.
 * @type {(position: Picture["position"], path: readonly unknown[]) => Frame}
 */
export const stillOf = (position, path) =>
  "cells" in position
    ? stillSea(
        position,
        path.map(Number).reduce((sum, fish) => sum + fish, 0),
      )
    : stillTiles(position);

/** @type {(picture: Pick<Picture, "role" | "position">, finding: Finding) => Frame} */
export function frameOf({ role, position }, { kind, path, step }) {
  const hasStepped = (kind === "missed-step" || kind === "extra-step") && role !== "before";
  return stillOf(position, hasStepped ? [...path, step] : path);
}

/**
 * With a colour, the differing cells are outlined in it.
 * @param {Frame} frame
 * @param {{ palette: Palette, pixels: number, differing: number[], colour?: string }} look
 */
export function drawStill(frame, { palette, pixels, differing, colour }) {
  const [puzzle, n] = "n" in frame ? [PUZZLES[2048], Number(frame.n)] : [PUZZLES.shark, 4];
  const [outlines, width] = [squares(differing, n), 6 + 40 / n];
  const marks = colour
    ? [stroke(outlines, palette.paper, width * 1.8), stroke(outlines, colour, width, { class: "differing" })]
    : [];
  return [...puzzle.draw(frame, { palette, pixels }), ...marks];
}

/**
 * A finding's picture for a white page.
 * @param {Omit<Picture, "svg">} picture
 * @param {Finding} finding
 */
export function drawPicture(picture, finding) {
  const { role, label, differing } = picture;
  const colour = { before: undefined, yours: LIGHT.alarm, right: LIGHT.accent }[role];
  const drawing = drawStill(frameOf(picture, finding), { palette: LIGHT, pixels: 240, differing, colour });
  return figure(drawing, { xmlns: SVG, role: "img", "aria-label": label });
}
