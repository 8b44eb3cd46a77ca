// A position as a URL fragment, and back; docs/links.md gives the format. Reading checks only the
// spelling: whether the board and the line are legal is for the solver to say.

/** @import { Move, Numbers } from "tileshark" */
import { range } from "./lists.js";

/**
 * @typedef {{ puzzle: "2048", flat: Numbers, n: number, maxMoves: number }} Board2048
 * @typedef {{ puzzle: "shark", cells: Numbers }} BoardShark
 * @typedef {(Board2048 | BoardShark) & { line?: readonly (Move | number)[], step?: number }} Position
 */

/** A tile is its exponent, in one character. Tile 1, whose exponent would read as empty, is `z`. */
const TILES = "z123456789abcdefghijklmnopqrstuv";
const DIRECTIONS = "abcdefgh";
/** @type {Record<string, Move>} */
const MOVES = { U: "up", D: "down", L: "left", R: "right" };
const NUMBER = /^\d{1,4}$/;

export class LinkError extends Error {
  name = "LinkError";

  /**
   * @param {"missing" | "unreadable" | "unexpected" | "newer"} code
   * @param {string} field
   * @param {boolean} cutShort Whether the link may have lost its end, as in a chat message.
   */
  constructor(code, field, cutShort = false) {
    const cause = code === "newer" ? "it needs a newer version of tileshark" : `"${field}" is ${code}`;
    super(cutShort ? `${cause}; the link may be cut short` : cause);
    this.code = code;
    this.field = field;
    this.cutShort = cutShort;
  }
}

/**
 * @param {number} n
 * @param {(cell: number) => string} spell
 */
function rows(n, spell) {
  const indices = range(n);
  return indices.map((row) => indices.map((column) => spell(row * n + column)).join("")).join("-");
}

/**
 * Returns the fragment, with its `#`. The board comes last, so that a link cut short never reads.
 * @param {Position} position
 */
export function writeLink(position) {
  const { puzzle, line = [], step = 0 } = position;
  /** @param {string} played */
  const replay = (played) => (played ? `&line=${played}` : "") + (step ? `&step=${step}` : "");
  if (puzzle === "shark") {
    const { cells } = position;
    const board = rows(4, (cell) => cells[2 * cell] + DIRECTIONS[cells[2 * cell + 1] - 1]);
    return `#v=1&puzzle=shark${replay(line.join("."))}&board=${board}`;
  }
  const { flat, n, maxMoves } = position;
  const board = rows(n, (cell) => (flat[cell] ? TILES[31 - Math.clz32(flat[cell])] : "0"));
  const letters = line.map((move) => String(move)[0].toUpperCase()).join("");
  return `#v=1&puzzle=2048&n=${n}&moves=${maxMoves}${replay(letters)}&board=${board}`;
}

/**
 * Whether a fragment begins as a link does, but ends before the last cell of its board.
 * @param {string} fragment
 */
function endsEarly(fragment) {
  if (!fragment.startsWith("#v=1&") && !"#v=1&".startsWith(fragment)) return false;
  const fields = new URLSearchParams(fragment.slice(1));
  const board = fields.get("board");
  if (board === null) return true;
  if ([...fields.keys()].at(-1) !== "board") return false;
  if (fields.get("puzzle") === "shark") return board.replace(/[\d-]/g, "").length < 16;
  return board.replaceAll("-", "").length < Number(fields.get("n")) ** 2;
}

/**
 * @param {string} fragment With its `#`.
 * @returns {Position}
 * @throws {LinkError}
 */
export function readLink(fragment) {
  const fields = [...new URLSearchParams(fragment.slice(1))];

  /**
   * Takes a field out, so that whatever is left at the end is unknown or repeated.
   * @param {string} name
   * @param {RegExp} spelling
   * @param {string} [fallback]
   */
  function take(name, spelling, fallback) {
    const index = fields.findIndex(([key]) => key === name);
    if (index < 0) {
      if (fallback === undefined) throw new LinkError("missing", name, endsEarly(fragment));
      return fallback;
    }
    const [[, value]] = fields.splice(index, 1);
    if (!spelling.test(value)) throw new LinkError("unreadable", name, endsEarly(fragment));
    return value;
  }

  /** @returns {Position} */
  function take2048() {
    const n = Number(take("n", /^[1-9]\d?$/));
    const maxMoves = Number(take("moves", NUMBER));
    const line = Array.from(take("line", /^[UDLR]+$/, ""), (letter) => MOVES[letter]);
    const row = `[0${TILES}]{${n}}`;
    const board = take("board", new RegExp(`^${row}(-${row}){${n - 1}}$`)).replaceAll("-", "");
    const flat = Array.from(board, (tile) => (tile === "0" ? 0 : 2 ** TILES.indexOf(tile)));
    return { puzzle: "2048", flat, n, maxMoves, line };
  }

  /** @returns {Position} */
  function takeShark() {
    const line = (take("line", /^\d\d?(\.\d\d?)*$/, "").match(/\d+/g) ?? []).map(Number);
    const board = take("board", /^(\d\d?[a-h]){4}(-(\d\d?[a-h]){4}){3}$/);
    const cells = [...board.matchAll(/(\d+)([a-h])/g)].flatMap(([, fish, direction]) => [
      Number(fish),
      DIRECTIONS.indexOf(direction) + 1,
    ]);
    return { puzzle: "shark", cells, line };
  }

  if (take("v", /^[1-9]\d*$/) !== "1") throw new LinkError("newer", "v");
  const position = take("puzzle", /^(2048|shark)$/) === "2048" ? take2048() : takeShark();
  const step = Number(take("step", NUMBER, "0"));
  if (fields.length) throw new LinkError("unexpected", fields[0][0].slice(0, 20));
  return { ...position, step };
}
