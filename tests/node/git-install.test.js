import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/shell.js";
import { install, run } from "./consumer.js";
import { scratch } from "./helpers.js";

test("an install from a git URL builds the package, and not the page's runtimes", () => {
  const folder = scratch();
  // A repository of the files as they are now, so that uncommitted changes are tested too.
  const repository = join(folder, "repository");
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of [...files, "pkg"].filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file), { recursive: true });
  }
  // Compiling the smallest wasm shows that a clone can compile; the others would take a minute more.
  rmSync(join(repository, "pkg/solve"), { recursive: true });
  process.env.CARGO_TARGET_DIR = join(ROOT, "target/git-install");
  run(repository, "git", "init");
  run(repository, "git", "add", "--force", ".");
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"];
  run(repository, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-m", "Test");

  const app = join(folder, "app");
  install(app, `git+${pathToFileURL(repository)}`);
  assert.equal(run(app, process.execPath, "node.js"), "8,16 8,16");
  const built = readdirSync(join(app, "node_modules/tileshark/dist"));
  assert.deepEqual([built.includes("index.html"), built.includes("workspace")], [true, false]);
});
