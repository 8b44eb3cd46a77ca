// Finds or installs kotlinc, for the tests. At 90 MB it is no dependency: an install from git would fetch it too.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt, fail, say, which } from "./shell.js";
import { TOOLS } from "./tools.js";

const VERSION = "2.4.20";

/** Returns the folder that holds it. */
export function ensureKotlin() {
  const installed = which("kotlinc");
  if (installed) return dirname(installed);
  const prefix = join(TOOLS, `kotlin-${VERSION}`);
  // npm writes its lock file last.
  if (!existsSync(join(prefix, "package-lock.json"))) {
    say(`installing Kotlin ${VERSION} into ${prefix}`);
    const quiet = ["--ignore-scripts", "--no-audit", "--no-fund"];
    if (!attempt("npm", "install", "--prefix", prefix, ...quiet, `kotlin-compiler@${VERSION}`))
      fail("could not install kotlin-compiler. Put kotlinc on PATH.");
  }
  return join(prefix, "node_modules/kotlin-compiler/bin");
}
