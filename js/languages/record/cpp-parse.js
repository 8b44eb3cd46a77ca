// Gets a C++ program into a shape that Lezer parses well. Lezer has no preprocessor, and its
// grammar was made for highlighting.

import { parser } from "@lezer/cpp";
import { blank } from "../text.js";
import { DEEPEST, descendants, LONGEST, replaceNested, TooLarge } from "./syntax.js";

const COMMENT = /\/\/(?:\\\n|.)*|\/\*[\s\S]*?\*\//;
const LITERAL = /R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])+'/;
const COMMENT_OR_LITERAL = new RegExp(`${COMMENT.source}|${LITERAL.source}`, "g");
const DIRECTIVE = /^[ \t]*#(?:\\\n|.)*/gm;
const DEFINE = /^\s*#\s*define\s+(\w+)(?:\(([^)]*)\))?(.*)$/s;
const TOKEN = new RegExp(`${LITERAL.source}|\\w+|##|[^]`, "g");
/** A type of the standard library, with no other template inside. */
const TEMPLATE =
  /\b(?:vector|array|pair|tuple|deque|list|stack|(?:priority_)?queue|(?:unordered_|multi)?(?:set|map)|function|greater|less|bitset|optional|\w+_ptr)\s*<(?:[\w\s:,*&+[\]-]|\([^<>();]*\))*>/g;
const STATEMENT = /;|\b(?:for|while|if|else|do|return|break|continue)\b/;
const MOST_PARSES = 8;

/** @typedef {{ parameters: string[] | undefined, body: string[] }} Macro */

/** @param {string} text */
const tokensOf = (text) => [...(text.match(TOKEN) ?? [])];

/**
 * The macros that hold statements or parts of them, such as `rep(i, n)`.
 * @param {string} source
 */
