import { finderCommand } from "../options.ts";

export const exportCommand = finderCommand("export", "write the finder as static files for any website")
  .requiredOption("--out <folder>", "where index.html, asktree.js and finder.js go; it is created if missing")
  .action(async (path, options) => (await import("../export.ts")).run({ path, ...options }));
