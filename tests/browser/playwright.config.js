import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testMatch: "*.test.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only a failing test waits this long: nothing here is timed.
  timeout: 400_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions,
    actionTimeout: 60_000,
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    locale: "en-US",
    screenshot: "only-on-failure",
  },
});
