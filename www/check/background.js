// The engine's worker, as the page sees it.

/** @import { Call, Functions } from "./calls.js" */
/** @import { Engine } from "./engine.js" */
import { spawnWorker } from "../spawn.js";
import { connect } from "./calls.js";

/** It starts at the first call, and stays warm until it is closed. */
export class EngineWorker {
  /** @type {{ call: Call<Engine>, failed: Promise<never>, end(): void } | undefined} */
  #live;
  #host;

  /** @param {Functions} [host] What the engine may ask of the page. */
  constructor(host) {
    this.#host = host;
  }

  #start() {
    const worker = spawnWorker();
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({}, [port2]);
    /** @type {Promise<never>} */
    const failed = new Promise((_, reject) => {
      worker.onerror = ({ message }) => {
        this.close();
        reject(new Error(message));
      };
    });
    const end = () => {
      port1.onmessage = null;
      worker.terminate();
    };
    return { call: /** @type {Call<Engine>} */ (connect(port1, this.#host)), failed, end };
  }

  /** @type {Call<Engine>} */
  call = (name, ...args) => {
    this.#live ??= this.#start();
    return Promise.race([this.#live.call(name, ...args), this.#live.failed]);
  };

  /** Calls that are under way never settle. */
  close() {
    this.#live?.end();
    this.#live = undefined;
  }
}

/** For what would freeze the page. It has a worker of its own, which Stop does not end. */
export const inBackground = new EngineWorker().call;
