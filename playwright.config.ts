import { defineConfig } from "@playwright/test";
import { launchOptions } from "./test/support/chromium.js";

export default defineConfig({
  testDir: "test/browser",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  // A test that passes only the second time is listed as flaky, and its race should be found.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: { launchOptions, actionTimeout: 15_000 },
  projects: [
    { name: "server", testIgnore: "site/*" },
    {
      name: "site",
      use: { host: "site" },
      // The stories that any host must pass, and what only a browser has to get right.
      testMatch: [
        "stories.spec.ts",
        "features.spec.ts",
        "heal-up.spec.ts",
        "own-rules.spec.ts",
        "first-load.spec.ts",
        "never-blank.spec.ts",
        "at-a-glance.spec.ts",
        "site/*.spec.ts",
      ],
      grepInvert: /@server/,
    },
  ],
});
