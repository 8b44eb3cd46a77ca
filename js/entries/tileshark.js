// The entry `tileshark`: the solvers and the diagnosis of mistakes.

import { initSync } from "../../pkg/diagnosis/tileshark.js";
import { unpackWasm } from "./wasm.js";

initSync({ module: unpackWasm() });

export {
  choices2048,
  choicesShark,
  diagnose2048,
  diagnoseShark,
  exploreShark,
  mistakes2048,
  mistakesShark,
  parse2048,
  parseShark,
  predict2048,
  predictShark,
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
  validate2048,
  validateShark,
} from "../../pkg/diagnosis/tileshark.js";
export { InputError, TimeLimitError } from "./errors.js";
