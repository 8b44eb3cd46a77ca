// The entry `tileshark/watch`: the recorders, the judge of what they see, and the search for a fix. With four parsers
// and a wasm of its own it is the largest entry, so it is loaded only for a program that is wrong.

import { initSync } from "../../pkg/tileshark.js";
import { unpackWasm } from "./wasm.js";

initSync({ module: unpackWasm() });

export { judge2048, judgeShark, trail2048, trailShark } from "../../pkg/tileshark.js";
export { findFix } from "../fix/index.js";
export { instrument } from "../languages/record/index.js";
