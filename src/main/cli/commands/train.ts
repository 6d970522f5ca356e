import { Option } from "commander";
import { DEFAULT_SETTINGS, METHODS, MOST_QUESTIONS } from "../../../core/finder/settings.ts";
import { finderCommand, wholeNumber } from "../options.ts";

export const trainCommand = finderCommand(
  "train",
  "learn which questions to ask and how to rank the products; your wording is kept",
)
  .addOption(new Option("--method <name>", "how products are ranked").choices(METHODS))
  .option(
    "--max-questions <n>",
    `the most that a shopper is asked (default: as last time, or ${DEFAULT_SETTINGS.maxQuestions})`,
    wholeNumber(0, MOST_QUESTIONS),
  )
  .action(async (path, options) => (await import("../train.ts")).run({ path, ...options }));
