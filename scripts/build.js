// Builds dist/: the package's entries with their types, the element, the page, and the files beside it.

import { isMain } from "./shell.js";
import { unlessUpToDate } from "./steps.js";
import { ensureTools } from "./tools.js";
import { buildWasm, filesOf, MAIN_ENTRY, SMALL_ENTRY, WATCH_ENTRY } from "./wasm.js";

/** What every bundle is made with. */
const COMMON = ["package-lock.json", "scripts", "src/wasm/types"];

/** @param {string[]} names */
const modules = (...names) => names.flatMap((name) => [`dist/${name}.js`, `dist/${name}.d.ts`]);

/** In order. Each imports its script late: the npm packages may have been installed only just now. */
const BUNDLES = {
  entries: {
    reads: ["js/entries", ...filesOf(MAIN_ENTRY), ...filesOf(SMALL_ENTRY)],
    writes: modules("tileshark", "solve"),
    make: async () => (await import("./entries.js")).buildEntries(),
  },
  watch: {
    reads: ["js", ...filesOf(WATCH_ENTRY)],
    writes: modules("watch"),
    make: async () => (await import("./watch.js")).buildWatch(),
  },
  check: {
    reads: ["js"],
    writes: ["dist/check.js"],
    make: async () => (await import("./entries.js")).buildCheck(),
  },
  element: {
    reads: ["js", "dist/solve.js", ...filesOf(SMALL_ENTRY)],
    writes: modules("element"),
    make: async () => (await import("./element.js")).buildElement(),
  },
  page: {
    reads: ["js", "www", "dist/tileshark.js"],
    writes: ["dist/index.html"],
    make: async () => (await import("./page.js")).buildPage(),
  },
  notices: {
    reads: ["Cargo.lock"],
    writes: ["dist/NOTICES.txt"],
    make: async () => (await import("./notices.js")).buildNotices(),
  },
  workspace: {
    reads: ["js", "www", "licenses", ...filesOf(WATCH_ENTRY)],
    writes: ["dist/workspace"],
    make: async () => (await import("./workspace.js")).buildWorkspace(),
  },
};

/** @param {{ workspace?: boolean }} [parts] The package has no use for the files beside the page. */
export async function build({ workspace = true } = {}) {
  ensureTools();
  await buildWasm();
  for (const [name, { reads, writes, make }] of Object.entries(BUNDLES)) {
    if (name === "workspace" && !workspace) continue;
    await unlessUpToDate({ stamp: `pkg/${name}.stamp`, reads: [...COMMON, ...reads], writes, make });
  }
}

if (isMain(import.meta)) await build({ workspace: !process.argv.includes("--no-workspace") });
