// A project outside the checkout that uses the package.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { capture, ROOT } from "../../scripts/shell.js";

/** Code that gives "8,16" from the solvers of the module `api`. */
export const answersOf = (api) =>
  `[${api}.solve2048([2, 2, 4, 0], 2).answer, ${api}.solveShark(Array.from({ length: 32 }, (_, i) => (i % 2 ? 1 : 16 - i / 2))).answer].join()`;

export function run(cwd, ...command) {
  const { ok, stdout, stderr } = capture(command, cwd);
  assert.ok(ok, `${command.join(" ")}\n${stdout}${stderr}`);
  return stdout.trim();
}

export function write(root, files) {
  mkdirSync(root, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
}

/** Installs the package beside `node.js`, which prints the answers of both solver entries. */
export function install(root, source) {
  write(root, {
    "package.json": '{ "type": "module" }',
    "node.js": `import * as main from "tileshark";
      import * as small from "tileshark/solve";
      console.log(${answersOf("main")}, ${answersOf("small")});`,
  });
  run(root, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
}

/** Fails unless `tsc --strict` accepts `source`, with only these libraries. */
export function typeCheck(root, source, libraries) {
  write(root, { "typed.mts": source });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--lib", libraries];
  run(root, process.execPath, tsc, ...options, "typed.mts");
}

/** The path of the page that a report links to, which must exist. On some systems a small file leads there. */
export function pageLinkedIn(report) {
  const [link] = report.match(/file:[^\s"#]+/);
  if (!link.endsWith("/index.html")) return pageLinkedIn(readFileSync(new URL(link), "utf8"));
  assert.ok(existsSync(new URL(link)), link);
  return fileURLToPath(link);
}
