import { finderCommand } from "../options.ts";

export const evaluateCommand = finderCommand("evaluate", "say whether the finder beats the best-seller list");
