// Writes the two files for people who will not build anything: release/tileshark.zip, the page with
// all that lies beside it, and release/tileshark.mjs, the command as one file that needs only Node.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "./build.js";
import { isMain, ROOT, read, say } from "./shell.js";

const READ_ME = `Extract the whole zip, then open index.html. It needs no network and no install.
With Node, this checks a program from the command line: node tileshark.mjs check 12100 Main.java

압축을 모두 푼 다음 index.html을 여세요. 인터넷 연결이나 설치는 필요 없습니다.
Node가 있으면 명령줄에서도 검사할 수 있습니다: node tileshark.mjs check 12100 Main.java
`;

/**
 * Stands in for js/cli/installed.js, since the one file has no package around it.
 * @type {import("esbuild").Plugin}
 */
const STANDING_ALONE = {
  name: "standing-alone",
  setup(build) {
    const { version } = JSON.parse(`${read("package.json")}`);
    const contents = `export const version = () => ${JSON.stringify(version)};
      export const PAGE = new URL("index.html", import.meta.url);`;
    build.onLoad({ filter: /js[\\/]cli[\\/]installed\.js$/ }, () => ({ contents }));
  },
};

async function bundleCommand() {
  // Imported late: the npm packages may have been installed only just now.
  const esbuild = await import("esbuild");
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(ROOT, "js/cli/main.js")],
    bundle: true,
    minify: true,
    platform: "node",
    format: "esm",
    target: "node20",
    banner: { js: `/*!\n${read("LICENSE")}\n${read("dist/NOTICES.txt")}*/` },
    plugins: [STANDING_ALONE],
    write: false,
  });
  return outputFiles[0].contents;
}

/** The page and the files that it loads, by their paths from dist/. */
function pageFiles() {
  const dist = join(ROOT, "dist");
  const beside = readdirSync(join(dist, "workspace"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  const paths = ["index.html", "element.js", "NOTICES.txt", ...beside.sort()];
  return Object.fromEntries(paths.map((path) => [path, read(`dist/${path}`)]));
}

/**
 * Writes both files from what is built.
 * @param {string} folder
 */
export async function writeRelease(folder) {
  const { zipSync } = await import("fflate");
  const command = await bundleCommand();
  const files = {
    "README.txt": Buffer.from(READ_ME.replaceAll("\n", "\r\n")),
    "LICENSE.txt": read("LICENSE"),
    "tileshark.mjs": command,
    ...pageFiles(),
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "tileshark.mjs"), command, { mode: 0o755 });
  // Nearly all of it is base64 of what is compressed already, so a higher level only takes longer.
  writeFileSync(join(folder, "tileshark.zip"), zipSync(files, { level: 1 }));
}

if (isMain(import.meta)) {
  await build();
  await writeRelease(join(ROOT, "release"));
  say("wrote release/tileshark.zip and release/tileshark.mjs");
}
