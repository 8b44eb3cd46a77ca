// The link that opens a failing board in the page.

import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** In the package, or beside the command when that is one file. */
const PAGES = ["../../dist/index.html", "index.html"].map((path) => new URL(path, import.meta.url));

/**
 * Windows and macOS drop the fragment of a clicked `file:` link, and the board with it. There the link
 * is to a small file that sends the browser on, and that outlives the command.
 * @param {string} fragment
 * @returns {string | undefined} Undefined if there is no page.
 */
export function replayLink(fragment, platform = process.platform) {
  const page = PAGES.find(existsSync);
  if (!page) return undefined;
  const link = `${page}${fragment}`;
  if (platform !== "win32" && platform !== "darwin") return link;

  const file = join(
    tmpdir(),
    `tileshark-replay-${createHash("sha256").update(link).digest("hex").slice(0, 12)}.html`,
  );
  const target = link.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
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
