// The package's entry. The build inlines the wasm, so importing needs no fetch and no init call.

// @ts-expect-error: the build provides this module, the wasm in hex digits.
import hex from "wasm:hex";
import { initSync } from "../pkg/tileshark.js";

/** @param {number} at */
function digit(at) {
  const code = hex.charCodeAt(at);
  return code - (code < 97 ? 48 : 87);
}

const module = new Uint8Array(hex.length / 2);
for (let i = 0; i < module.length; i++) module[i] = 16 * digit(2 * i) + digit(2 * i + 1);
initSync({ module });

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
