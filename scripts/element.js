// Builds dist/element.js, which defines <tileshark-replay>, from the small entry's wasm.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { BANNER, packedWasm } from "./entries.js";
import { ROOT, say } from "./shell.js";
import { SMALL_ENTRY } from "./wasm.js";

/**
 * With no import or export it is both a module and a classic script. The latter also loads from disk,
 * and from another origin without CORS.
 * @type {import("esbuild").BuildOptions}
 */
const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  // wasm-pack's glue reads it only to fetch a wasm that is not handed to it.
  define: { "import.meta.url": '""' },
};

/**
 * `import source from "text:./file"` gives that file, bundled, as a string.
 * @type {import("esbuild").Plugin}
 */
const BUNDLED_TEXT = {
  name: "bundled-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^text:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice("text:".length)),
      namespace: "text",
    }));
    bundler.onLoad({ filter: /./, namespace: "text" }, async ({ path }) => {
      const { outputFiles } = await build({ ...OPTIONS, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

export async function buildElement() {
  const outfile = join(ROOT, "dist/element.js");
  await build({
    ...OPTIONS,
    entryPoints: ["js/element/element.js"],
    outfile,
    banner: { js: BANNER },
    plugins: [packedWasm(SMALL_ENTRY), BUNDLED_TEXT],
  });
  copyFileSync(join(ROOT, "js/element/types.d.ts"), join(ROOT, "dist/element.d.ts"));
  say(`dist/element.js is ${(gzipSync(readFileSync(outfile)).length / 1000).toFixed(1)} kB gzipped`);
}
