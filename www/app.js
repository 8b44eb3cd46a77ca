// Starts the page: each view listens to its own elements, and redraws when the store changes.

import { openAddress, renderAddress } from "./address.js";
import { renderCheck } from "./check/panel.js";
import { byId } from "./dom.js";
import { changed, solve, states, subscribe } from "./store.js";
import { renderAnswer } from "./views/answer.js";
import { renderBoard } from "./views/board.js";
import { renderEditor } from "./views/editor.js";
import { renderExamples } from "./views/examples.js";
import { renderHeader } from "./views/header.js";
import { renderHelp } from "./views/help.js";
import { renderLine } from "./views/line.js";
import { renderNotice } from "./views/notice.js";
import { renderPanels } from "./views/panels.js";
import { renderPlayback } from "./views/playback.js";
import { dropStaleDrag } from "./views/pointer.js";
import { renderProblem } from "./views/problem.js";
import { renderText } from "./views/text.js";
import { dropStaleTyping } from "./views/typing.js";
import "./export/dialog.js";
import "./export/share.js";
import "./views/dialogs.js";
import "./views/keys.js";

byId("app").hidden = false;
subscribe(
  dropStaleDrag,
  dropStaleTyping,
  renderHeader,
  renderHelp,
  renderPanels,
  renderProblem,
  renderAnswer,
);
subscribe(renderBoard, renderPlayback, renderEditor, renderText, renderExamples, renderLine);
subscribe(renderCheck, renderNotice, renderAddress);
for (const each of Object.values(states)) solve(undefined, each);
openAddress();
changed();
