// The zip and the one-file command, as a learner gets them: in a folder of their own, with no package.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { unzipSync } from "fflate";
import { findHeadless, QUIET_FLAGS } from "../../scripts/browser.js";
import { writeRelease } from "../../scripts/release.js";
import { capture, ROOT } from "../../scripts/shell.js";
import { pageLinkedIn, run, write } from "./consumer.js";
import { scratch } from "./helpers.js";

const release = scratch();
const unzipped = join(scratch(), "내 문서");
/** A program that fails at once, so that a check of it is short. */
const WRONG = "require('fs').readFileSync(0); console.log('?');";
let files;

before(async () => {
  await writeRelease(release);
  files = unzipSync(readFileSync(join(release, "tileshark.zip")));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(unzipped, name)), { recursive: true });
    writeFileSync(join(unzipped, name), bytes);
  }
});

test("the command works as one file, and says its version and its licences", () => {
  const command = [process.execPath, "tileshark.mjs"];
  write(release, { "board.txt": "2\n2 2\n4 0\n" });
  assert.equal(run(release, ...command, "solve", "2048", "board.txt"), "8");
  assert.equal(
    run(release, ...command, "--version"),
    JSON.parse(readFileSync(join(ROOT, "package.json"))).version,
  );
  const text = readFileSync(join(release, "tileshark.mjs"), "utf8");
  assert.match(text, /^#!\/usr\/bin\/env node\n.*Permission is hereby granted.*fflate, MIT/s);
  assert.deepEqual(text.match(/\b(from ?|import\()"(?!node:)[\w@.][\w@./-]*"/g), null);
});

test("the zip's command checks a program, and links to the page beside it", () => {
  write(unzipped, { "wrong.js": WRONG });
  const { stdout } = capture(
    [process.execPath, "tileshark.mjs", "check", "12100", "wrong.js", "--fix-seconds", "0"],
    unzipped,
  );
  assert.equal(realpathSync(pageLinkedIn(stdout)), realpathSync(join(unzipped, "index.html")));
});

test("the zip holds the element, the licences and every part of every runtime", () => {
  for (const name of ["element.js", "README.txt", "LICENSE.txt", "workspace/LICENSES.txt"])
    assert.ok(files[name], name);
  const notices = `${Buffer.from(files["NOTICES.txt"])}${Buffer.from(files["workspace/LICENSES.txt"])}`;
  for (const name of [
    "fflate (",
    "gifenc (",
    "wasm-bindgen 0.",
    "Zstandard",
    "libffi",
    "Changed by tileshark",
  ])
    assert.ok(notices.includes(name), name);
  for (const runtime of ["python", "clang"]) {
    const parts = `${Buffer.from(files[`workspace/${runtime}.js`])}`.match(
      new RegExp(`${runtime}-\\w+/\\d+\\.js`, "g"),
    );
    for (const part of parts) assert.ok(files[`workspace/${part}`], part);
  }
  // Some static hosts refuse a larger file.
  assert.ok(Object.values(files).every((bytes) => bytes.length < 25e6));
});

test("the unzipped page checks a program from disk, with no network", async (t) => {
  const browser = await chromium.launch({ executablePath: findHeadless(), args: QUIET_FLAGS });
  t.after(() => browser.close());
  const page = await browser.newPage({ offline: true, locale: "en-US" });
  page.setDefaultTimeout(120_000);
  await page.goto(pathToFileURL(join(unzipped, "index.html")).href);
  await page.click("#tab-check");
  await page.setInputFiles("#code-file", {
    name: "wrong.js",
    mimeType: "text/plain",
    buffer: Buffer.from(WRONG),
  });
  await page.click("#run-check");
  assert.equal(await page.getAttribute("[data-verdict]", "data-verdict"), "bad-output");
});
