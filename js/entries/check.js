// The entry `tileshark/check`. It shares the main entry's wasm, and loads `tileshark/watch` only for a wrong source.

import { check as checkWith } from "../check/index.js";
import { describe as describeIn } from "../report/describe.js";
import { HINTS } from "../report/hints.js";
import { localeOf } from "../words.js";

export { linkTo } from "../check/index.js";
export { CompileError } from "../languages/errors.js";

/** @type {typeof import("../check/api.js").check} */
export const check = (request) => checkWith({ loadWatcher: () => import("../../dist/watch.js"), ...request });

/** @type {typeof import("../check/api.js").describe} */
export function describe(report, language = "en", { source = "", hints = "fix" } = {}) {
  if (!Array.isArray(report?.edits)) throw new TypeError("describe needs the report of a check");
  if (!HINTS.includes(hints)) throw new TypeError(`"hints" must be one of "${HINTS.join('", "')}"`);
  return describeIn(report, localeOf(language), { source, hints });
}
