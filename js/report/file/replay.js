// A board's best line, to step through with no script: each frame follows a radio button, and shows while that is on.

/** @import { Words } from "../../replay/words.js" */
/** @import { Board, Move } from "../../replay/types.js" */
import * as solver from "../../../dist/tileshark.js";
import { figure, LIGHT } from "../../replay/figure.js";
import { createReplay } from "../../replay/replay.js";
import { h } from "../../replay/shapes.js";

/**
 * @param {Board} board
 * @param {{ answer: number, line: readonly Move[] }} solution
 * @param {Words} words
 */
export function drawReplay(board, { answer, line }, words) {
  const replay = createReplay(solver, board, line);
  const last = replay.frames.length - 1;
  /** The long strides: from bite to bite, or to either end of a line of 2048. */
  const stops = board.puzzle === "shark" ? replay.stops("bite") : [0, last];

  /** @type {(sign: string, to: number | undefined) => ReturnType<typeof h>} */
  const button = (sign, to) => h("label", { for: replay.frames[to ?? -1] && `step-${to}` }, sign);

  return replay.frames.flatMap((frame, step) => {
    const caption = replay.caption(frame, words, answer);
    const name = `${words.stepOf(step, last)}: ${caption}`;
    const checked = step === 0 ? "" : undefined;
    const controls = [
      button(
        "«",
        stops.findLast((stop) => stop < step),
      ),
      button("‹", step - 1),
      h("small", {}, `${step} / ${last}`),
      button("›", step + 1),
      button(
        "»",
        stops.find((stop) => stop > step),
      ),
    ];
    return [
      h("input", { type: "radio", name: "step", id: `step-${step}`, checked, "aria-label": name }),
      h(
        "figure",
        { "aria-hidden": true },
        figure(replay.draw(frame, { palette: LIGHT, pixels: 360, answer })),
        h("div", { class: "steps" }, controls),
        h("figcaption", {}, caption),
      ),
    ];
  });
}