function statementMacros(source) {
  const definitions = (source.match(DIRECTIVE) ?? [])
    .map((directive) => DEFINE.exec(directive.replaceAll("\\\n", " ")))
    .filter((match) => match !== null);
  /** @type {Map<string, Macro>} */
  const all = new Map();
  /** @type {Map<string, string[]>} For each word, the macros that use it. */
  const users = new Map();
  const [chosen, redefined] = [new Set(), new Set()];
  for (const [, name, parameters, text] of definitions) {
    const body = tokensOf(
      text
        .trim()
        .replace(/\s+/g, " ")
        .replace(/ ?(##?) ?/g, "$1"),
    );
    // Which of two definitions holds is the compiler's to say.
    if (all.has(name) && `${all.get(name)?.body}` !== `${body}`) redefined.add(name);
    all.set(name, {
      parameters: parameters?.split(",").map((each) => each.trim().replace(/^\.\.\.$/, "__VA_ARGS__")),
      body,
    });
    if (STATEMENT.test(text)) chosen.add(name);
    for (const word of body) users.get(word)?.push(name) ?? users.set(word, [name]);
  }
  // A set's loop also comes to what is added on the way.
  for (const name of chosen)
    if (!redefined.has(name)) for (const user of users.get(name) ?? []) chosen.add(user);
  return new Map([...all].filter(([name]) => chosen.has(name) && !redefined.has(name)));
}

/**
 * The arguments of a macro whose name is before `tokens[start]`, and the index after them.
 * @param {string[]} tokens
 * @param {number} start
 * @param {string[]} parameters
 */
function readArguments(tokens, start, parameters) {
  const values = [""];
  let at = start;
  while (tokens[at]?.trim() === "") at++;
  if (tokens[at] !== "(") return undefined;
  for (let depth = 1; ++at < tokens.length; ) {
    const token = tokens[at];
    if (token === "(") depth++;
    if (token === ")" && --depth === 0) return { values, end: at + 1 };
    if (token === "," && depth === 1 && values.length < parameters.length) values.push("");
    else values[values.length - 1] += token.replace("\n", " ");
  }
  return undefined;
}

/**
 * @param {string[]} tokens
 * @param {Map<string, Macro>} macros
 * @param {{ left: number }} budget In tokens. Macros that use each other can double at each level.
 * @param {string[]} [open] The macros that are being expanded.
 * @returns {string}
 */
function expand(tokens, macros, budget, open = []) {
  budget.left -= tokens.length;
  if (budget.left < 0 || open.length > DEEPEST) throw new TooLarge();
  let result = "";
  for (let at = 0; at < tokens.length; ) {
    const name = tokens[at++];
    const macro = open.includes(name) ? undefined : macros.get(name);
    const call = macro?.parameters ? readArguments(tokens, at, macro.parameters) : { values: [], end: at };
    if (!macro || !call) {
      result += name;
      continue;
    }
    const body = macro.body.map((token, index) => {
      const position = macro.parameters?.indexOf(token) ?? -1;
      if (position < 0) return token.startsWith("#") ? "" : token;
      const value = call.values[position]?.trim() ?? "";
      return macro.body[index - 1] === "#" ? JSON.stringify(value) : value;
    });
    const lineBreaks = tokens.slice(at, call.end).filter((token) => token === "\n");
    result += `${expand(tokensOf(body.join("")), macros, budget, [...open, name])} ${lineBreaks.join("")}`;
    at = call.end;
  }
  return result;
}

/**
 * The program without comments, with its statement macros expanded and some words replaced.
 * Every line keeps its number.
 * @param {string} source
 * @param {Map<string, string>} renames
 */
export function preprocess(source, renames) {
  const code = source.replace(COMMENT_OR_LITERAL, (text) =>
    text[0] === "/" ? text.replace(/[^\n]+/g, " ") : text,
  );
  const [macros, budget] = [statementMacros(code), { left: LONGEST }];
  /** @type {(token: string, index: number, tokens: string[]) => string} */
  const rewrite = (token, index, tokens) =>
    // `parse` needs the space in `vector<int> row`.
    token === ">" && /^[\p{L}_]/u.test(tokens[index + 1] ?? "") ? "> " : (renames.get(token) ?? token);
  return code
    .split(new RegExp(`(${DIRECTIVE.source})`, "m"))
    .map((part, index) => (index % 2 ? part : expand(tokensOf(part), macros, budget)))
    .map((part) => (/^\s*#\s*include/.test(part) ? part : tokensOf(part).map(rewrite).join("")))
    .join("");
}

/** @param {string} literal A string of spaces cannot span lines, so there only its start is kept. */
const emptied = (literal) =>
  literal.includes("\n") ? `""${blank(literal.slice(2))}` : `"${blank(literal.slice(2))}"`;

/**
 * The tree of a preprocessed program. What misleads Lezer is first overwritten with text of the
 * same length, so the tree's positions hold in `code`.
 * @param {string} code
 */
export function parse(code) {
  let text = code
    .replace(DIRECTIVE, blank)
    .replace(COMMENT_OR_LITERAL, emptied)
    // Only a few kinds of statement may follow a case label.
    .replace(/\bcase\b(?:::|[^:;])*:|\bdefault\s*:/g, blank)
    // Lezer knows neither `new int*[n]` nor the words for operators.
    .replace(/\*(?<=\bnew\s[\w\s]{1,80}\*)[\s*]*/g, blank)
    .replace(/\b(?:and|or|xor|bitand|bitor|not_eq)\b/g, (word) => "||".padEnd(word.length))
    .replace(/\bnot\b/g, "!  ")
    // A name in capitals may be skipped as a macro, and one in Korean is not known as a name.
    .replace(/[A-Z$\u0080-\uffff]/g, "z");
  // Or `vector<vector<int>> rows(n, row);` may be read as comparisons and a shift.
  text = replaceNested(text, TEMPLATE, (type) => "z".repeat(type.length));
  for (let round = 1; ; round++) {
    const tree = parser.parse(text).topNode;
    // In a struct, only the last field of `int x = 0, y = 0;` may have a value.
    const misread = descendants(tree).flatMap(({ name, parent }) =>
      name === "," && parent?.type.isError && parent.parent?.name === "FieldDeclaration" ? parent.parent : [],
    );
    const letters = text.split("");
    for (const { from } of misread) blankValues(letters, from);
    // One misreading can hide the next, but seldom more.
    if (round === MOST_PARSES || letters.join("") === text) return tree;
    text = letters.join("");
  }
}

/**
 * Blanks the values of the fields in one declaration, but for the last.
 * @param {string[]} letters
 * @param {number} from
 */
function blankValues(letters, from) {
  let [depth, value] = [0, 0];
  for (let at = from; at < letters.length && letters[at] !== ";"; at++) {
    const letter = letters[at];
    if (depth === 0 && "={".includes(letter)) value ||= at;
    if (depth === 0 && letter === "," && value) {
      letters.fill(" ", value, at);
      value = 0;
    }
    depth += Number("([{".includes(letter)) - Number(")]}".includes(letter));
  }
}
