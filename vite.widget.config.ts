import { readdirSync, rmSync } from "node:fs";
import { defineConfig, type EnvironmentOptions } from "vite";

const EXTRAS = readdirSync("src/widget").flatMap((file) => /^(\w+)\.extra\.ts$/.exec(file)?.[1] ?? []);

/** A classic script, because browsers do not load modules from disk. */
function script(source: string, name: string, file: string): EnvironmentOptions {
  return {
    consumer: "client",
    build: {
      outDir: "out/widget",
      emptyOutDir: false,
      lib: { entry: `src/widget/${source}`, formats: ["iife"], name, fileName: () => file },
      rolldownOptions: { output: { extend: true }, treeshake: { propertyReadSideEffects: false } },
    },
  };
}

export default defineConfig({
  environments: {
    client: script("script.ts", "Asktree", "asktree.js"),
    ...Object.fromEntries(
      EXTRAS.map((name) => [name, script(`${name}.extra.ts`, `Asktree.${name}`, `asktree-${name}.js`)]),
    ),
  },
  builder: {
    async buildApp(builder) {
      rmSync("out/widget", { recursive: true, force: true });
      await Promise.all(Object.values(builder.environments).map((environment) => builder.build(environment)));
    },
  },
});
