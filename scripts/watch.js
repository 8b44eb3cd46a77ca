// Builds dist/watch.js: the recorders with their support code and parsers, and the judge's wasm.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BANNER, packedWasm } from "./entries.js";
import { ROOT, read } from "./shell.js";
import { WATCH_ENTRY } from "./wasm.js";

const PARSERS = ["common", "lr", "highlight", "cpp", "java", "javascript", "python"].map(
  (name) => `@lezer/${name}`,
);

/** @param {import("esbuild").BuildOptions} output Where the bundle goes, and in which format. */
export async function bundleWatch(output) {
  const licences = PARSERS.map((name) => `${read(`node_modules/${name}/LICENSE`)}`);
  return build({
    entryPoints: [join(ROOT, "js/entries/watch.js")],
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".cjs": "text", ".hpp": "text", ".java": "text", ".py": "text" },
    banner: {
      js: `${BANNER}\n/*! Includes ${PARSERS.join(", ")}:\n\n${[...new Set(licences)].join("\n")}*/`,
    },
    plugins: [packedWasm(WATCH_ENTRY)],
    // Only wasm-pack's `init` reads it, and that is left out.
    logOverride: { "empty-import-meta": "silent" },
    ...output,
  });
}

export async function buildWatch() {
  await bundleWatch({ format: "esm", outfile: join(ROOT, "dist/watch.js") });
  const parts = ["src/wasm/types/watch.d.ts", "js/languages/record/types.d.ts", "js/fix/entry.d.ts"];
  const shared = 'import type { Move, Numbers, SharkCells } from "./solve.js";\n';
  writeFileSync(join(ROOT, "dist/watch.d.ts"), [shared, ...parts.map(read)].join("\n"));
}
