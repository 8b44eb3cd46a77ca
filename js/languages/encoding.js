// Bytes as text, in the encodings that Korean Windows leaves behind.

import { range } from "../lists.js";

/** @type {(first: number, last: number) => number[]} */
const through = (first, last) => range(last - first + 1).map((offset) => first + offset);

/**
 * Node's decoder knows only EUC-KR, which has 2,350 of the 11,172 Hangul syllables. CP949 puts the
 * rest, in order, on pairs of bytes that EUC-KR leaves free.
 * @param {TextDecoder} eucKr
 */
function rareSyllables(eucKr) {
  const commonPairs = through(0xb0, 0xc8).flatMap((lead) =>
    through(0xa1, 0xfe).flatMap((trail) => [lead, trail]),
  );
  const common = new Set(eucKr.decode(Uint8Array.from(commonPairs)));
  const rare = [...String.fromCharCode(...through(0xac00, 0xd7a3))].filter(
    (syllable) => !common.has(syllable),
  );
  const letters = [...through(0x41, 0x5a), ...through(0x61, 0x7a)];
  const free = through(0x81, 0xc6).flatMap((lead) =>
    [...letters, ...through(0x81, lead < 0xa1 ? 0xfe : 0xa0)].map((trail) => 256 * lead + trail),
  );
  return new Map(rare.map((syllable, index) => [free[index], syllable]));
}

/** @type {Map<number, string> | undefined} */
let syllableOfPair;

/** @param {Uint8Array} bytes */
function decodeCp949(bytes) {
  const eucKr = new TextDecoder("euc-kr");
  syllableOfPair ??= rareSyllables(eucKr);
  let [text, done] = ["", 0];
  for (let at = 0; at < bytes.length; at += bytes[at] < 0x80 ? 1 : 2) {
    const syllable = syllableOfPair.get(256 * bytes[at] + bytes[at + 1]);
    if (!syllable) continue;
    text += eucKr.decode(bytes.subarray(done, at)) + syllable;
    done = at + 2;
  }
  return text + eucKr.decode(bytes.subarray(done));
}

/**
 * UTF-16 if it starts with its mark, as PowerShell writes files; else UTF-8 if it is valid; else
 * CP949, as older editors save and as programs print there.
 * @param {Uint8Array} bytes
 */
export function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes("\ufffd")) return utf8;
  // Output that was cut has a broken character at the cut, and is UTF-8 all the same.
  if (broken(utf8) === 1 && /[가-힣]/.test(utf8)) return utf8;
  const cp949 = decodeCp949(bytes);
  return broken(cp949) < broken(utf8) ? cp949 : utf8;
}

/** @param {string} text */
const broken = (text) => text.split("\ufffd").length - 1;
