// The packed tarball, installed outside the checkout, in each kind of consumer.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { publint } from "publint";
import * as vite from "vite";
import { findHeadless, QUIET_FLAGS } from "../../scripts/browser.js";
import { capture, ROOT } from "../../scripts/shell.js";
import { answersOf, install, pageLinkedIn, run, typeCheck, write } from "./consumer.js";
import { scratch } from "./helpers.js";

const folder = scratch();
const app = join(folder, "app");
const installed = (path) => join(app, "node_modules/tileshark", path);
let browser;
let tarball;

/** A page that shows its own answers and those of a module worker, whose first message must not be lost. */
const pageFiles = (main, small) => ({
  "index.html": '<!doctype html><script type="module" src="./main.js"></script>',
  "worker.js": `import * as main from "${main}";
    import * as small from "${small}";
    onmessage = () => postMessage(${answersOf("main")} + " " + ${answersOf("small")});`,
  "main.js": `import * as main from "${main}";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => { document.title = ${answersOf("main")} + " " + data; };
    worker.postMessage("go");`,
});
const ALL_ANSWERS = "8,16 8,16 8,16";

async function titleOf(url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.title);
  return page.title().finally(() => page.close());
}

/** Serves files by name until the test ends, and returns the address of index.html. */
async function serveFiles(t, files) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { "content-type": types[extname(url)] ?? "text/plain" }).end(files[url.slice(1)]);
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/index.html`;
}

before(async () => {
  const launching = chromium.launch({ executablePath: findHeadless(), args: QUIET_FLAGS });
  const packed = run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  tarball = join(folder, packed.split("\n").at(-1));
  install(app, tarball);
  browser = await launching;
});

after(() => browser?.close());

test("Node imports both entries with no init call", () => {
  assert.equal(run(app, process.execPath, "node.js"), "8,16 8,16");
});

test("it brings its command and its page, and no dependency", () => {
  write(app, { "board.txt": "1\n4\n", "wrong.cjs": "require('fs').readFileSync(0); console.log('?')" });
  const command = join(
    app,
    "node_modules/.bin",
    process.platform === "win32" ? "tileshark.cmd" : "tileshark",
  );
  assert.equal(run(app, command, "solve", "2048", "board.txt"), "4");
  const report = capture([command, "check", "2048", "--", process.execPath, "wrong.cjs"], app).stdout;
  assert.match(pageLinkedIn(report), /node_modules/);
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(join(app, "package-lock.json"))).packages), [
    "",
    "node_modules/tileshark",
  ]);
});

test("the tarball is under 1.2 MB, without the runtimes that lie built beside the page", () => {
  assert.deepEqual([join(ROOT, "dist/workspace"), installed("dist/workspace")].map(existsSync), [
    true,
    false,
  ]);
  assert.ok(statSync(tarball).size < 1.2e6, `${statSync(tarball).size} bytes`);
});

test("gzipped, the main entry is at most 150 kB and the small one 70 kB", () => {
  for (const [entry, most] of Object.entries({ tileshark: 150_000, solve: 70_000 })) {
    const size = gzipSync(readFileSync(installed(`dist/${entry}.js`))).length;
    assert.ok(size <= most, `${entry}: ${size} bytes`);
  }
});

test("publint has nothing to say", async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    strict: true,
  });
  assert.deepEqual(messages, []);
});

test("tsc finds the types of both entries", () => {
  const source = `import { diagnoseShark, type Move } from "tileshark";
    import { solve2048 } from "tileshark/solve";
    export const moves: Move[] = solve2048([2], 1, { maxMoves: 10 }).moves;
    // @ts-expect-error
    diagnoseShark([33]);`;
  typeCheck(app, source, "es2022");
});

/** The example of docs/check-api.md, and the output that it promises. */
const [EXAMPLE, PROMISED] = readFileSync(join(ROOT, "docs/check-api.md"), "utf8")
  .replaceAll("\r", "")
  .match(/```js\n(.*?)```.*?```text\n(.*?)\n```/s)
  .slice(1);

test("the docs' example of a check runs in Node and in a page, and is well typed", async (t) => {
  write(app, { "example.js": EXAMPLE });
  assert.equal(run(app, process.execPath, "example.js"), PROMISED);
  typeCheck(app, `${EXAMPLE}\n// @ts-expect-error\ncheck({ puzzle: "chess" });`, "es2022,dom");

  const imports = { tileshark: "./tileshark.js", "tileshark/check": "./check.js" };
  const url = await serveFiles(t, {
    "index.html": `<!doctype html><meta charset="utf-8"><script type="importmap">${JSON.stringify({ imports })}</script>
      <script type="module">
        const lines = [];
        console.log = (...values) => lines.push(values.join(" "));
        await import("./example.js");
        document.title = JSON.stringify(lines.join("\\n"));
      </script>`,
    "example.js": EXAMPLE,
    "tileshark.js": readFileSync(installed("dist/tileshark.js")),
    "check.js": readFileSync(installed("dist/check.js")),
  });
  assert.equal(JSON.parse(await titleOf(url)), PROMISED);
});

test("the installed check finds a fix for a source, with the caller's own way to build it", () => {
  write(app, {
    "wrong.cjs": readFileSync(join(import.meta.dirname, "programs/four-moves.cjs")),
    "mend.js": `import { spawnSync } from "node:child_process";
      import { readFileSync, writeFileSync } from "node:fs";
      import { check } from "tileshark/check";
      let builds = 0;
      function build({ source }) {
        const file = \`copy-\${builds++}.cjs\`;
        writeFileSync(file, source);
        return (input) => spawnSync(process.execPath, [file], { input, encoding: "utf8", env: {} });
      }
      const code = { language: "javascript", source: readFileSync("wrong.cjs", "utf8") };
      console.log((await check({ puzzle: "12100", ...code, build, seconds: 600, fixSeconds: 600 })).fix.source);`,
  });
  assert.match(run(app, process.execPath, "mend.js"), /depth === 5/);
});

test("a page and a module worker use it with no bundler", async (t) => {
  const url = await serveFiles(t, {
    ...pageFiles("./tileshark.js", "./solve.js"),
    "tileshark.js": readFileSync(installed("dist/tileshark.js")),
    "solve.js": readFileSync(installed("dist/solve.js")),
  });
  assert.equal(await titleOf(url), ALL_ANSWERS);
});

test("wasm-pack's own output for the web starts with a bare `await init()`", async (t) => {
  const url = await serveFiles(t, {
    "index.html": `<!doctype html><script type="module">
      import init, * as api from "./tileshark.js";
      document.title = await init().then(() => ${answersOf("api")}, String);
    </script>`,
    "tileshark.js": readFileSync(join(ROOT, "pkg/tileshark.js")),
    "tileshark_bg.wasm": readFileSync(join(ROOT, "pkg/tileshark_bg.wasm")),
  });
  assert.equal(await titleOf(url), "8,16");
});

test("Vite serves it and builds it", async (t) => {
  write(app, pageFiles("tileshark", "tileshark/solve"));
  const address = { host: "127.0.0.1", port: 0 };
  const config = { root: app, configFile: false, logLevel: "error", server: address, preview: address };
  const dev = await (await vite.createServer(config)).listen();
  t.after(() => dev.close());
  assert.equal(await titleOf(dev.resolvedUrls.local[0]), ALL_ANSWERS);
  await vite.build(config);
  const preview = await vite.preview(config);
  t.after(() => preview.close());
  assert.equal(await titleOf(preview.resolvedUrls.local[0]), ALL_ANSWERS);
});
