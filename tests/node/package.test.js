// The packed tarball, installed outside the checkout, in each kind of consumer.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { publint } from "publint";
import * as vite from "vite";
import { findChromium, QUIET_FLAGS } from "../../scripts/browser.js";
import { capture, ROOT } from "../../scripts/shell.js";
import { scratch } from "./helpers.js";

const folder = scratch();
const app = join(folder, "app");
const ANSWERS = `[solve2048([2, 2, 4, 0], 2).answer, solveShark(Array.from({ length: 32 }, (_, i) => (i % 2 ? 1 : 16 - i / 2))).answer].join()`;
const program = (from, use) =>
  `import { solve2048, solveShark } from "${from}";\n${use.replace("ANSWERS", ANSWERS)}\n`;
let browser;
let tarball;

function run(cwd, ...command) {
  const { ok, stdout, stderr } = capture(command, cwd);
  assert.ok(ok, `${command.join(" ")}\n${stdout}${stderr}`);
  return stdout.trim();
}

function write(root, files) {
  mkdirSync(root, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
}

function install(root, source) {
  write(root, {
    "package.json": '{ "type": "module" }',
    "node.js": program("tileshark", "console.log(ANSWERS);"),
  });
  run(root, "npm", "install", "--no-audit", "--no-fund", source);
}

/** A page that shows the answers from itself and from a module worker, whose first message must not be lost. */
const pageFiles = (from) => ({
  "index.html": '<!doctype html><script type="module" src="./main.js"></script>',
  "worker.js": program(from, "onmessage = () => postMessage(ANSWERS);"),
  "main.js": program(
    from,
    `const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
     worker.onmessage = ({ data }) => { document.title = ANSWERS + " " + data; };
     worker.postMessage("go");`,
  ),
});

async function assertPageSolves(url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.title);
  assert.equal(await page.title(), "8,16 8,16");
  await page.close();
}

before(async () => {
  const packed = run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  tarball = join(folder, packed.split("\n").at(-1));
  install(app, tarball);
  browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
});

after(() => browser?.close());

test("Node imports it with no init call", () => assert.equal(run(app, process.execPath, "node.js"), "8,16"));

test("it brings its command and its page, and no dependency", () => {
  write(app, { "board.txt": "1\n4\n", "wrong.cjs": "require('fs').readFileSync(0); console.log('?')" });
  const command = join(
    app,
    "node_modules/.bin",
    process.platform === "win32" ? "tileshark.cmd" : "tileshark",
  );
  assert.equal(run(app, command, "solve", "2048", "board.txt"), "4");
  const report = capture([command, "check", "2048", "--", process.execPath, "wrong.cjs"], app).stdout;
  assert.ok(existsSync(new URL(report.match(/file:\S+node_modules\S+/)[0])));
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(join(app, "package-lock.json"))).packages), [
    "",
    "node_modules/tileshark",
  ]);
});

test("gzipped, the main entry is at most 150 kB and the small one 70 kB", () => {
  for (const [entry, most] of Object.entries({ tileshark: 150_000, solve: 70_000 })) {
    const size = gzipSync(readFileSync(join(app, `node_modules/tileshark/dist/${entry}.js`))).length;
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

test("its types pass tsc --strict without the DOM, and name exactly its exports", async () => {
  const names = Object.keys(await import("tileshark")).map((name) => `${name}: true`);
  write(app, {
    "typed.ts": `import * as api from "tileshark";
      export const names: Record<keyof typeof api, true> = { ${names} };
      export const moves: api.Move[] = api.solve2048([2], 1, { maxMoves: 10 }).moves;
      // @ts-expect-error
      api.replay2048([2], 1, ["sideways"]);`,
  });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  run(
    app,
    process.execPath,
    tsc,
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--lib",
    "es2022",
    "typed.ts",
  );
});

test("a page and a module worker use it with no bundler", async (t) => {
  const files = {
    ...pageFiles("./tileshark.js"),
    "tileshark.js": readFileSync(join(app, "node_modules/tileshark/dist/tileshark.js")),
  };
  const server = createServer(({ url }, response) => {
    response
      .writeHead(200, { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" })
      .end(files[url.slice(1)]);
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  await assertPageSolves(`http://127.0.0.1:${server.address().port}/index.html`);
});

test("Vite serves it and builds it", async (t) => {
  write(app, pageFiles("tileshark"));
  const address = { host: "127.0.0.1", port: 0 };
  const config = { root: app, configFile: false, logLevel: "error", server: address, preview: address };
  const dev = await (await vite.createServer(config)).listen();
  t.after(() => dev.close());
  await assertPageSolves(dev.resolvedUrls.local[0]);
  await vite.build(config);
  const preview = await vite.preview(config);
  t.after(() => preview.close());
  await assertPageSolves(preview.resolvedUrls.local[0]);
});

test("an install from a git URL builds it", () => {
  // A repository of the files as they are now, so that uncommitted changes are tested too.
  const repository = join(folder, "repository");
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-m",
    "Test",
  );
  install(join(folder, "from-git"), `git+${pathToFileURL(repository)}`);
  assert.equal(run(join(folder, "from-git"), process.execPath, "node.js"), "8,16");
});
