import { defineConfig } from "@playwright/test";

import { chromiumOptions } from "./support/browsers.js";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "results",
  fullyParallel: true,
  forbidOnly: true,
  // More than CI has cores, since many tests wait for a relay or for a download to stall.
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 390, height: 844 },
    locale: "en-GB",
  },
});
