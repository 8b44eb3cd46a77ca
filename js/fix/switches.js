// Writes many edits into one program, so that they share a build. A site is a statement, a value or a
// gap between statements, and an array says which of its variants runs:
//
//     if (on[7] == 0) { x = a[i][j]; } else if (on[7] == 1) { x = a[j][i]; } else { }
//     while (on[8] == 0 ? (i < n) : (i <= n))

import {
  ancestry,
  closest,
  holds,
  isStatement,
  isSwitchBody,
  isTarget,
  siblings,
  withKids,
} from "./nodes.js";

/** @import { Change, Edit, Node, Parsed, Switches } from "./types.js" */

/** @typedef {{ node: Node, put: Change["put"], changes: Change[] }} Site With an edit's changes in it. */

/**
 * @param {Parsed} program
 * @param {Node} node
 */
function canSwitch(program, node) {
  const { role, parent } = node;
  if (role === "block") return !isSwitchBody(node) && node.type !== "ConstructorBody";
  if (isStatement(node)) return role !== "declaration" && role !== "function";
  if (node.isTest) return true;
  const isValue = parent?.role === "list" || (parent?.role === "assign" && siblings(node)[1] === node);
  const declaration = closest(node, "declaration", "block");
  if (!isValue || isTarget(node) || !closest(node, "assign") || role === "list") return false;
  if (declaration?.role !== "declaration") return false;
  return !program.syntax.switches?.isConstant?.(declaration, program);
}

/**
 * @param {Parsed} program
 * @param {Edit} edit
 * @returns {Site[] | undefined} Nothing if the edit needs a build of its own.
 */
export function sitesOf(program, { changes }) {
  /** @type {Site[]} */
  let sites = [];
  for (const change of changes) {
    const isGap = change.put !== "instead" && !change.declares && isStatement(change.node);
    const start = change.declares ? change.node.parent : change.node;
    const node = isGap ? change.node : ancestry(start).find((it) => canSwitch(program, it));
    if (!node) return undefined;
    /** @type {Site} */
    const site = { node, put: isGap ? change.put : "instead", changes: [change] };
    /** @type {(outer: Site, inner: Site) => boolean} */
    const covers = (outer, inner) =>
      outer.node === inner.node
        ? outer.put === inner.put
        : outer.put === "instead" && holds(outer.node, inner.node);
    const outer = sites.find((it) => covers(it, site));
    if (outer) outer.changes.push(change);
    else {
      site.changes.unshift(...sites.filter((it) => covers(site, it)).flatMap((it) => it.changes));
      sites = [...sites.filter((it) => !covers(site, it)), site];
    }
  }
  return sites;
}

/** In characters of variants. A Java method holds 64 KB of code. */
const ROOM = { function: 40_000, wave: 90_000 };

/**
 * Those of the edits that one build has room for. The first is always among them.
 * @param {Edit[]} edits
 * @param {(edit: Edit) => Site[]} sitesFor
 */
export function fitting(edits, sitesFor) {
  /** @type {Set<Edit>} */
  const taken = new Set();
  /** @type {Map<Node | undefined, number>} */
  const used = new Map();
  let all = 0;
  for (const edit of edits) {
    const sites = sitesFor(edit);
    const owner = closest(sites[0]?.node, "function");
    const size = sites.reduce(
      (sum, { node, put, changes }) => sum + 25 + (put === "instead" ? node : changes[0]).text.length,
      0,
    );
    if (taken.size > 0 && ((used.get(owner) ?? 0) + size > ROOM.function || all + size > ROOM.wave)) continue;
    used.set(owner, (used.get(owner) ?? 0) + size);
    all += size;
    taken.add(edit);
  }
  return taken;
}

/**
 * Each variant starts a line, and is marked with its number, so that a compiler's error leads to it.
 * @type {(id: number, text: string) => string}
 */
const marked = (id, text) => `\n/*<${id}*/${text}/*>*/\n`;

/**
 * @param {Parsed} program
 * @param {Change[]} fixed Changes that are always on.
 * @param {Edit[]} edits Each has sites.
 */
