// What every browser test gets: the built site under a path, and a page that may log no error.
import { test as base, expect } from "@playwright/test";
import { ROOT, serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(ROOT);
      await use(`${server.url}dist/`);
      server.close();
    },
    { scope: "worker" },
  ],
  /** The errors logged so far. A test that expects some takes them out. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (event) => errors.push(event.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});
