// All that Export and Share read of the page.

import { wordsIn } from "../../js/replay/words.js";
import { linkTo } from "../address.js";
import { settings } from "../settings.js";
import { lineKind, provenAnswer, replay, setPlaying, state } from "../store.js";

/** @typedef {ReturnType<typeof holdStill>} Shown */

/** Pauses the replay, and returns what is on show at this moment. */
export function holdStill() {
  setPlaying(false);
  const { speed, stepBy, language } = settings;
  return {
    replay: replay(),
    step: state.step,
    answer: provenAnswer(),
    bestLine: state.result.line,
    isOwnLine: lineKind() === "own",
    link: linkTo(state),
    words: wordsIn(language),
    speed,
    stepBy,
  };
}
