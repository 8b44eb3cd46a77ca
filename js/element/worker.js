// Runs one deep search. The wasm comes with the message, so that the element's file holds it once.

import { initSync, solve2048 } from "../../pkg/solve/tileshark.js";
import { knownAs, knownOf } from "./known.js";

addEventListener("message", ({ data: { module, board } }) => {
  initSync({ module });
  postMessage(
    knownOf(solve2048, board, { onProgress: (progress) => postMessage(knownAs("searching", progress)) }),
  );
});
