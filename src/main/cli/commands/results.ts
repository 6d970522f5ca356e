import { finderCommand } from "../options.ts";

export const resultsCommand = finderCommand(
  "results",
  "say what the finder earned, where shoppers left it, and how A/B tests went",
)
  .option("--json", "print every figure and every step as JSON")
  .action(async (path, options) => (await import("../results.ts")).run({ path, ...options }));
