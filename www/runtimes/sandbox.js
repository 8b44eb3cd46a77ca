// A worker with no network. It inherits that from the frame that starts it, which also gives it an origin of
// its own and, in most browsers, a process of its own.

/** @import { Call, Functions } from "../check/calls.js" */
/** @import { Files } from "./types.js" */
import { connect } from "../check/calls.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const PATIENCE_MS = 3000;

// Written out, since the page's own script must not hold a script's tags.
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<body onload="onmessage = ({ data: code, ports }) => {
  if (!code) return ports[0].postMessage('alive');
  self.worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  worker.onerror = ({ message }) => ports[1].postMessage(message);
  worker.postMessage('', [ports[0]]);
}">`;

/**
 * @template {Functions} T
 * @typedef {{ call: Call<T>, isAlive(): Promise<boolean>, close(): void }} Sandbox
 */

/**
 * Resolves once the worker has started with its files.
 * @template {Functions} T
 * @param {string} code
 * @param {Files} files
 * @returns {Promise<Sandbox<T>>}
 */
export async function openSandbox(code, files) {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: FRAME, className: "sandbox" });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.inert = true;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const [calls, errors] = [new MessageChannel(), new MessageChannel()];
  frame.contentWindow?.postMessage(code, "*", [calls.port2, errors.port2]);
  function close() {
    for (const { port1 } of [calls, errors]) port1.close();
    frame.remove();
  }
  const call = /** @type {Call<T> & Call<{ start(files: Files): void }>} */ (connect(calls.port1));
  await new Promise((resolve, reject) => {
    errors.port1.onmessage = ({ data }) => reject(new Error(data));
    call("start", files).then(resolve, reject);
  }).catch((error) => {
    close();
    throw error;
  });
  return {
    call,
    close,
    // The frame answers however busy its worker is, unless the worker took their process down.
    isAlive: () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(true);
        frame.contentWindow?.postMessage("", "*", [port2]);
        setTimeout(resolve, PATIENCE_MS, false);
      }),
  };
}
