import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig } from "electron-vite";
import type { Plugin } from "vite";

// The licences of the libraries that each build holds.
const license = { fileName: "licences.md" };

/** onnxruntime-web loads these from beside its own code. They are all that is needed of its 140 MB. */
const onnxRuntime: Plugin = {
  name: "onnx-runtime",
  generateBundle() {
    for (const fileName of ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"]) {
      const source = readFileSync(new URL(import.meta.resolve(`onnxruntime-web/${fileName}`)));
      this.emitFile({ type: "asset", fileName, source });
    }
  },
};

/** What a project has stored of its text is used only by the code that worked it out. */
const source = globSync(["src/{core,walk}/**/*.ts", "src/main/store/readings.ts", "package.json", "package-lock.json"])
  .toSorted()
  .reduce((digest, file) => digest.update(readFileSync(file)), createHash("sha256"))
  .digest("base64url");

export default defineConfig({
  main: {
    plugins: [onnxRuntime],
    define: { "process.env.ASKTREE_SOURCE": JSON.stringify(source) },
    // Its Node entry declares `require`, which electron-vite declares again.
    resolve: { alias: [{ find: /^fflate$/, replacement: "fflate/browser" }] },
    build: {
      license,
      rolldownOptions: {
        input: { electron: "src/main/electron/index.ts", cli: "src/main/cli/index.ts" },
        // Side by side with the entries, so that any module finds the page at ../renderer.
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  },
  renderer: {
    plugins: [react()],
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
      // Left alone, each module that two screens share becomes a file, and the launch waits on over a hundred requests.
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              { name: "shell", tags: ["$initial"], test: /\.[mc]?[jt]sx?$/ },
              { name: "shared", minShareCount: 2, test: /(@mantine|@tabler|src.(core|walk)).*\.[mc]?[jt]s$/ },
            ],
          },
        },
      },
    },
  },
});
