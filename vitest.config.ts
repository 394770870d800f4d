import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // It is there to end a hang, and must leave room for a slow and busy machine.
    testTimeout: 900_000,
    // Vitest would leave one core idle, and load all the source again for each file. So a test must undo its mocks.
    maxWorkers: "100%",
    isolate: false,
    restoreMocks: true,
  },
});
