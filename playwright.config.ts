import { defineConfig } from "@playwright/test";
import { launchOptions } from "./test/support/chromium.js";

export default defineConfig({
  testDir: "test/browser",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, actionTimeout: 15_000 },
});
