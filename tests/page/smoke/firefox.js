// Firefox, through Puppeteer: Playwright can drive only its own patched build.

import puppeteer from "puppeteer-core";

export async function launchFirefox(executablePath) {
  // By the window, since Firefox 128 cannot be told a viewport.
  const size = { defaultViewport: null, args: ["--width=1366", "--height=860"] };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, ...size });
  const page = await browser.newPage();
  return {
    name: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}
