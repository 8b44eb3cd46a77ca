// The entry `tileshark/solve`: the solvers alone, in a smaller wasm.

import { initSync } from "../../pkg/solve/tileshark.js";
import { unpackWasm } from "./wasm.js";

initSync({ module: unpackWasm() });

export {
  choices2048,
  choicesShark,
  exploreShark,
  parse2048,
  parseShark,
  print2048,
  printShark,
  replay2048,
  replayShark,
  solve2048,
  solveShark,
  validate2048,
  validateShark,
} from "../../pkg/solve/tileshark.js";
export { InputError, TimeLimitError } from "./errors.js";
