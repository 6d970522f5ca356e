import { defineConfig } from "vite";

// A classic script, because browsers do not load modules from disk.
export default defineConfig({
  build: {
    outDir: "out/widget",
    lib: { entry: "src/widget/index.ts", formats: ["iife"], name: "Asktree", fileName: () => "asktree.js" },
  },
});
