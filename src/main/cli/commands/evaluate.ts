import { finderCommand } from "../options.ts";

export const evaluateCommand = finderCommand("evaluate", "say whether the finder beats the best-seller list")
  .option("--json", "print every figure, and every product that is never recommended, as JSON")
  .action(async (path, options) => (await import("../evaluate.ts")).run({ path, ...options }));
