// Builds dist/recorders.js: the recorders, their support code and the parsers that they use.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

const PARSERS = ["common", "lr", "highlight", "cpp", "java"].map((name) => `@lezer/${name}`);

/** @param {import("esbuild").BuildOptions} output Where the bundle goes, and in which format. */
export async function bundleRecorders(output) {
  // Imported late: the npm packages may have been installed only just now.
  const esbuild = await import("esbuild");
  const licences = PARSERS.map((name) => readFileSync(join(ROOT, "node_modules", name, "LICENSE"), "utf8"));
  await esbuild.build({
    entryPoints: [join(ROOT, "js/languages/record/index.js")],
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".hpp": "text", ".java": "text", ".py": "text" },
    banner: {
      js: `/*! tileshark, MIT. Includes ${PARSERS.join(", ")}:\n\n${[...new Set(licences)].join("\n")}*/`,
    },
    ...output,
  });
}

export async function buildRecorders() {
  await bundleRecorders({ format: "esm", outfile: join(ROOT, "dist/recorders.js") });
  copyFileSync(join(ROOT, "js/languages/record/types.d.ts"), join(ROOT, "dist/recorders.d.ts"));
}
