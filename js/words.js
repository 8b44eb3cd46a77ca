// Every sentence is written once in English and once in Korean, side by side.
//
// A Korean particle depends on how the word before it is read. So a number is always followed by a counter
// or by 입니다, and a name by a noun such as 함수 or 변수.

/** @typedef {"en" | "ko"} Locale */

/**
 * A table of words in each language, from one in which `t(english, korean)` stands for the choice.
 * @template Words
 * @param {(t: <T>(english: T, korean: T) => T) => Words} write
 * @returns {Record<Locale, Words>}
 */
export const inBoth = (write) => ({ en: write((english) => english), ko: write((_, korean) => korean) });

/** @type {(tag: string) => Locale} Of a tag such as `ko-KR`. Any language but Korean gets English. */
export const localeOf = (tag) => (/^ko(?![a-z])/i.test(tag) ? "ko" : "en");

/** @type {(amount: number, noun: string) => string} */
export const count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
