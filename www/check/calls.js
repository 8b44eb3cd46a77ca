// Function calls across a message port, in both directions.

/**
 * @typedef {{ postMessage(message: unknown): void, onmessage: ((event: MessageEvent) => unknown) | null }} Port
 * @typedef {Record<string, (...args: never[]) => unknown>} Functions
 */

/**
 * @template {Functions} T
 * @typedef {<K extends keyof T>(name: K, ...args: Parameters<T[K]>) => Promise<Awaited<ReturnType<T[K]>>>} Call
 */

/**
 * Offers `own` functions to the other side, and returns a way to call theirs. An error crosses with its
 * name, message and fields.
 * @template {Functions} Theirs
 * @param {Port} port
 * @param {Functions} [own]
 * @returns {Call<Theirs>}
 */
export function connect(port, own = {}) {
  /** @type {Map<number, { resolve(result: never): void, reject(error: Error): void }>} */
  const waiting = new Map();
  let calls = 0;

  port.onmessage = async ({ data: { id, name, args, result, error } }) => {
    if (!name) {
      if (error) waiting.get(id)?.reject(Object.assign(new Error(), error));
      else waiting.get(id)?.resolve(/** @type {never} */ (result));
      waiting.delete(id);
      return;
    }
    try {
      port.postMessage({ id, result: await own[name](.../** @type {never[]} */ (args)) });
    } catch (thrown) {
      const cause = thrown instanceof Error ? thrown : new Error(`${thrown}`);
      port.postMessage({ id, error: { ...cause, name: cause.name, message: cause.message } });
    }
  };

  return (name, ...args) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      port.postMessage({ id: calls, name, args });
    });
}
