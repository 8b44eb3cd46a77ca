// WebKitGTK, through its WebDriver server. It has no headless mode, so it gets a virtual display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { until } from "./until.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit(driver) {
  const port = await freePort();
  const child = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x900x24", driver, `--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    // A process group of its own, so that the display, the driver and the browser end together.
    detached: true,
  });
  child.unref();
  process.once("exit", () => child.exitCode === null && process.kill(-child.pid));
  process.once("SIGINT", () => process.exit(130));

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await until(() => call("GET", "/status"));
  const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => call("POST", `/session/${sessionId}/${path}`, body);
  await post("window/rect", { width: 1366, height: 768 });
  return {
    name: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const [id] = Object.values(await post("element", { using: "css selector", value: selector }));
      await post(`element/${id}/click`);
    },
    type(text) {
      const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => call("DELETE", `/session/${sessionId}`),
  };
}
