// The controls under the board, and the clock that plays the line.

import { byId, enable, patch } from "../dom.js";
import { SPEEDS, settings } from "../settings.js";
import { choose, desk, frames, goTo, playing, setPlaying, stops } from "../store.js";
import { words } from "../words/index.js";

const BEAT_MS = 1200;

const scrubber = byId("scrubber", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);
const nextStop = () => stops().find((step) => step > desk.step);

export const controls = {
  first: () => goTo(0),
  back: () => goTo(stops().findLast((step) => step < desk.step)),
  next: () => goTo(nextStop()),
  last: () => goTo(stops().at(-1)),
  play() {
    if (playing) setPlaying(false);
    else goTo(nextStop() ?? 0, true);
  },
  /** @param {number} notches */
  speedUp: (notches) => choose({ speed: SPEEDS[SPEEDS.indexOf(settings.speed) + notches] ?? settings.speed }),
};

for (const name of /** @type {const} */ (["first", "back", "next", "last"])) {
  byId(`${name}-step`).onclick = controls[name];
}
byId("play").onclick = controls.play;
scrubber.oninput = () => goTo(stops()[scrubber.valueAsNumber]);
speed.append(...SPEEDS.map((times) => new Option(`${times}×`, `${times}`)));
speed.onchange = () => choose({ speed: Number(speed.value) });
for (const stepBy of ["fish", "bite"]) byId(`by-${stepBy}`).onclick = () => choose({ stepBy });

let timer = 0;

function keepTime() {
  if (!playing) {
    clearTimeout(timer);
    timer = 0;
    return;
  }
  timer ||= window.setTimeout(() => {
    timer = 0;
    goTo(nextStop() ?? desk.step, true);
  }, BEAT_MS / settings.speed);
}

export function renderPlayback() {
  const { step } = desk;
  const last = frames().length - 1;
  keepTime();
  for (const id of ["first-step", "back-step"]) enable(id, step > 0);
  for (const id of ["next-step", "last-step"]) enable(id, step < last);
  enable("play", last > 0);
  byId("play").className = playing ? "playing" : "";
  byId("play").title = playing ? words().pause : words().play;
  byId("play").setAttribute("aria-label", byId("play").title);

  scrubber.max = `${stops().length - 1}`;
  scrubber.value = `${stops().findLastIndex((stop) => stop <= step)}`;
  scrubber.setAttribute("aria-valuetext", words().stepOf(step, last));
  patch(byId("step-count"), [`${step} / ${last}`]);
  speed.value = `${settings.speed}`;
  for (const stepBy of ["fish", "bite"])
    byId(`by-${stepBy}`).setAttribute("aria-pressed", `${stepBy === settings.stepBy}`);
}
