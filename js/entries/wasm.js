// The build inlines each entry's wasm, so importing needs no fetch and no init call.

// @ts-expect-error: the build provides this module, the wasm deflated and in base64.
import packed from "wasm:packed";
import { inflateSync, strToU8 } from "fflate";

export const unpackWasm = () => inflateSync(strToU8(atob(packed), true));
