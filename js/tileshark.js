// The package's entry. The build inlines the wasm, so importing needs no fetch and no init call.

import { initSync } from "../pkg/tileshark.js";
// @ts-expect-error: esbuild turns this import into the file's bytes.
import module from "../pkg/tileshark_bg.wasm";

initSync({ module });

export {
  exploreShark,
  parse2048,
  parseShark,
  print2048,
  printShark,
  replay2048,
  replayShark,
  solve2048,
  solveShark,
} from "../pkg/tileshark.js";
