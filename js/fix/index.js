// Finds a fix for a wrong program, and proves it. docs/fixes.md says how.

import { editsOf } from "./edits/index.js";
import { cpp } from "./languages/cpp.js";
import { java } from "./languages/java.js";
import { javascript } from "./languages/javascript.js";
import { python } from "./languages/python.js";
import { applied, linesOf, splicesOf } from "./layout.js";
import { lineOf } from "./nodes.js";
import { missesOf, NO_EDIT, Rig } from "./rig.js";
import { Search, sideBySide } from "./search.js";
import { parse } from "./tree.js";

/** @import { Fix, Program, Source } from "../check/types.js" */
/** @import { Board, Edit, Parsed, Request, Syntax } from "./types.js" */
/** @import { Tools } from "./rig.js" */

/** @type {Partial<Record<Source["language"], Syntax>>} */
const SYNTAXES = { python, c: cpp, cpp, java, javascript };

/** A change of more lines than this is a rewrite, not a fix. */
const MOST_LINES = 12;
/** Boards up to this side are quick for any solution. */
const SMALL = 6;

/**
 * A source as a compiler takes it, and where each of its characters is in the learner's own.
 * @param {string} own
 * @param {Request["plain"]} plain
 */
function normalized(own, plain) {
  let source = "";
  const places = [];
  for (const { 0: found, index } of own.matchAll(/\r\n?|./gs)) {
    const text = found[0] === "\r" ? "\n" : plain(found);
    source += text;
    if (text) places.push(index);
  }
  return { source, places: [...places, own.length] };
}

/**
 * @param {Request} request
 * @returns {Promise<Fix | undefined>}
 */
export async function findFix(request) {
  const { code, boards, jobs, seconds, onProving } = request;
  const syntax = SYNTAXES[code.language];
  if (!syntax) return undefined;
  const { source, places } = normalized(code.source, request.plain);
  const program = parse({ ...code, source }, syntax);
  const isNative = syntax === cpp;

  /** @type {Map<string, ReturnType<Request["build"]>>} Python's harness is the same for every wave. */
  const builds = new Map();
  /** @type {Tools} */
  const tools = {
    build(text, checked) {
      const key = `${checked} ${text}`;
      const built = builds.get(key) ?? request.build({ ...code, source: text, checksIndexes: checked });
      builds.set(key, built);
      return built;
    },
    run: (built, input, limit) => request.run(built, input, { seconds: limit }),
  };

  /**
   * The first board that a source fails.
   * @param {Parsed} mended
   * @returns {Promise<true | Board | undefined>}
   */
  async function passesAll(mended) {
    // Not every compiler can check indices.
    const rig =
      (isNative && (await Rig.open(tools, mended, [], [], true))) ||
      (await Rig.open(tools, mended, [], [], false));
    if (!rig) return undefined;
    const all = boards.all();
    for (let [at, count] = [0, 60]; at < all.length; at += count, count *= 3) {
      onProving(at, all.length);
      const batch = all.slice(at, at + count);
      const trials = await sideBySide(
        batch,
        jobs,
        async (share) =>
          (
            await rig.try(
              [NO_EDIT],
              share.map((board) => ({ ...board, steps: 2e9 })),
              0,
              seconds,
            )
          )[0],
      );
      const failed = batch.find((_, i) => trials[i] && missesOf([trials[i]]) > 0);
      if (failed) return failed;
    }
    return true;
  }

  /** @type {import("./search.js").Job["prove"]} */
  async function prove(edits, sieve) {
    const splices = splicesOf(program, edits);
    const mended = { ...code, source: applied(source, splices) };
    if (changedLines(splices).length > MOST_LINES) return undefined;
    // A build is dear, so the edits first meet more boards in the build that found them.
    const failed =
      syntax?.switches &&
      (await sieve?.(
        boards
          .all()
          .filter(({ size }) => size <= SMALL)
          .slice(0, 300),
      ));
    if (failed) return failed;
    try {
      const result = await passesAll(parse(mended, program.syntax));
      return result === true ? (await request.confirm(mended)) || undefined : result;
    } finally {
      onProving();
    }
  }

  /** @param {ReturnType<typeof splicesOf>} splices */
  const changedLines = (splices) =>
    linesOf(
      program,
      splices.map((it) => trimmed(source, it)),
    );

  const { puzzle, maxMoves = 5 } = request.clues;
  /** @param {Board} board A plain search of 2048 visits each cell a few times in each of its moves. */
  const usualSteps = ({ size }) => (puzzle === "shark" ? 10_000 : 4 ** maxMoves * 5 * (size + 1) ** 2);
  const job = {
    program,
    edits: editsOf(program, request.clues),
    tools,
    boards: boards.quick,
    usualSteps,
    jobs,
    prove,
  };
  const edits = await new Search({ ...job, checked: isNative && request.strays }).run();
  if (!edits) return undefined;

  const splices = splicesOf(program, edits).map((it) => trimmed(source, it));
  const lineEnd = code.source.match(/\r\n?|\n/)?.[0] ?? "\n";
  const own = splices.map(({ from, to, text }) => ({
    from: places[from],
    to: places[to],
    text: text.replaceAll("\n", lineEnd),
  }));
  return {
    source: applied(code.source, own),
    lines: linesOf(program, splices),
    boards: boards.all().length,
    edits: edits.map((edit) => {
      const lines = changedLines(splicesOf(program, [{ ...edit, needs: undefined, tidy: [] }]));
      const first = changedLines(
        splicesOf(program, [{ ...edit, needs: undefined, tidy: [], changes: edit.changes.slice(0, 1) }]),
      );
      return {
        kind: edit.kind,
        line:
          first.at(edit.changes[0].put === "after" ? -1 : 0) ?? lineOf(program, edit.changes[0].node.from),
        lines,
      };
    }),
  };
}

/**
 * Without what a replacement keeps at its ends.
 * @param {string} source
 * @param {ReturnType<typeof splicesOf>[number]} splice
 */
function trimmed(source, { from, to, text }) {
  let [head, tail] = [0, 0];
  const most = Math.min(to - from - 1, text.length);
  while (head < most && source[from + head] === text[head]) head++;
  while (head + tail < most && source[to - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { from: from + head, to: to - tail, text: text.slice(head, text.length - tail) };
}
