// Builds dist/workspace, the files beside index.html: the editor, `tileshark/watch`, and each language's worker.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { noticesOfPackage, printNotices } from "./notices.js";
import { placeRuntime, scriptOf } from "./runtimes.js";
import { ROOT } from "./shell.js";
import { bundleWatch } from "./watch.js";

const OUT = join(ROOT, "dist/workspace");
const PLAIN = join(ROOT, "www/check/plain");

const WORKERS = {
  python: "www/runtimes/python/worker.js",
  javascript: "www/runtimes/javascript/worker.js",
  clang: "www/runtimes/cpp/compiler.js",
  wasi: "www/runtimes/cpp/worker.js",
  java: "www/runtimes/java/worker.js",
};

/**
 * Clang's file system copies a whole file for every 4 kB written to it. An object file spells out the zeros
 * of each global array, so `int a[1000][1000]` would take minutes. This lets a file grow by doubling.
 * @type {import("esbuild").Plugin}
 */
const GROWING_FILES = {
  name: "growing-files",
  setup(build) {
    const copying = /const newData = new Uint8Array\((Math\.max.*)\);\s*newData\.set\(this\.file\.data\);/;
    const doubling = `const { file } = this, size = $1;
      if (file.room?.buffer !== file.data.buffer || file.room.length < size) {
        file.room = new Uint8Array(2 * size);
        file.room.set(file.data);
      }
      const newData = file.room.subarray(0, size).fill(0, file.data.length);`;
    build.onLoad({ filter: /@yowasp.clang.gen.bundle\.js$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!copying.test(source)) throw new Error("@yowasp/clang has changed the way that it writes files");
      return { contents: source.replace(copying, doubling) };
    });
  },
};

/** @type {Set<string>} The npm packages that went into any bundle. */
const packages = new Set();

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    globalName: "bundled",
    target: "es2022",
    write: false,
    metafile: true,
    // Pyodide and clang also run in Node, and look for their files beside themselves.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
    plugins: [GROWING_FILES],
  });
  for (const path of Object.keys(metafile.inputs)) {
    const [, name] = path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
    if (name) packages.add(name);
  }
  return outputFiles[0].text;
}

/** The licences that come with the bundled packages, and those that the packages leave out. */
function licences() {
  const ours = readdirSync(join(ROOT, "licenses")).map((name) => ({
    name,
    text: readFileSync(join(ROOT, "licenses", name), "utf8"),
  }));
  return printNotices([...ours, ...[...packages].sort().flatMap(noticesOfPackage)]);
}

export async function buildWorkspace() {
  mkdirSync(OUT, { recursive: true });
  const stale = new Set(readdirSync(OUT));
  /** @type {(name: string, text: string) => void} */
  const write = (name, text) => {
    writeFileSync(join(OUT, name), text);
    stale.delete(name);
  };
  write("editor.js", scriptOf(`(() => {${await bundle("www/check/code/editor.js")}return bundled})()`));
  const plain = readdirSync(PLAIN).map((name) => [name, readFileSync(join(PLAIN, name), "utf8")]);
  write("plain.js", scriptOf(JSON.stringify(Object.fromEntries(plain))));
  // As text, since it runs in the engine's worker, which can load nothing from disk.
  const { outputFiles = [] } = await bundleWatch({ format: "iife", globalName: "bundled", write: false });
  write("watch.js", scriptOf(JSON.stringify(`${outputFiles[0].text}return bundled`)));
  for (const [name, entry] of Object.entries(WORKERS)) {
    const { folder, parts } = await placeRuntime(name, OUT);
    stale.delete(`${folder}`);
    write(`${name}.js`, scriptOf(JSON.stringify({ code: await bundle(entry), parts })));
  }
  write("LICENSES.txt", licences());
  for (const name of stale) rmSync(join(OUT, name), { recursive: true });
}
