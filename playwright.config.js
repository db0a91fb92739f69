import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 15_000,
    launchOptions: { executablePath: chromiumPath() },
  },
});
