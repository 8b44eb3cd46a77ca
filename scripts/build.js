// Builds dist/: the package's entries with their types, the element, and the page as one file.

import { buildEntries } from "./entries.js";
import { buildRecorders } from "./recorders.js";
import { isMain } from "./shell.js";
import { ensureTools } from "./tools.js";

export async function build() {
  ensureTools();
  await buildEntries();
  await buildRecorders();
  // Imported late: the npm packages may have been installed only just now.
  const { buildElement } = await import("./element.js");
  await buildElement();
  const { buildPage } = await import("./page.js");
  await buildPage();
}

if (isMain(import.meta)) await build();
