// Someone else's site, for the element to be a guest in.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base } from "./fixtures.js";
import { writeFiles } from "./recipes.js";
import { ROOT, serve } from "./server.js";

export { expect };

export const script = () => readFile(join(ROOT, "dist/version-space.js"));

export const test = base.extend({
  /** Writes `{ path: content }` into an empty folder and serves it. No request may leave loopback. */
  publish: async ({ context }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "version-space-"));
    const [servers, outside] = [[], []];
    await context.route(
      (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1",
      (route) => {
        outside.push(route.request().url());
        return route.abort();
      },
    );
    await use(async (files, headers) => {
      await writeFiles(folder, { "favicon.ico": "", ...files });
      const server = await serve(folder, headers);
      servers.push(server);
      return { folder, url: server.url };
    });
    servers.forEach((server) => server.close());
    await rm(folder, { recursive: true });
    expect(outside).toEqual([]);
  },
  /** Opens a page with this body, which takes the script from another origin. Gives its elements. */
  host: async ({ page, site, publish }, use) => {
    await use(async (body, files) => {
      const head = `<!doctype html><meta charset="utf-8"><script src="${site}version-space.js"></script>`;
      const { url } = await publish({ "index.html": `${head}<body>${body}`, ...files });
      await page.goto(url);
      return page.locator("version-space");
    });
  },
});
