// The entry `tileshark/watch`: the recorders, and the judge of what they see. With two parsers and a
// wasm of its own it is the largest entry, so it is loaded only for a program that is wrong.

import { initSync } from "../../pkg/tileshark.js";
import { unpackWasm } from "./wasm.js";

initSync({ module: unpackWasm() });

export { judge2048, judgeShark } from "../../pkg/tileshark.js";
export { instrument } from "../languages/record/index.js";
