// Serves the page from the checkout, on loopback only.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "./shell.js";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** Plain names in a few folders: no path can lead anywhere else. */
const SERVED = /^\/(www|js|dist|node_modules\/(gifenc|fflate))(\/\w[\w.-]*)+$/;

/** @type {import("node:http").RequestListener} */
async function respond(request, response) {
  const [path] = (request.url ?? "/").split("?");
  if (path === "/" || path === "/www") return void response.writeHead(302, { location: "/www/" }).end();
  const file = path.endsWith("/") ? `${path}index.html` : path;
  const type = SERVED.test(file) && TYPES[extname(file)];
  const body = type && (await readFile(join(ROOT, file)).catch(() => undefined));
  if (!type || !body) return void response.writeHead(404).end("Not found");
  response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
}

/** @param {number} port 0 takes any free one. */
export async function serve(port) {
  const server = createServer(respond).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}/`, close };
}
