// `check --out`: reports as files to send. tests/page/saved.spec.js opens one.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, tileshark } from "./helpers.js";

const MARKUP = "</pre><script>alert(1)</script>";
const PRINTS_MARKUP = `require("fs").readFileSync(0); console.log("${MARKUP}");`;

function saving(cwd, ...args) {
  const run = tileshark(["check", "2048", "--timeout", "600", "--out", "sent", ...args], { cwd });
  return { ...run, read: (name) => readFileSync(join(cwd, "sent", name), "utf8") };
}

test("each program gets a file that the index links to, and names, code and output stay text", () => {
  const cwd = folderWith({ "민수 & co.js": PRINTS_MARKUP, "index.js": "(" });
  mkdirSync(join(cwd, "other"));
  writeFileSync(join(cwd, "other/index.js"), PRINTS_MARKUP);
  const { status, stderr, read } = saving(cwd, "민수 & co.js", "index.js", "other/index.js");
  assert.equal(status, 1);
  assert.match(stderr, /index is sent.index\.html/);
  const linked = [...read("index.html").matchAll(/href="(.*?)"/g)].map(([, to]) => decodeURIComponent(to));
  assert.deepEqual(linked, ["민수-co.js.html", "index.js.html", "other-index.js.html"]);
  assert.deepEqual(readdirSync(join(cwd, "sent")).sort(), [...linked, "index.html"].sort());
  assert.match(read(linked[0]), /<h1>민수 &#38; co\.js<\/h1>[\s\S]*&#60;script&#62;alert/);
  for (const name of [...linked, "index.html"]) {
    assert.doesNotMatch(read(name), /<script|\ssrc=/);
    assert.ok(!read(name).includes(cwd), "no path of the sender's disk");
  }
});

test("a file that is no report of ours is never written over", () => {
  const cwd = folderWith({ "a.js": PRINTS_MARKUP });
  mkdirSync(join(cwd, "sent"));
  writeFileSync(join(cwd, "sent/index.html"), "my blog");
  const { status, stderr, read } = saving(cwd, "a.js");
  assert.deepEqual([status, read("index.html")], [2, "my blog"]);
  assert.match(stderr, /index\.html" exists and is no report of ours/);
});
