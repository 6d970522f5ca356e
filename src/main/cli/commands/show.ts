import { finderCommand } from "../options.ts";

export const showCommand = finderCommand("show", "print the flowchart as an indented outline")
  .option("--json", "print it as nested JSON")
  .action(async (path, options) => (await import("../show.ts")).run({ path, ...options }));
