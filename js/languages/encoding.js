// Bytes as text, in the encodings that Korean Windows leaves behind.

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
  // Output that was cut has a broken character at the cut, so the reading with fewer of them wins.
  const cp949 = new TextDecoder("euc-kr").decode(bytes);
  return broken(cp949) < broken(utf8) ? cp949 : utf8;
}

/** @param {string} text */
const broken = (text) => text.split("\ufffd").length;
