// Starts worker.js. In the one-file page a single script is both page and worker, since a file on disk
// may load no other.

const bundle = document.getElementById("bundle")?.textContent;
const bundleUrl = bundle && URL.createObjectURL(new Blob([bundle], { type: "text/javascript" }));

export const spawnWorker = () =>
  bundleUrl ? new Worker(bundleUrl) : new Worker("worker.js", { type: "module" });
