// Starts the page: each view listens to its own elements, and redraws when the store changes.

import { openAddress, renderAddress } from "./address.js";
import { renderCheck } from "./check/panel.js";
import { renderTraps } from "./check/traps.js";
import { byId } from "./dom.js";
import { changed, desks, solve, watch } from "./store.js";
import { renderAnswer } from "./views/answer.js";
import { renderBoard } from "./views/board.js";
import { renderHeader } from "./views/header.js";
import { renderInput } from "./views/input.js";
import { renderLine } from "./views/line.js";
import { renderNotice } from "./views/notice.js";
import { dropStaleGestures } from "./views/painting.js";
import { renderPlayback } from "./views/playback.js";
import "./views/export.js";
import "./views/keys.js";

byId("app").hidden = false;
watch(dropStaleGestures, renderHeader, renderAnswer, renderBoard, renderPlayback, renderInput);
watch(renderCheck, renderTraps, renderLine, renderNotice, renderAddress);
for (const desk of Object.values(desks)) solve(undefined, desk);
openAddress();
changed();
