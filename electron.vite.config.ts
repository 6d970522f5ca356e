import { readFileSync } from "node:fs";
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

export default defineConfig({
  main: {
    plugins: [onnxRuntime],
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
