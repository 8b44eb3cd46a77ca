import { defineConfig } from "@playwright/test";
import { findHeadless, QUIET_FLAGS } from "../../scripts/browser.js";

export default defineConfig({
  outputDir: "../../target/page-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: findHeadless(), args: [...QUIET_FLAGS, "--disable-gpu"] },
    // A new window costs more than most tests do.
    reuseContext: true,
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
  },
  // What may differ for a bundled file on disk (workers, history, storage, the clipboard) is tagged @disk.
  projects: [{ name: "server" }, { name: "disk", grep: /@disk/ }],
});
