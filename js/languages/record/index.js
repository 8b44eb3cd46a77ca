// Picks the recorder for a language.

import { instrument as c } from "./c.js";
import { instrument as cpp } from "./cpp.js";
import { instrument as java } from "./java.js";
import { instrument as python } from "./python.js";

/** @type {typeof import("./types.js").instrument} */
export function instrument({ language, source }) {
  if (language === "c") return { language: "cpp", source: c(source) };
  if (language === "cpp") return { language, source: cpp(source) };
  if (language === "java") return { language, source: java(source) };
  if (language === "python") return { language, source: python(source) };
  return undefined;
}
