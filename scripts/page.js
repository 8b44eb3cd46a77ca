// Folds `www` and the built solver into dist/index.html, one file that works from disk.

import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MOST_GZIPPED_BYTES = 275_000;
const www = new URL("../www/", import.meta.url);

// One script is both the page and its worker, so the wasm is in the file once.
const ENTRY = `if (globalThis.document) require("./main.js"); else require("./worker.js");`;

/**
 * @param {string} contents
 * @param {"js" | "css"} loader
 */
async function bundle(contents, loader) {
  const { outputFiles } = await build({
    stdin: { contents, loader, resolveDir: fileURLToPath(www) },
    bundle: true,
    minify: true,
    format: "iife",
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} html
 * @param {RegExp} tag
 * @param {string} replacement
 */
function inline(html, tag, replacement) {
  if (!tag.test(html)) throw new Error(`www/index.html has no tag that matches ${tag}`);
  return html.replace(tag, () => replacement);
}

export async function buildPage() {
  const [source, style, script] = await Promise.all([
    readFile(new URL("index.html", www), "utf8"),
    bundle('@import "./style.css";', "css"),
    bundle(ENTRY, "js"),
  ]);
  const styled = inline(source, /<link rel="stylesheet"[^>]*>/, `<style>${style}</style>`);
  const html = inline(styled, /<script type="module".*<\/script>/s, `<script id="bundle">${script}</script>`);
  const size = gzipSync(html).length;
  if (size > MOST_GZIPPED_BYTES) {
    throw new Error(`dist/index.html would be ${size} bytes gzipped; the limit is ${MOST_GZIPPED_BYTES}`);
  }
  await writeFile(new URL("../dist/index.html", import.meta.url), html);
}
