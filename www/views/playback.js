// The controls under the board.

import { createPlayer, SPEEDS } from "../../js/replay/player.js";
import { byId, enable, patch } from "../dom.js";
import { settings } from "../settings.js";
import { choose, frames, goTo, playing, state, stops } from "../store.js";
import { words } from "../words/index.js";

const scrubber = byId("scrubber", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);
const player = createPlayer(
  () => ({ stops: stops(), step: state.step, playing, speed: settings.speed }),
  goTo,
);

export const controls = {
  ...player,
  play: player.toggle,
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

export function renderPlayback() {
  const { step } = state;
  const last = frames().length - 1;
  player.keepTime();
  for (const id of ["first-step", "back-step"]) enable(id, step > 0);
  for (const id of ["next-step", "last-step"]) enable(id, step < last);
  enable("play", last > 0);
  byId("play").classList.toggle("playing", playing);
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
