// What the command knows of the package around it. The one-file command has its own form of this.

import { readFileSync } from "node:fs";

/** @returns {string} */
export const version = () =>
  JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version;

export const PAGE = new URL("../../dist/index.html", import.meta.url);
