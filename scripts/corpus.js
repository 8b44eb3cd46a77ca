// Records the cases of tests/corpus for the judge's native tests. Its README has the format.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fail, isMain, ROOT } from "./shell.js";
import { filesIn } from "./steps.js";

const OUT = join(ROOT, "target/corpus");
const BOARD = /(?:#|\/\/) board ([\d /]+?)(?: in (\d+) moves)?$/m;
const EXPECTATION = /(?:with "(.*?)" as "(.*?)" )?expect ([^;]+)/g;

/**
 * A file as it stands, and with each change that it lists.
 * @param {string} source
 */
function casesIn(source) {
  const lines = source.split("\n");
  const listed = lines.flatMap((text, index) =>
    [...text.matchAll(EXPECTATION)].map(([, from = "", to = "", expectation]) => ({
      source: lines.with(index, text.replace(from, to)).join("\n"),
      change: from && ` with ${from} as ${to}`,
      line: index + 1,
      expectation,
    })),
  );
  const isRight = listed.every(({ change }) => change);
  return isRight ? [{ source, change: "", line: 0, expectation: "right" }, ...listed] : listed;
}

export async function recordCorpus() {
  // Imported late, since these need the build.
  const { instrument } = await import("tileshark/watch");
  const { prepare } = await import("../js/cli/prepare.js");
  const { languageOfName } = await import("../js/languages/languages.js");

  mkdirSync(OUT, { recursive: true });
  const stale = new Set(readdirSync(OUT));
  const cases = filesIn("tests/corpus").flatMap((file) => {
    const [language, text] = [languageOfName(file), readFileSync(join(ROOT, file), "utf8")];
    if (!language) return [];
    const [, board, moves = 5] = text.match(BOARD) ?? fail(`${file} names no board`);
    return casesIn(text).map(({ source, change, line, expectation }) => ({
      head: [file + change, board, moves, line, expectation],
      input: `${board.replaceAll(" / ", "\n")}\n`,
      watched: instrument({ language, source }) ?? fail(`${file} has no recorder`),
    }));
  });

  const queue = cases.values();
  async function work() {
    for (const { head, input, watched } of queue) {
      const name = createHash("sha256")
        .update(JSON.stringify([head, watched]))
        .digest("hex");
      stale.delete(name);
      if (existsSync(join(OUT, name))) continue;
      const program = await prepare(watched);
      const { stdout, stderr, status } = await program.run(input, { seconds: 120, stderrBytes: 32e6 });
      await program.dispose();
      writeFileSync(join(OUT, name), [...head, status === 0 ? stdout.trim() : "", stderr].join("\n"));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  for (const name of stale) rmSync(join(OUT, name));
}

if (isMain(import.meta)) await recordCorpus();
