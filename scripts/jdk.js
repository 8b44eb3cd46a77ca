// Finds or installs the JDK from which the page's Java is packed. It must be 17: the page's machine knows
// that library's private fields and native methods.

import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { installWithApt } from "./browser.js";
import { fail, WINDOWS, which } from "./shell.js";
import { installWithConda, TOOLS } from "./tools.js";

const CONDA = join(TOOLS, "jdk");
const CONDA_HOME = join(CONDA, WINDOWS ? "Library/lib/jvm" : "lib/jvm");
/** Where Linux, macOS and Windows keep their JDKs. */
const SHELVES = [
  "/usr/lib/jvm",
  "/Library/Java/JavaVirtualMachines",
  "C:/Program Files/Eclipse Adoptium",
  "C:/Program Files/Microsoft",
];

/** @param {string} home */
export const releaseOf = (home) => readFileSync(join(home, "release"), "utf8");

/** @param {string} home */
const isJdk17 = (home) =>
  ["release", "jmods/java.base.jmod"].every((file) => existsSync(join(home, file))) &&
  /^JAVA_VERSION="17\b/m.test(releaseOf(home));

function findJdk() {
  const javac = which("javac");
  const shelved = SHELVES.filter(existsSync)
    .flatMap((shelf) => readdirSync(shelf).map((name) => join(shelf, name)))
    .flatMap((folder) => [folder, join(folder, "Contents/Home")]);
  const homes = [process.env.JAVA_HOME, CONDA_HOME, javac && join(realpathSync(javac), "../.."), ...shelved];
  return homes.find((home) => home && isJdk17(home));
}

/** Returns its home. */
export function ensureJdk() {
  if (!findJdk()) installWithConda("OpenJDK 17", CONDA, ["openjdk=17"]);
  if (!findJdk()) installWithApt("OpenJDK 17", ["openjdk-17-jdk-headless"]);
  return (
    findJdk() ??
    fail("the page's Java is packed from a JDK 17. Install an OpenJDK 17, and set JAVA_HOME to it.")
  );
}
