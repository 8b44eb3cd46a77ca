// The words of the user's language.

import { CHECK_WORDS } from "../words/check.js";
import { en } from "./words-en.js";
import { ko } from "./words-ko.js";

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
// Windows sets none of these.
const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;

export const language = /^ko(?![a-z])/i.test(locale) ? "ko" : "en";
export const words = { en, ko }[language];
export const checkWords = CHECK_WORDS[language];
