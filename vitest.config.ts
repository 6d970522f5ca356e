import { defaultExclude, defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    exclude: [...defaultExclude, "test/platforms/**"],
    globalSetup: "test/support/findBrowser.ts",
    setupFiles: "test/support/seed.ts",
    // The default leaves one core idle, which on two doubles the time.
    maxWorkers: "100%",
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
