import { globSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

export const RUN_SETTINGS = {
  globalSetup: "test/support/findBrowser.ts",
  // The default leaves one core idle, which on two doubles the time.
  maxWorkers: "100%",
};

export const SETTINGS = {
  setupFiles: "test/support/seed.ts",
  testTimeout: 90_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 20_000 } },
  // The tests start the built command some hundreds of times.
  env: { NODE_COMPILE_CACHE: join(tmpdir(), "asktree-compile-cache") },
};

const files = globSync("test/**/*.test.ts", { exclude: ["test/platforms"] }).map((file) => file.replaceAll("\\", "/"));
const { alone = [], together = [] } = Object.groupBy(files, (file) =>
  /\bvi\.(mock|doMock|stub|useFake)/.test(readFileSync(file, "utf8")) ? "alone" : "together",
);

export default defineConfig({
  test: {
    ...RUN_SETTINGS,
    // Files that change no module, global or clock share a worker, and with it the modules and the browser.
    projects: [
      { test: { ...SETTINGS, name: "together", include: together, isolate: false } },
      { test: { ...SETTINGS, name: "alone", include: alone } },
    ],
  },
});
