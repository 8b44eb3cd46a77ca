// Loads the files that lie beside index.html. Each is a classic script, the one thing that a page on disk
// may load, and leaves what it holds on its own element.

const FOLDER = document.getElementById("bundle") ? "workspace/" : "../dist/workspace/";

/** The file is not there: index.html is alone, or the network failed. */
export class MissingFile extends Error {
  name = "MissingFile";
}

/**
 * @template T
 * @param {string} name
 * @returns {Promise<T>}
 */
export function loadBeside(name) {
  const script = Object.assign(document.createElement("script"), { src: FOLDER + name });
  return new Promise((resolve, reject) => {
    const missing = () => reject(new MissingFile(FOLDER + name));
    // Some hosts answer with a page of their own in place of a missing file.
    script.onload = () => ("content" in script ? resolve(script.content) : missing());
    script.onerror = missing;
    document.head.append(script);
  }).finally(() => script.remove());
}
