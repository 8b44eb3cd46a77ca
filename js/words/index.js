// What the page, the element and the command all say: captions, the names of moves, and errors.

import { en } from "./en.js";
import { ko } from "./ko.js";

/** @typedef {typeof en} Words */

/** @param {string} language A tag such as `ko-KR`. Any language but Korean gets English. */
export const wordsIn = (language) => (/^ko(?![a-z])/i.test(language) ? ko : en);
