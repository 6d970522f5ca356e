import { finderCommand, wholeNumber } from "../options.ts";

export const recommendCommand = finderCommand(
  "recommend",
  "walk the finder for each shopper in a file, and print a JSON line for each",
)
  .requiredOption(
    "--shoppers <file>",
    'CSV with shopper_id and the columns to answer from; an empty cell is "Not sure"',
  )
  .option("--top <n>", "how many products to list", wholeNumber(1, Infinity), 10)
  .option("--own-words", 'rank by every word of the "text" column, not just by its tags')
  .addHelpText("after", `\nA line looks like:\n  {"shopper_id":"7","asked":[["age"],["budget"]],"products":["12","3"]}`)
  .action(async (path, options) => (await import("../recommend.ts")).run({ path, ...options }));
