// The link that opens a failing board in the page.

import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { escaped } from "../replay/markup.js";
import { PAGE } from "./installed.js";

/**
 * Windows and macOS drop the fragment of a clicked `file:` link, and the board with it. There the link
 * is to a small file that sends the browser on, and that outlives the command.
 * @param {string} fragment
 * @returns {string | undefined} Undefined if there is no page.
 */
export function replayLink(fragment, platform = process.platform) {
  if (!existsSync(PAGE)) return undefined;
  const link = `${PAGE}${fragment}`;
  if (platform !== "win32" && platform !== "darwin") return link;

  const file = join(
    tmpdir(),
    `tileshark-replay-${createHash("sha256").update(link).digest("hex").slice(0, 12)}.html`,
  );
  const target = escaped(link);
  try {
    writeFileSync(
      file,
      `<!doctype html><meta http-equiv="refresh" content="0;url=${target}"><a href="${target}">tileshark</a>\n`,
    );
    return pathToFileURL(file).href;
  } catch {
    // Pasted into the address bar, the plain link still works.
    return link;
  }
}
