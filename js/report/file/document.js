// What every saved file has around its contents. It holds no script and may load nothing, so it also works in
// the previews of phones and chat apps.

/** @import { Child } from "../../replay/shapes.js" */
/** @import { Locale } from "../../words.js" */
import { FONT, LIGHT } from "../../replay/figure.js";
import { markup } from "../../replay/markup.js";
import { h } from "../../replay/shapes.js";

/** By this the command knows a file that it may write over. */
export const SIGNATURE = markup(h("meta", { name: "generator", content: "tileshark report" }));

const { paper, ink, faint, frame, well, lit, accent, alarm } = LIGHT;

const STYLE = `
* { box-sizing: border-box; margin: 0 }
body { max-width: 50rem; margin: auto; padding: 16px; background: ${paper}; color: ${ink};
  font: 16px / 1.5 ${FONT}; word-break: keep-all; overflow-wrap: anywhere }
section { margin-top: 24px }
section > * + *, details > * + * { margin-top: 10px }
h1 { font-size: 1.4rem }
h2, summary { font-size: 1.15rem; font-weight: 700 }
h3 { font-size: 1rem }
summary { padding: 8px 0; color: ${accent}; cursor: pointer }
a { color: ${accent} }
pre { padding: 8px; border-radius: 8px; background: ${well}; font: 13px / 1.5 ui-monospace, Consolas, monospace;
  overflow-x: auto; tab-size: 4 }
svg { display: block }
th, td { padding: 8px 12px 8px 0; border-top: 1px solid ${frame}; text-align: left; vertical-align: top }
table { border-collapse: collapse }
.note, small { color: ${faint} }
.error, .failed { color: ${alarm} }
.card { padding: 10px; border: 1px solid ${frame}; border-radius: 8px }
.failing { display: flex; flex-wrap: wrap; align-items: end; gap: 6px 16px }
.failing > * { max-width: 100% }
.compared { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; text-align: center }
.compared > * { width: min(15rem, 50% - 4px) }
.compared > :first-child:nth-last-child(3) { @media (max-width: 49rem) { margin: 0 20% } }
#fix-diff > * { display: block; padding-left: 7ch; text-decoration: none; text-indent: -7ch; white-space: pre-wrap }
del { background: #fbe2e4 }
ins { background: #d3efe0 }
#code span { display: block; width: max-content; min-width: 100% }
#code span::before { content: attr(data-line); display: inline-block; width: 5ch; color: ${faint} }
#code .marked, body:has(#hint-line[open]) #code .hinted { background: ${lit} }
#replay { position: relative }
#replay input { position: absolute; top: 50%; opacity: 0 }
#replay figure { display: none; max-width: 26rem; margin: 10px auto 0 }
#replay :checked + figure { display: block }
#replay :focus-visible + figure { outline: 2px solid ${accent} }
#replay figcaption { min-height: 4.5em }
.steps { display: flex; align-items: center; gap: 6px; margin: 6px 0; text-align: center; user-select: none }
.steps > * { flex: 1; white-space: nowrap }
.steps label { padding: 10px 0; border-radius: 8px; background: ${well}; color: ${accent}; cursor: pointer }
.steps label:not([for]) { opacity: 0.4; cursor: default }
`;

/** @type {(title: string, language: Locale, body: Child[]) => string} */
export const documentOf = (title, language, body) => `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
${SIGNATURE}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${markup(h("title", {}, title))}
<style>${STYLE}</style>
${markup(h("main", {}, body))}
`;
