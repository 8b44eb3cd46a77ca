// Asks the engine for what would freeze the page. It has a worker of its own, which Stop does not end.

/** @import { Call } from "./calls.js" */
/** @import { Engine } from "./engine.js" */
import { spawnWorker } from "../spawn.js";
import { connect } from "./calls.js";

/** @type {{ call: Call<Engine>, failed: Promise<never> } | undefined} */
let engine;

function start() {
  const worker = spawnWorker();
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({}, [port2]);
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => {
    worker.onerror = ({ message }) => {
      worker.terminate();
      engine = undefined;
      reject(new Error(message));
    };
  });
  return { call: /** @type {Call<Engine>} */ (connect(port1)), failed };
}

/** @type {Call<Engine>} */
export function inBackground(name, ...args) {
  engine ??= start();
  return Promise.race([engine.call(name, ...args), engine.failed]);
}
