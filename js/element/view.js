// What the element shows around its board.

/** @import { InputError } from "tileshark" */
/** @import { createPlayer } from "../replay/player.js" */
/** @import { Child } from "../replay/shapes.js" */
/** @import { Words } from "../replay/words.js" */
/** @import { State } from "./element.js" */
import { LinkError } from "../link.js";
import { range } from "../lists.js";
import { SPEEDS } from "../replay/player.js";
import { h } from "../replay/shapes.js";
import { nameOf, reachOf } from "../replay/title.js";

/** @typedef {ReturnType<typeof createPlayer> & { change(change: Partial<State>): void }} Controls */

const ICONS = {
  first: "M6 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  play: "M8 5v14l11-7z",
  pause: "M7 6h2v12H7zM15 6h2v12h-2z",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
};

/** Always the same shape, which `patch` skips: what is inside it is drawn apart. */
const PICTURE = h("div", { class: "picture", "aria-hidden": true });

/** @param {Event} event */
const valueIn = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/**
 * @param {LinkError | InputError} error
 * @param {Words} words
 * @param {boolean} isInput
 */
export function drawError(error, words, isInput) {
  const cause = error instanceof LinkError ? words.linkError(error) : words.error(error);
  return h(
    "p",
    { class: "error", role: "alert" },
    isInput ? words.badInput(cause) : words.damagedLink(cause),
  );
}

/**
 * @param {State} state
 * @param {Words} words
 */
function drawHeading({ replay, known }, words) {
  const { status, answer, upperBound } = known;
  const name = h("span", {}, nameOf(replay.board, words));
  if (status === "proven") {
    const falls = reachOf(replay) < answer && h("small", {}, words.lineReaches(false, reachOf(replay)));
    return [name, falls, h("b", {}, `${words.answer} `, h("span", { id: "answer" }, answer))];
  }
  const note = h("small", {}, status === "searching" ? words.searching : words.unproven);
  return [name, note, h("b", {}, upperBound !== undefined && `${answer} ≤ ? ≤ ${upperBound}`)];
}

/**
 * @param {State} state
 * @param {Words} words
 * @param {Controls} controls
 */
function drawControls({ replay, step, playing, speed, stepBy }, words, controls) {
  const { change } = controls;
  const stops = replay.stops(stepBy);
  const last = replay.frames.length - 1;

  /** @type {(id: string, name: keyof typeof ICONS, onclick: () => void, enabled: boolean) => Child} */
  const button = (id, name, onclick, enabled) =>
    h(
      "button",
      {
        id,
        type: "button",
        title: words[name],
        "aria-label": words[name],
        "aria-disabled": !enabled,
        onclick,
      },
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] })),
    );
  /** @type {(id: string, label: string, value: string | number, options: [string | number, string][], pick: (value: string) => void) => Child} */
  const picker = (id, label, value, options, pick) =>
    h(
      "select",
      {
        id,
        title: label,
        "aria-label": label,
        onchange: (/** @type {Event} */ event) => pick(valueIn(event)),
        ".value": value,
      },
      options.map(([value, text]) => h("option", { value }, text)),
    );
  const scrubber = h("input", {
    id: "scrubber",
    type: "range",
    max: stops.length - 1,
    ".value": stops.findLastIndex((stop) => stop <= step),
    "aria-label": words.step,
    "aria-valuetext": words.stepOf(step, last),
    oninput: (/** @type {Event} */ event) => change({ step: stops[Number(valueIn(event))], playing: false }),
  });

  return [
    h("div", { class: "scrub" }, scrubber, h("small", { "aria-hidden": true }, `${step} / ${last}`)),
    h(
      "div",
      { class: "transport" },
      button("first-step", "first", controls.first, step > 0),
      button("back-step", "back", controls.back, step > 0),
      button("play", playing ? "pause" : "play", controls.toggle, last > 0),
      button("next-step", "next", controls.next, step < last),
      button("last-step", "last", controls.last, step < last),
    ),
    h(
      "div",
      { class: "options" },
      picker(
        "speed",
        words.speed,
        speed,
        SPEEDS.map((times) => [times, `${times}×`]),
        (times) => change({ speed: Number(times) }),
      ),
      replay.board.puzzle === "shark" &&
        picker(
          "step-by",
          words.stepBy,
          stepBy,
          [
            ["fish", words.byFish],
            ["bite", words.byBite],
          ],
          (stepBy) => change({ stepBy }),
        ),
    ),
  ];
}

/**
 * @param {State} state
 * @param {Words} words
 * @param {Controls} controls
 */
export function drawReplay(state, words, controls) {
  const { replay, step, known } = state;
  const { size, frames, describe, caption } = replay;
  const frame = frames[step];
  const rows = range(size).map((row) =>
    h(
      "tr",
      {},
      range(size).map((column) => h("td", {}, describe(frame, row * size + column, words))),
    ),
  );
  const answer = known.status === "proven" ? known.answer : undefined;
  return h(
    "div",
    { role: "group", "aria-label": nameOf(replay.board, words) },
    h("p", { class: "heading" }, drawHeading(state, words)),
    PICTURE,
    h("div", { class: "unseen" }, h("table", { "aria-label": words.board }, h("tbody", {}, rows))),
    h("p", { id: "caption", "aria-live": "polite", "aria-atomic": true }, caption(frame, words, answer)),
    h("div", { class: "controls" }, drawControls(state, words, controls)),
  );
}
