// Strings, between JavaScript and Java. A Java string holds bytes: one for each character if all are
// Latin-1, and otherwise two, the low one first.

/** @import { Machine } from "./machine.js" */
/** @import { JavaObject } from "./types.js" */

/**
 * @param {Machine} vm
 * @param {string} text
 */
export function toJava(vm, text) {
  const isWide = /[\u0100-\uffff]/.test(text);
  const bytes = new Int8Array(isWide ? 2 * text.length : text.length);
  for (let i = 0, at = 0; i < text.length; i++) {
    bytes[at++] = text.charCodeAt(i);
    if (isWide) bytes[at++] = text.charCodeAt(i) >> 8;
  }
  const string = new (vm.load("java/lang/String").link())();
  string.value = vm.arrayOf("[B", bytes);
  string.coder = Number(isWide);
  return string;
}

/** @param {JavaObject} string */
export function fromJava({ value: { $items: bytes }, coder }) {
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    text += String.fromCharCode((bytes[at++] & 0xff) | (coder ? bytes[at++] << 8 : 0));
  }
  return text;
}
