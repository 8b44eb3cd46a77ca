// Takes from a JDK what the page's Java needs: the part of the class library that solutions use, javac, and
// the signatures of all the rest. The class files are not changed.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { ensureJdk, releaseOf } from "./jdk.js";
import { fail, run } from "./shell.js";

export const JAVA_SUPPORT = ["Host", "Compiler"].map((name) => `www/runtimes/java/support/${name}.java`);

/** `java.desktop` is here for `Point`. */
const MODULES = ["java.base", "java.desktop", "java.compiler", "jdk.compiler"];
/** A jmod is a zip after this many bytes. */
const JMOD_HEADER = 4;
/** Stands for 16 in the folders of `ct.sym`, which has the signatures of each release before the JDK's own. */
const LAST_RELEASE = "G";

/**
 * A test for class names. `a/*` is a package, `a/B*` the classes there that start so, and `a/**` a whole tree.
 * A class brings its nested ones.
 * @param {string} patterns
 */
function matcher(patterns) {
  const sources = patterns
    .trim()
    .split(/\s+/)
    .map((pattern) => pattern.replace(/\*\*?/, (stars) => (stars === "*" ? "[^/]*" : ".*")));
  return new RegExp(`^(${sources.join("|")})(\\$.*)?$`);
}

const LIBRARY = matcher(`
  page/Host
  java/lang/* java/lang/annotation/* java/lang/constant/* java/lang/ref/* java/lang/reflect/* java/lang/runtime/*
  java/lang/invoke/MethodHandles java/lang/invoke/VarHandle java/lang/invoke/TypeDescriptor
  java/io/* java/math/* java/text/* java/nio/* java/nio/charset/** java/net/URI*
  java/nio/file/Path java/nio/file/Watchable java/nio/channels/Channel java/nio/channels/ReadableByteChannel
  java/util/* java/util/concurrent/** java/util/function/* java/util/random/* java/util/regex/* java/util/stream/*
  java/awt/Point java/awt/geom/Point2D
  java/security/AccessControl* java/security/Privileged* java/security/*Permission java/security/Guard
  jdk/internal/access/* jdk/internal/math/* jdk/internal/misc/* jdk/internal/ref/* jdk/internal/reflect/Reflection*
  jdk/internal/util/* jdk/internal/util/random/* jdk/internal/vm/annotation/*
  sun/nio/cs/Array* sun/nio/cs/Historically* sun/nio/cs/ISO_8859_1 sun/nio/cs/StandardCharsets sun/nio/cs/Stream*
  sun/nio/cs/Surrogate sun/nio/cs/Thread* sun/nio/cs/US_ASCII sun/nio/cs/UTF_* sun/nio/cs/Unicode*
  sun/security/action/* sun/util/PreHashedMap sun/util/calendar/* sun/util/locale/*`);

const JAVAC = matcher(`
  page/Compiler javax/annotation/** javax/lang/** javax/tools/* com/sun/source/** com/sun/tools/doclint/*
  com/sun/tools/javac/**`);
const TRANSLATED_MESSAGES = /_(ja|zh_CN)$/;

/** @typedef {Record<string, Uint8Array>} Files */

/**
 * The files of a zip for which `rename` has a name, by that name.
 * @param {Uint8Array} zip
 * @param {(path: string) => string | undefined | false} rename
 * @returns {Files}
 */
function extract(zip, rename) {
  const files = unzipSync(zip, { filter: ({ name }) => !!rename(name) });
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]));
}

/**
 * @param {string} jdk
 * @returns {Files}
 */
function compileSupport(jdk) {
  const out = mkdtempSync(join(tmpdir(), "tileshark-"));
  const opened = ["main", "util"].map(
    (name) => `--add-exports=jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`,
  );
  run(join(jdk, "bin/javac"), ...opened, "-d", out, ...JAVA_SUPPORT);
  const files = readdirSync(join(out, "page")).map((file) => [
    `page/${file.replace(".class", "")}`,
    readFileSync(join(out, "page", file)),
  ]);
  rmSync(out, { recursive: true });
  return Object.fromEntries(files);
}

/**
 * @param {string} jdk
 * @param {Uint8Array[]} modules
 */
function licences(jdk, modules) {
  const legal = Object.assign(
    {},
    ...modules.map((zip) => extract(zip, (path) => path.match(/^legal\/(.+)/)?.[1])),
  );
  if (!legal.LICENSE?.length || !strFromU8(legal.LICENSE).includes("CLASSPATH")) {
    fail(`the JDK in ${jdk} is not under the GPL, so it may not be packed. Set JAVA_HOME to an OpenJDK 17.`);
  }
  const build = releaseOf(jdk).match(/^(IMPLEMENTOR|JAVA_VERSION|JAVA_RUNTIME_VERSION)=.*/gm) ?? [];
  const notice = `The files in this folder hold class files of OpenJDK, unchanged, from this build:

${build.join("\n")}

They are under the GNU General Public License, version 2, with the Classpath Exception. Their source is at
https://github.com/openjdk/jdk17u, under the tag of that version, and with the implementor.`;
  const texts = Object.entries(legal).map(([name, bytes]) => `==== ${name} ====\n\n${strFromU8(bytes)}`);
  return [notice, ...texts].join("\n\n");
}

/** Three zips of class files by name, and their licences. The zips only store, since they are gzipped whole. */
export function packJava() {
  const jdk = ensureJdk();
  const modules = MODULES.map((name) => readFileSync(join(jdk, `jmods/${name}.jmod`)).subarray(JMOD_HEADER));
  const support = Object.entries(compileSupport(jdk));
  /** @type {(wanted: RegExp) => Files} */
  const classes = (wanted) => {
    /** @param {string} path */
    const rename = (path) => {
      const [, name = ""] = path.match(/^classes\/(.*)\.class$/) ?? [];
      return wanted.test(name) && !TRANSLATED_MESSAGES.test(name) && name;
    };
    const own = Object.fromEntries(support.filter(([name]) => wanted.test(name)));
    return Object.assign(own, ...modules.map((zip) => extract(zip, rename)));
  };
  const library = classes(LIBRARY);
  const signatures = extract(readFileSync(join(jdk, "lib/ct.sym")), (path) => {
    const [, releases = "", name] = path.match(/^(\w+)\/[^/]+\/(.*\/.*)\.sig$/) ?? [];
    return releases.includes(LAST_RELEASE) && !(name in library) && name;
  });
  /** @param {Files} files */
  const zip = (files) => zipSync(files, { level: 0, mtime: "2000-01-01" });
  return {
    "library.zip": zip(library),
    "javac.zip": zip(classes(JAVAC)),
    "signatures.zip": zip(signatures),
    "LICENSES.txt": strToU8(licences(jdk, modules)),
  };
}
