// Gets a file to the user. A page cannot learn whether a download worked, so on a phone, where the
// browser may be one inside another app, an image is also shown, to be saved by a long press.

const KEPT_MS = 60_000;
/** Browsers inside apps that drop a download, or leave the page for it. */
const IN_APP = /KAKAOTALK|NAVER\(inapp|DaumApps|everytime|BAND\/|Instagram|FBA[NV]|\bLine\/|; wv\)/i;

export const canDownload = () => !IN_APP.test(navigator.userAgent);
export const mayNotDownload = () => !canDownload() || matchMedia("(pointer: coarse)").matches;

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * The app around a browser saves an image by its address, and cannot read a blob's.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const dataUrl = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/**
 * Safari allows a copy only within the click, so the clipboard is given the image before it is ready.
 * @param {Promise<Blob>} png
 * @returns {Promise<boolean>} Whether the clipboard took it.
 */
export async function copyImage(png) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return true;
  } catch {
    return false;
  }
}
