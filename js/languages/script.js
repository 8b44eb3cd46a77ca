// A JavaScript module as a script, which can be the body of a function. Every line keeps its number.

const IMPORT = /(?<=^|;)([ \t]*)import\b\s*([\w$\s,*]*(?:\{[^}]*\})?)\s*from\s*(["'][^"']+["'])/gm;

/** @param {string} source */
export const asScript = (source) =>
  source
    .replace(/^#!/, "//")
    .replace(IMPORT, (_, indent, names, from) => {
      const bound = `${names}`.replace(/\*\s*as\b/, "").match(/\{[^}]*\}|[\w$]+/g) ?? [];
      return `${indent}const ${bound.map((name) => `${name.replace(/\sas\s/g, ":")} = require(${from})`)}`;
    })
    .replace(/(?<=^|; *)import\s*(["'][^"']+["'])/gm, "require($1)")
    .replace(/(?<=^|; *)export\s*(\{[^}\n]*\}|default\b|(?=const|let|function|class|async))/gm, "")
    .replaceAll("import.meta", '({ url: "file:///main.js" })');
