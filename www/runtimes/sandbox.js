// A worker with no network. It inherits that from the frame that starts it, which also gives it an origin of
// its own and, in most browsers, a process of its own.

/** @import { Call, Functions } from "../check/calls.js" */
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
 * @typedef {{ call: Call<T>, failure: Promise<Error>, isAlive(): Promise<boolean>, close(): void }} Sandbox
 */

/**
 * @template {Functions} T
 * @param {string} code
 * @returns {Promise<Sandbox<T>>}
 */
export async function openSandbox(code) {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: FRAME, className: "sandbox" });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.inert = true;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const [calls, errors] = [new MessageChannel(), new MessageChannel()];
  frame.contentWindow?.postMessage(code, "*", [calls.port2, errors.port2]);
  return {
    call: connect(calls.port1),
    failure: new Promise((resolve) => {
      errors.port1.onmessage = ({ data }) => resolve(new Error(data));
    }),
    // The frame answers however busy its worker is, unless the worker took their process down.
    isAlive: () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(true);
        frame.contentWindow?.postMessage("", "*", [port2]);
        setTimeout(resolve, PATIENCE_MS, false);
      }),
    close() {
      for (const { port1 } of [calls, errors]) port1.close();
      frame.remove();
    },
  };
}
