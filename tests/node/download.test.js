import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { replaceWhole } from "../../scripts/browser.js";
import { scratch } from "./helpers.js";

test("a download that stops halfway leaves nothing that blocks the next", async () => {
  const folder = join(scratch(), "browser");
  mkdirSync(join(folder, "half-from-before"), { recursive: true });
  // Like the real installer, this refuses a folder that exists.
  const download = (file) => async (draft) => {
    mkdirSync(draft);
    writeFileSync(join(draft, file), "");
    if (file === "half") throw new Error("cut short");
  };
  await assert.rejects(replaceWhole(folder, download("half")), /cut short/);
  assert.equal(existsSync(folder), false);
  await replaceWhole(folder, download("whole"));
  assert.deepEqual(readdirSync(folder), ["whole"]);
});
