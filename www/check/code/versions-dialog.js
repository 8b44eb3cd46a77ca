// The list of earlier versions, each one press from being restored.

/** @import { Version } from "./versions.js" */
import { LANGUAGES, languageOfSource } from "../../../js/languages/languages.js";
import { byId, h, patch } from "../../dom.js";
import { settings } from "../../settings.js";
import { state } from "../../store.js";
import { codeWords, reportWords } from "../../words/index.js";
import { forgetCheck } from "../run.js";
import { sharedEnds } from "./changes.js";
import { code, replaceCode } from "./code.js";
import { versionsOf } from "./versions.js";

const PREVIEW_LINES = 2;

const dialog = byId("versions-dialog", HTMLDialogElement);

/**
 * Versions mostly begin alike, so this is where one first differs from the code in the editor.
 * @param {string[]} lines
 */
function preview(lines) {
  const { head } = sharedEnds(lines, code().source.split("\n"));
  return lines
    .map((line, i) => line.trim() && `${i + 1}  ${line.trim().slice(0, 100)}`)
    .slice(head < lines.length ? head : 0)
    .filter(Boolean)
    .slice(0, PREVIEW_LINES)
    .join("\n");
}

/** @param {Version} version */
function row({ source, chosen, why, at, verdict }) {
  const say = codeWords();
  const [lines, language] = [source.trimEnd().split("\n"), chosen ?? languageOfSource(source)];
  const isCurrent = source === code().source;
  const facts = [
    new Date(at).toLocaleString(settings.language, { dateStyle: "medium", timeStyle: "medium" }),
    language && LANGUAGES[language]?.name,
    say.lines(lines.length),
  ];
  const restore = () => {
    if (!isCurrent) forgetCheck();
    replaceCode(source, "restore", { chosen });
  };
  return h(
    "li",
    {},
    h(
      "button",
      { onclick: restore },
      h(
        "span",
        {},
        h("b", {}, say.reasons[why]),
        verdict &&
          h("b", { class: verdict === "passed" ? "right" : "wrong" }, reportWords().verdicts[verdict]),
        h("small", {}, facts.filter(Boolean).join(" · ")),
      ),
      !isCurrent && h("code", {}, preview(lines)),
      h("i", {}, isCurrent ? say.inEditor : say.restore),
    ),
  );
}

byId("versions").onclick = () => {
  const versions = versionsOf(state.puzzle.id);
  patch(byId("versions-about"), [versions.length ? codeWords().aboutVersions : codeWords().noVersions]);
  patch(byId("versions-list"), versions.map(row));
  dialog.showModal();
};