export function withSwitches(program, fixed, edits) {
  const { on, step, rewrite } = /** @type {Switches} */ (program.syntax.switches);
  /** @param {Change} change An edit may make a loop. */
  const counted = ({ text }) => text.replace(/\bwhile\s*\((?!true\))/g, `$&${step} && `);

  /**
   * @param {Node} node
   * @param {Change[]} changes
   * @param {(node: Node, put: Change["put"], text: string) => string} [atSite]
   * @returns {string}
   */
  function write(node, changes, atSite = (_node, _put, text) => text) {
    const near = changes.filter((it) => node.from <= it.node.from && it.node.to <= node.to);
    const instead = near.find((it) => it.node === node && it.put === "instead");
    if (instead) return atSite(node, "instead", counted(instead));
    /** @type {(kid: Node, put: Change["put"]) => string} */
    const gap = (kid, put) => {
      const inserted = near.filter((it) => it.node === kid && it.put === put);
      return atSite(kid, put, inserted.map(counted).join("\n"));
    };
    let text = withKids(node, (kid) => gap(kid, "before") + write(kid, near, atSite) + gap(kid, "after"));
    if (node.isBare) text = `{${text}}`;
    const repeats = node.parent?.role === "loop" || node.parent?.role === "function";
    if (node.role === "block" && repeats && node.type !== "ConstructorBody")
      text = `{${step};${text.slice(1)}`;
    return atSite(node, "instead", rewrite?.(node, text, program) ?? text);
  }

  /** @type {Map<Node, Partial<Record<Change["put"], { number: number, variants: Map<string, number> }>>>} */
  const table = new Map();
  let [sites, variants] = [0, 0];
  /** For each edit, the site and the variant of each switch that it turns on. */
  const settings = edits.map((edit) =>
    (sitesOf(program, edit) ?? []).map(({ node, put, changes }) => {
      const text = put === "instead" ? write(node, [...changes, ...fixed]) : changes.map(counted).join("\n");
      const own = table.get(node) ?? {};
      table.set(node, own);
      own[put] ??= { number: sites++, variants: new Map() };
      const variant = own[put].variants.get(text) ?? ++variants;
      own[put].variants.set(text, variant);
      return { site: own[put].number, variant };
    }),
  );

  /** @param {Set<number>} dropped Variants to leave out. */
  const source = (dropped) =>
    write(program.root, fixed, (node, put, own) => {
      const site = table.get(node)?.[put];
      const others = [...(site?.variants ?? [])].filter(([, id]) => !dropped.has(id));
      if (!site || others.length === 0) return own;
      /** @param {number} id */
      const is = (id) => `${on}[${site.number}] == ${id}`;
      if (put === "instead" && node.role !== "block" && !isStatement(node)) {
        const arms = others.map(([text, id]) => marked(id, `${is(id)} ? (${text}) :`));
        return `(${on}[${site.number}] != 0 ? (${arms.join("")} (${node.text})) : (${own}))`;
      }
      const arms = others.map(([text, id], i) =>
        marked(id, `${i < others.length - 1 ? `if (${is(id)}) {${text}} else` : `{${text}}`}`),
      );
      if (put !== "instead") return `${own} if (${on}[${site.number}] != 0) {${arms.join("")}}`;
      return `{if (${is(0)}) {${own}} else ${arms.join("")}}`;
    });
  return { settings, source };
}

/**
 * The variants on the lines that a compiler's errors name.
 * @param {string} source
 * @param {string} errors
 */
export function variantsBlamed(source, errors) {
  /** @type {(number | undefined)[]} */
  const byLine = [undefined];
  let open;
  for (const line of source.split("\n")) {
    open = Number(/^\/\*<(\d+)/.exec(line)?.[1]) || open;
    byLine.push(open);
    if (line.endsWith("/*>*/")) open = undefined;
  }
  const lines = [...errors.matchAll(/\bmain\.\w+[:(](\d+)/gi)].map(([, line]) => Number(line));
  const blamed = lines.flatMap((line) => byLine[line] ?? []);
  // Java finds a missing return or an unreachable statement a little after the variant that made it so.
  return blamed.length > 0
    ? blamed
    : lines.flatMap((line) => byLine.slice(Math.max(0, line - 80), line)).flatMap((id) => id ?? []);
}
