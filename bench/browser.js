// The built site in Chromium, for the benchmarks of the page.
import { chromium } from "@playwright/test";
import { chromiumPath } from "../tests/support/browsers.js";
import { ROOT, serve } from "../tests/support/server.js";

/** Gives the site's address, a way to open a tab that has never been there, and a way to end both. */
export async function launch(options) {
  const server = await serve(`${ROOT}/dist`, {}, options);
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  return {
    url: server.url,
    version: browser.version(),
    newPage: () => browser.newPage({ viewport: { width: 1440, height: 900 } }),
    close: () => browser.close().then(server.close),
  };
}
