import { defineConfig } from "vitest/config";
import { RUN_SETTINGS, SETTINGS } from "../../vitest.config.ts";

export default defineConfig({ test: { ...RUN_SETTINGS, ...SETTINGS, include: ["test/platforms/*.test.ts"] } });
