// The package's entry. The build inlines the wasm, so importing needs no fetch and no init call.

// @ts-expect-error: the build provides this module, the wasm deflated and in base64.
import packed from "wasm:packed";
import { inflateSync, strToU8 } from "fflate";
import { initSync } from "../pkg/tileshark.js";

initSync({ module: inflateSync(strToU8(atob(packed), true)) });

export {
  diagnose2048,
  diagnoseShark,
  exploreShark,
  mistakes2048,
  mistakesShark,
  parse2048,
  parseShark,
  print2048,
  printShark,
  replay2048,
  replayShark,
  solve2048,
  solveShark,
  suspects2048,
  suspectsShark,
  trace2048,
  traceShark,
} from "../pkg/tileshark.js";
