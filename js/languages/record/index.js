// Picks the recorder for a language.

import { instrument as c } from "./c.js";
import { instrument as cpp } from "./cpp.js";
import { instrument as java } from "./java.js";
import { instrument as python } from "./python.js";
import { LONGEST, TooLarge } from "./syntax.js";

/** @type {Record<string, (source: string) => string>} */
const RECORDERS = { c, cpp, java, python };

/** @type {typeof import("./types.js").instrument} */
export function instrument({ language, source }) {
  if (!Object.hasOwn(RECORDERS, language) || source.length > LONGEST) return undefined;
  try {
    return { language: language === "c" ? "cpp" : language, source: RECORDERS[language](source) };
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}
