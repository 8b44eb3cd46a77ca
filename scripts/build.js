// Builds dist/: the package's entries with their types, the element, the page, and the files beside it.

import { buildEntries } from "./entries.js";
import { isMain } from "./shell.js";
import { ensureTools } from "./tools.js";
import { buildWatch } from "./watch.js";

/** @param {{ workspace?: boolean }} [parts] The package has no use for the files beside the page. */
export async function build({ workspace = true } = {}) {
  ensureTools();
  await buildEntries();
  await buildWatch();
  // Imported late: the npm packages may have been installed only just now.
  const { buildElement } = await import("./element.js");
  await buildElement();
  const { buildPage } = await import("./page.js");
  await buildPage();
  if (workspace) await (await import("./workspace.js")).buildWorkspace();
}

if (isMain(import.meta)) await build({ workspace: !process.argv.includes("--no-workspace") });
